/* A GtkSourceView whose scrollbars are drawn in every frame. */
#pragma once

#include <gtksourceview/gtksource.h>

#define BN_TYPE_SOURCE_VIEW (bn_source_view_get_type())
G_DECLARE_FINAL_TYPE(BnSourceView, bn_source_view, BN, SOURCE_VIEW, GtkSourceView)
