#include "ui/widgets/source-view.h"

struct _BnSourceView {
    GtkSourceView parent_instance;
};

G_DEFINE_FINAL_TYPE(BnSourceView, bn_source_view, GTK_SOURCE_TYPE_VIEW)

/* A text view can finish its layout and scroll while it is drawn. That invalidates the allocation
 * of its scrollbars, which are drawn next, so GTK would skip them with a warning. */
static void bn_source_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GTK_WIDGET_CLASS(bn_source_view_parent_class)->snapshot(widget, snapshot);
    for (GtkWidget *sibling = gtk_widget_get_next_sibling(widget); sibling;
         sibling = gtk_widget_get_next_sibling(sibling)) {
        if (!GTK_IS_SCROLLBAR(sibling) || !gtk_widget_get_mapped(sibling))
            continue;
        GtkAllocation allocation;
        gtk_widget_get_allocation(sibling, &allocation);
        gtk_widget_size_allocate(sibling, &allocation, -1);
    }
}

static void bn_source_view_class_init(BnSourceViewClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = bn_source_view_snapshot;
}

static void bn_source_view_init(BnSourceView *self)
{
}
