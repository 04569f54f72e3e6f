/* The form source for the attributes, rules and properties of anything in a map or tileset. */
#pragma once

#include "model/map/fields.h"
#include "ui/common/form-source.h"

/* Returns a source with a copy of `subject`, which must have at least one node. The caller owns the
 * reference. */
BnFormSource *bn_tmx_form_source_new(BnWorkspace *workspace, const BnTmxSubject *subject);
/* Calls bn_tmx_add_property() as one undo step, unless the subject of `source`, which must come
 * from bn_tmx_form_source_new(), has been removed from its document. */
void bn_tmx_form_source_add_property(BnFormSource *source, const char *name, const char *type);
