/* The playback object: its scene, selection and signals. */
#include "model/playback/playback-private.h"

G_DEFINE_FINAL_TYPE(BnPlayback, bn_playback, G_TYPE_OBJECT)

static guint signals[BN_PLAYBACK_SIGNAL_COUNT];

void bn_playback_emit(BnPlayback *self, BnPlaybackSignal signal)
{
    g_signal_emit(self, signals[signal], 0);
}

void bn_playback_seek_runs(BnPlayback *self)
{
    if (bn_playback_get_run(self))
        bn_run_move_playhead(bn_playback_get_run(self), bn_playback_get_tick(self));
    bn_playback_seek_ghost(self);
}

void bn_playback_notify_replaced(BnPlayback *self)
{
    bn_playback_seek_runs(self);
    bn_playback_emit(self, BN_PLAYBACK_REPLACED);
    bn_playback_emit(self, BN_PLAYBACK_MOVED);
    bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

static void recompile_scene(BnPlayback *self)
{
    const bool is_minor_edit = bn_scene_edits_take_minor_flag(&self->edits);
    const bool had_error = self->problems != NULL;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnCompiled) compiled =
        self->scene ? bn_compile_scene(self->workspace, self->scene, problems) : NULL;
    g_clear_pointer(&self->problems, bn_problems_free);
    if (self->scene && !compiled)
        self->problems = g_steal_pointer(&problems);
    bn_playback_schedule_replay(self, compiled, is_minor_edit);
    /* A successful edit emits "changed" once, when its run is shown. */
    if (had_error || self->problems)
        bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

static void on_workspace_changed(BnPlayback *self, const BnChangeSet *changes)
{
    /* An error may be about a file that has since been opened or decoded. For an edit to a document
     * that the scene does not use, bn_compile_scene() returns its cached result. */
    if (bn_change_set_affects_content(changes) || self->problems)
        recompile_scene(self);
}

static void clear_scene(BnPlayback *self)
{
    bn_scheduler_clear(&self->scheduler);
    bn_comparison_clear(&self->comparison);
    g_clear_object(&self->scene);
    g_clear_pointer(&self->problems, bn_problems_free);
}

static void bn_playback_finalize(GObject *object)
{
    BnPlayback *self = BN_PLAYBACK(object);
    clear_scene(self);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_playback_parent_class)->finalize(object);
}

static void bn_playback_class_init(BnPlaybackClass *klass)
{
    static const char *const names[BN_PLAYBACK_SIGNAL_COUNT] = {
        [BN_PLAYBACK_MOVED] = "moved",
        [BN_PLAYBACK_REPLACED] = "replaced",
        [BN_PLAYBACK_EXTENDED] = "extended",
        [BN_PLAYBACK_SEED_COUNTED] = "seed-counted",
        [BN_PLAYBACK_REPLAY_STARTED] = "replay-started",
        [BN_PLAYBACK_SELECTION_CHANGED] = "selection-changed",
        [BN_PLAYBACK_CHANGED] = "changed",
    };
    G_OBJECT_CLASS(klass)->finalize = bn_playback_finalize;
    for (int i = 0; i < BN_PLAYBACK_SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], BN_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void bn_playback_init(BnPlayback *self)
{
    bn_playback_set_budget(self, BN_TIMELINE_BUDGET);
    bn_playback_set_speed(self, 1);
}

BnPlayback *bn_playback_new(BnWorkspace *workspace)
{
    BnPlayback *self = g_object_new(BN_TYPE_PLAYBACK, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

BnWorkspace *bn_playback_get_workspace(const BnPlayback *self)
{
    return self->workspace;
}

void bn_playback_set_scene(BnPlayback *self, BnDocument *scene)
{
    /* `scene` may be the current one, so take the reference first. */
    if (scene)
        g_object_ref(scene);
    clear_scene(self);
    self->scene = scene;
    BnViewState view;
    const bool has_view = bn_view_state_read(scene ? bn_document_get_root(scene) : NULL, &view);
    bn_transport_reset(&self->transport, view.tick, has_view);
    self->selection = view.selection;
    bn_playback_notify_replaced(self);
    recompile_scene(self);
}

BnDocument *bn_playback_get_scene(const BnPlayback *self)
{
    return self->scene;
}

const BnProblem *bn_playback_get_error(const BnPlayback *self)
{
    return self->problems ? bn_problems_get_first_error(self->problems) : NULL;
}

void bn_playback_select(BnPlayback *self, BnSelection selection)
{
    if (selection.unit == self->selection.unit && selection.module == self->selection.module)
        return;
    self->selection = selection;
    bn_playback_emit(self, BN_PLAYBACK_SELECTION_CHANGED);
    bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

BnSelection bn_playback_get_selection(const BnPlayback *self)
{
    return self->selection;
}
