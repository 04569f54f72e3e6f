/* Builds every .ui template in the resources. The compiler's version checks do not cover .ui files,
 * and GTK reports an unknown type, property or handler only as a warning, which is fatal here. */
#include "support/window.h"

static void find_ui_resources(const char *directory, GPtrArray *paths)
{
    g_auto(GStrv) names = g_resources_enumerate_children(directory, 0, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(directory, *name, NULL);
        if (g_str_has_suffix(path, "/"))
            find_ui_resources(path, paths);
        else if (g_str_has_suffix(path, ".ui"))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static void on_start_element(GMarkupParseContext *context, const char *element, const char **names,
                             const char **values, gpointer class_name, GError **error)
{
    for (int i = 0; g_str_equal(element, "template") && names[i]; i++) {
        if (g_str_equal(names[i], "class"))
            *(char **)class_name = g_strdup(values[i]);
    }
}

/* Returns NULL for a file that defines only objects. */
static char *dup_template_class_name(const char *path)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    static const GMarkupParser parser = {.start_element = on_start_element};
    char *class_name = NULL;
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &class_name, NULL);
    g_assert_true(g_markup_parse_context_parse(context, g_bytes_get_data(bytes, NULL),
                                               (gssize)g_bytes_get_size(bytes), NULL));
    return class_name;
}

static void test_template_builds(gconstpointer path)
{
    g_autofree char *class_name = dup_template_class_name(path);
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    if (!class_name) {
        g_autoptr(GError) error = NULL;
        gtk_builder_add_from_resource(builder, path, &error);
        g_assert_no_error(error);
        return;
    }
    /* The builder finds the get_type function among this program's exported symbols. */
    const GType type = gtk_builder_get_type_from_name(builder, class_name);
    g_assert_true(g_type_is_a(type, GTK_TYPE_WIDGET));
    /* The widget is not destroyed, since its dispose function may need a workspace. */
    GtkWidget *widget = g_object_ref_sink(g_object_new(type, NULL));
    g_assert_nonnull(gtk_widget_get_first_child(widget));
}

int main(int argc, char **argv)
{
    bn_drive_init(&argc, &argv);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    find_ui_resources("/org/ballonet/", paths);
    g_assert_cmpuint(paths->len, >, 0);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_strconcat("/templates", paths->pdata[i], NULL);
        g_test_add_data_func(name, paths->pdata[i], test_template_builds);
    }
    return g_test_run();
}
