/* Saves the current moment as one file. It asks for a note, a path, and permission to embed files
 * from outside the packs. */
#include "io/pack/saved-scene.h"
#include "io/storage/files.h"
#include "io/storage/problem-output.h"
#include "model/analysis/describe.h"
#include "model/pack/contents.h"
#include "render/common/raster.h"
#include "ui/battle/pane-private.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* The pane owns it, until the next request or its disposal. */
struct BnSaveRequest {
    BnPlayback *playback;
    BnDocument *scene;
    BnViewState view;
    char *overlays;
    GBytes *image;
    char *note;
    char *path;
    GPtrArray *allowed_paths;
};

void bn_save_request_free(BnSaveRequest *request)
{
    g_object_unref(request->playback);
    g_object_unref(request->scene);
    g_free(request->overlays);
    g_clear_pointer(&request->image, g_bytes_unref);
    g_free(request->note);
    g_free(request->path);
    g_ptr_array_unref(request->allowed_paths);
    g_free(request);
}

static BnSaveRequest *get_save_request(gpointer pane)
{
    return BN_PANE(pane)->save_request;
}

/* Returns NULL, with an error in `problems`, if the scene does not compile or needs files that are
 * not allowed yet. */
static GBytes *serialize_scene(const BnSaveRequest *request, GPtrArray *rejected,
                               BnProblems *problems)
{
    BnWorkspace *workspace = bn_playback_get_workspace(request->playback);
    g_autoptr(BnCompiled) scene = bn_compile_scene(workspace, request->scene, problems);
    if (!scene)
        return NULL;
    /* The shown run may predate the latest edit. */
    BnRun *shown_run = bn_playback_get_run(request->playback);
    const bool is_current =
        shown_run && bn_run_get_scene(shown_run) == scene &&
        (bn_run_get_length(shown_run) >= request->view.tick || bn_run_is_complete(shown_run));
    g_autoptr(BnRun) run = is_current ? bn_run_ref(shown_run) : bn_run_new(scene);
    if (!is_current)
        bn_run_extend(run, request->view.tick);
    const BnSavedSceneOptions options = {run, request->view, request->note, request->image,
                                         (const char *const *)request->allowed_paths->pdata};
    return bn_saved_scene_write(workspace, scene, &options, rejected, problems);
}

static void write_scene(GtkWidget *pane);

static void on_permission_answered(BnAnswer answer, GtkWidget *extra, gpointer pane)
{
    if (answer == BN_ANSWER_ACCEPT && gtk_widget_get_root(pane))
        write_scene(pane);
    g_object_unref(pane);
}

static void ask_permission(GtkWidget *pane, GPtrArray *rejected)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < rejected->len; i++) {
        g_autofree char *name = g_filename_display_name(rejected->pdata[i]);
        g_string_append_printf(list, "%s%s", i ? "\n" : "", name);
        g_ptr_array_add(get_save_request(pane)->allowed_paths, g_strdup(rejected->pdata[i]));
    }
    GtkWidget *files = bn_scrolled_window_new(bn_paragraph_new(list->str, "monospace"));
    g_object_set(files, "propagate-natural-height", TRUE, "max-content-height", 200, NULL);
    const BnQuestion question = {
        _("Include Files from Outside the Pack?"),
        _("The scene needs these files. Whoever gets it will get copies of them."), files,
        .accept = _("_Include")};
    bn_dialog_ask(pane, &question, on_permission_answered, g_object_ref(pane));
}

static void write_scene(GtkWidget *pane)
{
    const BnSaveRequest *request = get_save_request(pane);
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GPtrArray) rejected = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = serialize_scene(request, rejected, problems);
    g_autoptr(GError) error = NULL;
    if (rejected->len > 0) {
        ask_permission(pane, rejected);
    } else if (bytes && bn_file_write(request->path, bytes, &error)) {
        bn_show_toast(pane, _("Moment saved to %s"), request->path);
    } else {
        g_autofree char *cause = error ? g_strdup(error->message)
                                       : bn_problem_format(bn_problems_get_first_error(problems));
        bn_dialog_show_message(pane, _("The Moment Was Not Saved"), cause);
    }
}

static void on_file_chosen(const char *path, gpointer pane)
{
    get_save_request(pane)->path = g_strdup(path);
    write_scene(pane);
}

static void on_note_answered(BnAnswer answer, GtkWidget *entry, gpointer pane)
{
    if (answer == BN_ANSWER_ACCEPT && gtk_widget_get_root(pane)) {
        BnSaveRequest *request = get_save_request(pane);
        request->note = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
        g_autofree char *id =
            bn_content_dup_id(bn_playback_get_workspace(request->playback), BN_DOCUMENT_SCENE,
                              bn_document_get_path(request->scene));
        g_autofree char *name =
            g_strdup_printf("%s-%d.xml", g_strdelimit(id, "/", '-'), request->view.tick);
        const BnFileQuestion question = {GTK_FILE_CHOOSER_ACTION_SAVE, _("Save This Moment"),
                                         .name = name, .pattern = "*.xml"};
        bn_dialog_choose_file(pane, &question, on_file_chosen);
    }
    g_object_unref(pane);
}

void bn_pane_save_moment(BnPane *self, const BnViewState *view, cairo_surface_t *image)
{
    GtkWidget *pane = GTK_WIDGET(self);
    BnPlayback *playback = self->playback;
    if (!bn_playback_get_run(playback))
        return;
    if (bn_playback_get_error(playback)) {
        bn_dialog_show_message(pane, _("Fix the Scene First"),
                               bn_playback_get_error(playback)->message);
        return;
    }
    bn_playback_set_playing(playback, false);
    BnSaveRequest *request = g_new(BnSaveRequest, 1);
    *request = (BnSaveRequest){
        .playback = g_object_ref(playback),
        .scene = g_object_ref(bn_playback_get_scene(playback)),
        .view = *view,
        .overlays = g_strdup(view->overlays),
        .image = image ? bn_raster_encode_png(image) : NULL,
        .allowed_paths = g_ptr_array_new_null_terminated(0, g_free, TRUE),
    };
    request->view.overlays = request->overlays;
    g_clear_pointer(&self->save_request, bn_save_request_free);
    self->save_request = request;

    g_autofree char *time = bn_describe_tick(view->tick);
    g_autofree char *body = g_strdup_printf(_("One file will hold all that this battle needs, "
                                              "unsaved edits too, and open at %s for anyone."),
                                            time);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("What should they look at?"),
                     "activates-default", TRUE, NULL);
    const BnQuestion question = {_("Save This Moment"), body,
                                 bn_widget_set_accessible_name_and_tooltip(entry, _("Note")),
                                 .accept = _("_Save…")};
    bn_dialog_ask(pane, &question, on_note_answered, g_object_ref(pane));
}
