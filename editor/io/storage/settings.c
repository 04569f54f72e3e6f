#include "io/storage/settings.h"

#define MAX_RECENT 8

static char *build_settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "ballonet", "settings.ini", NULL);
}

GKeyFile *bn_settings_load(void)
{
    g_autofree char *path = build_settings_path();
    GKeyFile *settings = g_key_file_new();
    g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, NULL);
    return settings;
}

void bn_settings_store(GKeyFile *settings)
{
    g_autofree char *path = build_settings_path();
    g_autofree char *directory = g_path_get_dirname(path);
    g_mkdir_with_parents(directory, 0700);
    g_key_file_save_to_file(settings, path, NULL);
}

int bn_settings_get_int(GKeyFile *settings, const char *group, const char *key, int fallback)
{
    g_autoptr(GError) error = NULL;
    const int value = g_key_file_get_integer(settings, group, key, &error);
    return error ? fallback : value;
}

GStrv bn_settings_get_list(GKeyFile *settings, const char *group, const char *key)
{
    GStrv list = g_key_file_get_string_list(settings, group, key, NULL, NULL);
    return list ? list : g_new0(char *, 1);
}

void bn_settings_set_list(GKeyFile *settings, const char *group, const char *key,
                          const char *const *list)
{
    g_key_file_set_string_list(settings, group, key, list, g_strv_length((char **)list));
}

void bn_settings_add_recent(const char *pack)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_auto(GStrv) previous = bn_settings_get_list(settings, "packs", "recent");
    const char *recent[MAX_RECENT + 1] = {pack};
    for (int i = 0, count = 1; previous[i] && count < MAX_RECENT; i++) {
        if (!g_str_equal(previous[i], pack))
            recent[count++] = previous[i];
    }
    bn_settings_set_list(settings, "packs", "recent", recent);
    bn_settings_store(settings);
}
