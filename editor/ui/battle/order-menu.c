/* The menu of orders for the selected unit, generated from the order descriptors. */
#include "model/pack/contents.h"
#include "ui/battle/orders.h"

#include <glib/gi18n.h>

static void on_order(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    BnPane *self = pane;
    const BnOrderKind kind = g_variant_get_int32(parameter);
    g_return_if_fail((unsigned)kind < BN_ORDER_KIND_COUNT);
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    self->input.pending_kind = kind;
    self->input.has_pending_order = bn_order_get_descriptor(kind)->flags & BN_ORDER_FLAG_PICKS;
    if (!self->input.has_pending_order)
        bn_pane_give_order(self, bn_unit_make_order(&unit, kind));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    bn_pane_refresh(self);
}

static void on_pattern(GSimpleAction *action, GVariant *volley, gpointer pane)
{
    bn_pane_set_volley(pane, g_variant_get_int32(volley));
}

static void on_build(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    const char *attribute;
    const char *id;
    g_variant_get(parameter, "(&s&s)", &attribute, &id);
    /* The product is not checked, because a blueprint enters the setup only with this order. */
    const BnLiveUnit unit = bn_pane_find_selected_unit(pane);
    const BnOrder order = bn_unit_make_order(&unit, BN_ORDER_BUILD);
    BnNode *node = bn_order_to_node(&order);
    bn_node_set(node, attribute, id);
    bn_playback_give_order(BN_PANE(pane)->playback, node);
}

void bn_pane_add_order_actions(BnPane *self)
{
    static const GActionEntry entries[] = {
        {.name = "order", .activate = on_order, .parameter_type = "i"},
        {.name = "pattern", .activate = on_pattern, .parameter_type = "i"},
        {.name = "build", .activate = on_build, .parameter_type = "(ss)"},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
}

static void append_item(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    /* An underscore in a name from a file would become a mnemonic. */
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(text->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void append_pattern_submenu(GMenu *menu, const BnLiveUnit *unit)
{
    const int32_t gun = bn_unit_find_main_gun(unit);
    const int32_t barrels = gun == BN_NONE ? 1 : unit->ship->hull->modules[gun].weapon->barrels;
    if (barrels == 1)
        return;
    g_autoptr(GMenu) patterns = g_menu_new();
    for (int i = 0; i < bn_get_firing_patterns(barrels)->count; i++) {
        const int volley = bn_get_firing_patterns(barrels)->volleys[i];
        g_autofree char *label = g_strdup_printf("%d × %d", barrels / volley, volley);
        append_item(patterns, label, "pane.pattern", g_variant_new_int32(volley));
    }
    g_menu_append_submenu(
        menu, unit->gun == BN_NONE ? _("Pattern of All Guns") : _("Pattern of This Gun"),
        G_MENU_MODEL(patterns));
}

static void append_build_submenu(BnPane *self, GMenu *menu, const BnHull *hull)
{

    g_autoptr(GMenu) choices = g_menu_new();
    const BnCatalogue *catalogue = bn_run_get_scene(bn_playback_get_run(self->playback))->catalogue;
    for (int i = 0; i < bn_catalogue_get_count(catalogue, BN_KIND_TROOP); i++) {
        const BnRecord *record = bn_catalogue_get_record(catalogue, BN_KIND_TROOP, i);
        if (((const BnTroopStats *)record->stats)->ground.seats > 0)
            append_item(choices, record->name, "pane.build",
                        g_variant_new("(ss)", "troop", record->id));
    }
    BnWorkspace *workspace = bn_playback_get_workspace(self->playback);
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SHIP);
    for (char **id = ids; *id; id++) {
        g_autoptr(BnDesign) design = bn_design_find(workspace, *id, NULL);
        if (design && design->blueprint.view == hull->view &&
            design->blueprint.kind < BN_SHIP_BUILDING)
            append_item(choices, design->name, "pane.build",
                        g_variant_new("(ss)", "blueprint", *id));
    }
    g_menu_append_submenu(menu, _("Build"), G_MENU_MODEL(choices));
}

/* Returns false for orders whose arguments come from a submenu or from manual control. */
static bool has_menu_item(const BnOrderDescriptor *descriptor)
{
    return descriptor->arguments == 0 || descriptor->flags & BN_ORDER_FLAG_PICKS;
}

GMenuModel *bn_pane_create_order_menu(BnPane *self)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    GMenu *menu = g_menu_new();
    for (BnOrderKind kind = 0; kind < BN_ORDER_KIND_COUNT; kind++) {
        const BnOrderDescriptor *descriptor = bn_order_get_descriptor(kind);
        if (has_menu_item(descriptor) && bn_unit_can_obey(&unit, kind))
            append_item(menu, _(descriptor->label), "pane.order", g_variant_new_int32(kind));
    }
    if (bn_unit_can_obey(&unit, BN_ORDER_PATTERN))
        append_pattern_submenu(menu, &unit);
    if (bn_unit_can_obey(&unit, BN_ORDER_BUILD))
        append_build_submenu(self, menu, unit.ship->hull);
    /* Every unit that accepts any order accepts a release. "pane.none" disables the item. */
    const BnOrderRejection rejection = bn_unit_check_order_kind(&unit, BN_ORDER_RELEASE);
    if (rejection != BN_REJECTION_NONE)
        g_menu_append(menu, _(bn_rejection_get_text(rejection)), "pane.none");
    return G_MENU_MODEL(menu);
}
