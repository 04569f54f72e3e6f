#include "ui/tileset/tmx-form.h"

#include "ui/common/form.h"
#include "ui/tileset/property-prompt.h"
#include "ui/tileset/tmx-form-source.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

struct _BnTmxForm {
    GtkBox parent_instance;
    GtkLabel *heading;
    BnForm *form;
};

G_DEFINE_FINAL_TYPE(BnTmxForm, bn_tmx_form, GTK_TYPE_BOX)

void bn_tmx_form_show(BnTmxForm *self, const char *heading, const BnTmxSubject *subject)
{
    const bool is_empty = subject->nodes->len == 0 || (subject->tiles && subject->tiles->len == 0);
    bn_form_set_source(
        self->form,
        is_empty ? NULL : bn_tmx_form_source_new(bn_form_get_workspace(self->form), subject));
    gtk_label_set_text(self->heading, heading);
    gtk_widget_set_visible(GTK_WIDGET(self), !is_empty);
}

void bn_tmx_form_show_node(BnTmxForm *self, const char *heading, BnNode *node)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    if (node)
        g_ptr_array_add(nodes, node);
    bn_tmx_form_show(self, heading, &(BnTmxSubject){.nodes = nodes});
}

static void on_add_property_answered(BnAnswer answer, GtkWidget *prompt, gpointer data)
{
    g_autoptr(BnForm) form = data;
    const char *name = bn_property_prompt_get_name(BN_PROPERTY_PROMPT(prompt));
    if (answer != BN_ANSWER_ACCEPT || !*name || !bn_form_get_source(form))
        return;
    g_autoptr(BnFormSource) source = bn_form_source_ref(bn_form_get_source(form));
    bn_tmx_form_source_add_property(source, name,
                                    bn_property_prompt_get_type_name(BN_PROPERTY_PROMPT(prompt)));
}

static void on_add_property_clicked(BnTmxForm *self)
{
    const BnQuestion question = {.heading = _("Add a Property"),
                                 .extra = g_object_new(BN_TYPE_PROPERTY_PROMPT, NULL),
                                 .accept = _("_Add")};
    bn_dialog_ask(self, &question, on_add_property_answered, g_object_ref(self->form));
}

static void bn_tmx_form_class_init(BnTmxFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(BN_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/tileset/tmx-form.ui");
    gtk_widget_class_bind_template_child(widget_class, BnTmxForm, heading);
    gtk_widget_class_bind_template_child(widget_class, BnTmxForm, form);
    gtk_widget_class_bind_template_callback(widget_class, on_add_property_clicked);
}

static void bn_tmx_form_init(BnTmxForm *self)
{
    bn_init_template(self);
}

void bn_tmx_form_set_workspace(BnTmxForm *self, BnWorkspace *workspace)
{
    bn_form_set_workspace(self->form, workspace);
}

GtkWidget *bn_tmx_form_new(BnWorkspace *workspace)
{
    BnTmxForm *self = g_object_new(BN_TYPE_TMX_FORM, NULL);
    bn_tmx_form_set_workspace(self, workspace);
    return GTK_WIDGET(self);
}
