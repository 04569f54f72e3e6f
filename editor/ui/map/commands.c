/* The map editor's commands on the selection, and on the whole map. */
#include "ui/map/editor-private.h"

#include "model/map/resize.h"
#include "ui/common/reference-dialogs.h"
#include "ui/map/resize-form.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* The last copied tiles or objects, shared by every map editor; NULL before the first copy. */
static BnMapClip *clipboard;

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    BnMapClip *clip = bn_map_session_copy(self->session);
    if (clip) {
        g_clear_pointer(&clipboard, bn_map_clip_free);
        clipboard = clip;
    }
    if (clip && g_str_equal(g_action_get_name(G_ACTION(action)), "cut"))
        bn_map_session_delete(self->session);
    bn_map_editor_finish_command(self, clip ? NULL : _("Select some tiles or objects first"));
}

static void on_paste(GSimpleAction *action, GVariant *in_place, gpointer data)
{
    BnMapEditor *self = data;
    bn_map_editor_finish_command(self, clipboard
                                           ? bn_map_session_paste(self->session, clipboard,
                                                                  bn_map_view_get_target(self),
                                                                  g_variant_get_boolean(in_place))
                                           : _("Copy some tiles or objects first"));
}

static void cancel_or_deselect(BnMapSession *session)
{
    if (session->path_vertices->len > 0)
        bn_map_session_cancel(session);
    else
        bn_map_session_select_none(session);
}

static void on_selection_command(GSimpleAction *action, GVariant *name, gpointer data)
{
    static const struct {
        const char *name;
        void (*run)(BnMapSession *session);
    } commands[] = {
        {"all", bn_map_session_select_all},
        {"none", cancel_or_deselect},
        {"invert", bn_map_session_invert_selection},
        {"delete", bn_map_session_delete},
        {"duplicate", bn_map_session_duplicate},
        {"finish-path", bn_map_session_finish_path},
        {"shorten-path", bn_map_session_shorten_path},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].name, g_variant_get_string(name, NULL)))
            commands[i].run(BN_MAP_EDITOR(data)->session);
    }
    bn_map_editor_finish_command(data, NULL);
}

static void on_restack(GSimpleAction *action, GVariant *steps, gpointer data)
{
    bn_map_session_restack(BN_MAP_EDITOR(data)->session, g_variant_get_int32(steps));
}

static void on_nudge(GSimpleAction *action, GVariant *shift, gpointer data)
{
    int x;
    int y;
    g_variant_get(shift, "(ii)", &x, &y);
    bn_map_session_nudge(BN_MAP_EDITOR(data)->session, (BnPosition){x, y});
}

static void on_split_layer(GSimpleAction *action, GVariant *cut, gpointer data)
{
    bn_map_editor_finish_command(
        data, bn_map_session_split_layer(BN_MAP_EDITOR(data)->session, g_variant_get_boolean(cut)));
}

static void on_template_chosen(const char *path, gpointer data)
{
    BnMapEditor *self = data;
    bn_map_editor_finish_command(
        self, bn_map_session_place_template(self->session, path, bn_map_view_get_target(self)));
}

static void on_place_template(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_autofree char *directory =
        g_path_get_dirname(bn_document_get_path(bn_editor_get_document(data)));
    g_autofree char *patterns = bn_build_filename_patterns(BN_DOCUMENT_TEMPLATE);
    bn_dialog_choose_file(data,
                          &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Insert a Template"),
                                            directory, NULL, patterns},
                          on_template_chosen);
}

static void resize_map(BnMapEditor *self, BnRect area)
{
    if (!bn_map_editor_begin(self, _("Resize Map")))
        return;
    g_autoptr(BnProblems) warnings = bn_problems_new();
    if (bn_map_resize(bn_editor_get_workspace(self), self->session->map, area, warnings))
        bn_map_session_select_none(self->session);
    else
        bn_show_toast(self, _("A map holds at most %d cells in all its layers"), BN_MAP_MAX_CELLS);
    bn_map_editor_commit(self);
    bn_canvas_fit(self->canvas);
    bn_dialog_report_resize(self, bn_editor_get_workspace(self), warnings);
}

static void on_crop(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    if (self->session->selection)
        resize_map(self, bn_grid_get_bounds(self->session->selection));
    else
        bn_map_editor_finish_command(self, _("Select the tiles to keep first"));
}

static void on_resize_answered(BnAnswer answer, GtkWidget *form, gpointer data)
{
    g_autoptr(BnMapEditor) self = data;
    if (answer == BN_ANSWER_ACCEPT && gtk_widget_get_root(GTK_WIDGET(self)))
        resize_map(self,
                   bn_map_resize_form_get_area(BN_MAP_RESIZE_FORM(form), self->session->map->area));
}

static void on_resize(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const BnMap *map = BN_MAP_EDITOR(data)->session->map;
    bn_dialog_ask(
        data,
        &(BnQuestion){.heading = _("Resize the Map"),
                      .body =
                          map->infinite
                              ? _("The map becomes finite. Tiles outside the new size are removed.")
                              : _("Tiles outside the new size are removed."),
                      .extra = bn_map_resize_form_new(map->area),
                      .accept = _("_Resize")},
        on_resize_answered, g_object_ref(data));
}

GMenuModel *bn_map_commands_build(BnMapEditor *self)
{
    static const GActionEntry entries[] = {
        {.name = "cut", .activate = on_copy},
        {.name = "copy", .activate = on_copy},
        {.name = "paste", .activate = on_paste, .parameter_type = "b"},
        {.name = "selection", .activate = on_selection_command, .parameter_type = "s"},
        {.name = "restack", .activate = on_restack, .parameter_type = "i"},
        {.name = "nudge", .activate = on_nudge, .parameter_type = "(ii)"},
        {.name = "split-layer", .activate = on_split_layer, .parameter_type = "b"},
        {.name = "place-template", .activate = on_place_template},
        {.name = "resize", .activate = on_resize},
        {.name = "crop", .activate = on_crop},
    };
    static const BnEditorCommand commands[] = {
        {N_("Cut"), "map.cut", "<Control>x"},
        {N_("Copy"), "map.copy", "<Control>c"},
        {N_("Paste"), "map.paste(false)", "<Control>v"},
        {N_("Paste in Place"), "map.paste(true)", "<Control><Shift>v"},
        {N_("Delete"), "map.selection::delete", "Delete"},
        {0},
        {N_("Select All"), "map.selection::all", "<Control>a"},
        {N_("Select None"), "map.selection::none", "<Control><Shift>a"},
        {N_("Invert the Selection"), "map.selection::invert", "<Control>i"},
        {0},
        {N_("Duplicate Objects"), "map.selection::duplicate", "<Control>d"},
        {N_("Raise Objects to the Top"), "map.restack(2147483647)", "Home"},
        {N_("Lower Objects to the Bottom"), "map.restack(-2147483647)", "End"},
        {N_("Insert a Template…"), "map.place-template", "v"},
        {0},
        {N_("Resize the Map…"), "map.resize", NULL},
        {N_("Crop to the Selection"), "map.crop", NULL},
    };
    static const BnEditorCommand keys[] = {
        {N_("Raise Objects"), "map.restack(1)", "Page_Up"},
        {N_("Lower Objects"), "map.restack(-1)", "Page_Down"},
        {N_("Nudge Objects Left"), "map.nudge((-1, 0))", "<Alt>Left"},
        {N_("Nudge Objects Right"), "map.nudge((1, 0))", "<Alt>Right"},
        {N_("Nudge Objects Up"), "map.nudge((0, -1))", "<Alt>Up"},
        {N_("Nudge Objects Down"), "map.nudge((0, 1))", "<Alt>Down"},
        {N_("Finish the Polygon or Polyline"), "map.selection::finish-path", "<Shift>Return"},
        {N_("Remove the Last Vertex"), "map.selection::shorten-path", "BackSpace"},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    bn_editor_add_commands(self, self->page, keys, G_N_ELEMENTS(keys), NULL);
    bn_add_shortcut(self->page, "Escape", "map.selection::none");
    return bn_map_editor_create_menu(self, commands, G_N_ELEMENTS(commands));
}
