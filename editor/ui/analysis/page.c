#include "ui/analysis/page.h"

#include <math.h>

/* Drawing the battle has priority: during a drag, pages refresh at this interval. */
#define REFRESH_MILLISECONDS 80

G_DEFINE_ABSTRACT_TYPE(BnPage, bn_page, GTK_TYPE_BOX)

void bn_label_set_side(GtkWidget *label, const BnCompiled *scene, int side)
{
    char markup[64] = "";
    if (side != BN_NONE)
        g_snprintf(markup, sizeof markup, "<span color='#%06x'>●</span>",
                   scene->sides[side].colour);
    gtk_label_set_markup(GTK_LABEL(label), markup);
}

GtkWidget *bn_number_label_new(const char *text, int width)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "width-chars", width, NULL);
    gtk_widget_add_css_class(label, "numeric");
    return label;
}

char *bn_describe_change(double before, double now, int decimals)
{
    /* Subtracts the rounded values, so that the three displayed numbers are consistent. */
    const double unit = pow(10, decimals);
    const double change = (rint(now * unit) - rint(before * unit)) / unit;
    return fabs(change) > 0
               ? g_strdup_printf("%s%.*f", change > 0 ? "+" : "−", decimals, fabs(change))
               : g_strdup("");
}

void bn_page_seek_and_select(BnPage *page, int tick, BnSelection selection)
{
    bn_playback_set_playing(page->playback, false);
    bn_playback_seek(page->playback, tick);
    if (selection.unit)
        bn_playback_select(page->playback, selection);
}

BnPage *bn_page_find_for_widget(gpointer widget)
{
    return (BnPage *)gtk_widget_get_ancestor(widget, BN_TYPE_PAGE);
}

static const BnPageClass *get_page_class(BnPage *page)
{
    return G_TYPE_INSTANCE_GET_CLASS(page, BN_TYPE_PAGE, BnPageClass);
}

static void refresh_page(BnPage *page)
{
    g_clear_handle_id(&page->refresh_source, g_source_remove);
    const bool is_mapped = gtk_widget_get_mapped(GTK_WIDGET(page));
    bn_run_set_pointer(&page->run, is_mapped ? bn_playback_get_run(page->playback) : NULL);
    get_page_class(page)->refresh(page);
}

static void on_refresh_timeout(gpointer data)
{
    BnPage *page = data;
    page->refresh_source = 0;
    refresh_page(page);
}

static void queue_refresh(BnPage *page)
{
    if (!page->refresh_source && gtk_widget_get_mapped(GTK_WIDGET(page)))
        page->refresh_source = g_timeout_add_once(REFRESH_MILLISECONDS, on_refresh_timeout, page);
}

static void on_moved(BnPage *page)
{
    if (page->run && get_page_class(page)->moved)
        get_page_class(page)->moved(page);
}

static void on_seed_counted(BnPage *page)
{
    if (page->run && get_page_class(page)->seed_counted)
        get_page_class(page)->seed_counted(page);
}

static void bn_page_finalize(GObject *object)
{
    g_clear_object(&((BnPage *)object)->playback);
    G_OBJECT_CLASS(bn_page_parent_class)->finalize(object);
}

static void bn_page_class_init(BnPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_page_finalize;
}

static void bn_page_init(BnPage *page)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(page), GTK_ORIENTATION_VERTICAL);
}

void bn_page_set_playback(BnPage *page, BnPlayback *playback)
{
    g_return_if_fail(!page->playback);
    page->playback = g_object_ref(playback);
    g_signal_connect_after(page, "map", G_CALLBACK(refresh_page), NULL);
    g_signal_connect_after(page, "unmap", G_CALLBACK(refresh_page), NULL);
    g_signal_connect_object(playback, "extended", G_CALLBACK(queue_refresh), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "changed", G_CALLBACK(queue_refresh), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "moved", G_CALLBACK(on_moved), page, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "seed-counted", G_CALLBACK(on_seed_counted), page,
                            G_CONNECT_SWAPPED);
}
