/* Detects errors in a hull's design. */
#pragma once

#include "ballonet/design.h"

const char *bn_get_diagnostic_text(BnHullDiagnosticKind kind);
