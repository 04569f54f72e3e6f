/* Reading the byte form. */
#pragma once

#include "ballonet/setup.h"

/* Fills the zeroed `parts` without validating their values. Returns false and fills `error` if the
 * bytes are malformed. Call bn_parts_clear() in either case. */
bool bn_parts_deserialize(const uint8_t *bytes, size_t size, BnParts *parts, BnSetupError *error);
