/* Serializes a battle report. */
#pragma once

#include "model/analysis/report.h"

/* Returns CSV with a header and a line for each BnReportRow in `rows`. The caller unrefs it. */
GBytes *bn_report_to_csv(const GArray *rows, const BnCompiled *scene);
