/* The analysis panel: a stack of pages and its switcher. */
#include "ui/analysis/page.h"
#include "ui/analysis/widgets.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(BnAnalysisPanel, bn_analysis_panel, BN, ANALYSIS_PANEL, GtkBox)

struct _BnAnalysisPanel {
    GtkBox parent_instance;
    GtkWidget *switcher;
    GtkStack *stack;
    BnPage *events_page;
};

G_DEFINE_FINAL_TYPE(BnAnalysisPanel, bn_analysis_panel, GTK_TYPE_BOX)

static void bn_analysis_panel_class_init(BnAnalysisPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BnAnalysisPanel, switcher);
    gtk_widget_class_bind_template_child(widget_class, BnAnalysisPanel, stack);
}

static void bn_analysis_panel_init(BnAnalysisPanel *self)
{
    bn_init_template(self);
}

GtkWidget *bn_analysis_panel_new(BnPlayback *playback)
{
    static const struct {
        GType (*get_type)(void);
        const char *title;
        const char *tooltip;
    } pages[] = {
        {bn_events_page_get_type, N_("Events"), N_("What happened, and why units were lost")},
        {bn_report_page_get_type, N_("Report"), N_("Damage, sorties, losses and idle time")},
        {bn_compare_page_get_type, N_("Compare"),
         N_("What the last edit changed, for this seed and over many")},
        {bn_checks_page_get_type, N_("Checks"), N_("Notes, expectations and skipped orders")},
    };
    BnAnalysisPanel *self = g_object_new(bn_analysis_panel_get_type(), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        BnPage *page = g_object_new(pages[i].get_type(), NULL);
        bn_page_set_playback(page, playback);
        gtk_stack_add_titled(self->stack, GTK_WIDGET(page), NULL, _(pages[i].title));
        GtkWidget *tab = gtk_widget_get_last_child(self->switcher);
        gtk_widget_set_tooltip_text(bn_widget_set_accessible_name(tab, _(pages[i].title)),
                                    _(pages[i].tooltip));
        if (pages[i].get_type == bn_events_page_get_type)
            self->events_page = page;
    }
    return GTK_WIDGET(self);
}

void bn_analysis_panel_explain(GtkWidget *panel, BnSelection victim)
{
    BnAnalysisPanel *self = BN_ANALYSIS_PANEL(panel);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->events_page));
    bn_events_page_explain(self->events_page, victim);
}
