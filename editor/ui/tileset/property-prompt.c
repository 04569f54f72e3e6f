#include "ui/tileset/property-prompt.h"

#include "model/map/fields.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/template.h"

struct _BnPropertyPrompt {
    GtkBox parent_instance;
    GtkEditable *name_entry;
    GtkDropDown *type_drop_down;
};

G_DEFINE_FINAL_TYPE(BnPropertyPrompt, bn_property_prompt, GTK_TYPE_BOX)

const char *bn_property_prompt_get_name(BnPropertyPrompt *self)
{
    return gtk_editable_get_text(self->name_entry);
}

const char *bn_property_prompt_get_type_name(BnPropertyPrompt *self)
{
    return bn_drop_down_get_text(self->type_drop_down);
}

static void bn_property_prompt_class_init(BnPropertyPromptClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/ballonet/Ballonet/tileset/property-prompt.ui");
    gtk_widget_class_bind_template_child(widget_class, BnPropertyPrompt, name_entry);
    gtk_widget_class_bind_template_child(widget_class, BnPropertyPrompt, type_drop_down);
}

static void bn_property_prompt_init(BnPropertyPrompt *self)
{
    bn_init_template(self);
    bn_drop_down_configure(self->type_drop_down);
    bn_drop_down_set_items(self->type_drop_down, bn_property_types);
}
