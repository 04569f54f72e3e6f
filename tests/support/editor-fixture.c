#include "support/editor-fixture.h"

#include "config.h"

uint64_t wait_for_final_hash(BnWindow *window)
{
    BnPlayback *playback = bn_window_get_playback(window);
    bn_test_wait_until(bn_playback_get_run(playback) && !bn_playback_is_replaying(playback) &&
                       bn_run_is_complete(bn_playback_get_run(playback)));
    g_assert_null(bn_playback_get_error(playback));
    const BnCheckpoint end =
        bn_battle_checkpoint(bn_run_get_latest_battle(bn_playback_get_run(playback)));
    return bn_checkpoint_hash(&end);
}

BnWindow *open_new_mod(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    return bn_drive_open_paused_window("mod");
}

BnNode *get_file_root(BnWindow *window, const char *relative)
{
    BnDocument *document = bn_workspace_get_document(bn_window_get_workspace(window),
                                                     bn_test_get_path(relative), NULL);
    return document ? bn_document_get_root(document) : NULL;
}

int count_children(const BnNode *parent, const char *name, const char *attribute, const char *value)
{
    int count = 0;
    BN_FOR_EACH_CHILD (child, parent, name)
        count += !value || g_strcmp0(bn_node_get(child, attribute), value) == 0;
    return count;
}
GSubprocess *spawn_editor(const char *relative)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_auto(GStrv) environment = bn_test_get_environment();
    g_subprocess_launcher_set_environ(launcher, environment);
    GSubprocess *editor = g_subprocess_launcher_spawn(
        launcher, NULL, BN_BUILD_DIR "/editor/ui/ballonet", bn_test_get_path(relative), NULL);
    bn_drive_send_input("search --sync --onlyvisible --name ^mod$ windowfocus --sync");
    return editor;
}
