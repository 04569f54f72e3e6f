/* Validation of a setup's parts. */
#pragma once

#include "ballonet/setup.h"

/* Validates the scene, the terrain, and every record and blueprint that they refer to. Sets the
 * items of `used_blueprints`, which has one for each blueprint. */
bool bn_validate_parts(const BnParts *parts, bool *used_blueprints, BnSetupError *error);

/* Fills `error`, and returns false. */
bool bn_set_error(BnSetupError *error, BnItem item, int32_t index, const char *field,
                  const char *cause);
