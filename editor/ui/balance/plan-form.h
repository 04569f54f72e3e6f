/* The balance lab's column of settings. */
#pragma once

#include "model/balance/experiment.h"

#include <adwaita.h>

#define BN_TYPE_PLAN_FORM (bn_plan_form_get_type())
G_DECLARE_FINAL_TYPE(BnPlanForm, bn_plan_form, BN, PLAN_FORM, AdwBin)

/* Lists the ships, maps and records of `workspace`, and follows its changes. Call it once, before
 * bn_plan_form_read(). */
void bn_plan_form_set_workspace(BnPlanForm *self, BnWorkspace *workspace);
/* Returns the plan, including text that has not been committed. The caller clears it. */
BnPlan bn_plan_form_read(BnPlanForm *self);
