/* Writes a scene, with every file that it needs, as one saved scene. */
#include "config.h"
#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/pack/saved-scene.h"
#include "io/pack/store.h"
#include "io/pack/zip.h"
#include "io/replay/saved-file-node.h"
#include "io/storage/files.h"
#include "model/analysis/checkpoints.h"
#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/pack/references.h"
#include "model/scene/used-stats.h"
#include "model/schema/elements.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>
#include <string.h>

#define BASE64_LINE_BYTES 57
/* Images that the renderer uses though no record names them. */
#define SHARED_ART "art/goods"

typedef struct {
    BnWorkspace *workspace;
    const char *const *include;
    GPtrArray *rejected;
    BnProblems *problems;
    BnNode *saved;
    GHashTable *names; /* Maps the absolute path of each embedded file to its name in the scene. */
    GHashTable *used_names; /* The values of `names`. */
} Writer;

static bool check_file_allowed(Writer *writer, const char *path)
{
    g_autofree char *real = bn_resolve_external_path(writer->workspace, path, writer->include);
    if (!real)
        return true;
    g_autofree char *directory = g_path_get_dirname(real);
    bn_problems_add_at(
        writer->problems, BN_ERROR, path, 0,
        _("the scene needs %s, which is outside its packs; allow that with --include "
          "%s, or move the file into the pack"),
        real, directory);
    if (writer->rejected &&
        !g_ptr_array_find_with_equal_func(writer->rejected, real, g_str_equal, NULL))
        g_ptr_array_add(writer->rejected, g_steal_pointer(&real));
    return false;
}

static BnNode *create_base64_node(GBytes *bytes)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GString) text = g_string_new("\n");
    for (gsize offset = 0; offset < size; offset += BASE64_LINE_BYTES) {
        g_autofree char *line =
            g_base64_encode(data + offset, MIN(size - offset, BASE64_LINE_BYTES));
        g_string_append_c(g_string_append(text, line), '\n');
    }
    return bn_node_new(BN_NODE_TEXT, text->str);
}

static void add_file(Writer *writer, const char *name, BnNode *content)
{
    bn_node_insert(writer->saved, NULL, bn_saved_file_node_new(name, content));
}

static bool is_name_available(const Writer *writer, const char *name)
{
    return g_utf8_validate(name, -1, NULL) && bn_is_contained_path(name) &&
           !g_hash_table_contains(writer->used_names, name);
}

/* Records `name` for `path`, takes ownership of it, and returns it. */
static const char *reserve_name(Writer *writer, const char *path, char *name)
{
    g_hash_table_add(writer->used_names, name);
    g_hash_table_insert(writer->names, g_strdup(path), name);
    return name;
}

/* Reserves `relative`, the name by which stats or a scene refer to the file at `path`. Returns NULL
 * if the name is already reserved or is not portable. */
static const char *reserve_exact_name(Writer *writer, const char *path, const char *relative)
{
    g_autofree char *rooted = g_canonicalize_filename(relative, "/");
    if (is_name_available(writer, rooted + 1))
        return reserve_name(writer, path, g_strdup(rooted + 1));
    if (!g_hash_table_contains(writer->used_names, rooted + 1))
        bn_problems_add_at(writer->problems, BN_ERROR, path, 0,
                           _("the file's name would not work on every system; rename it without "
                             "colons or backslashes"));
    return NULL;
}

/* Reserves a name for a file that maps refer to: its path in its pack, if that is available. */
static const char *reserve_unique_name(Writer *writer, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(writer->workspace, path);
    if (pack && is_name_available(writer, bn_pack_get_relative_path(pack, path)))
        return reserve_name(writer, path, g_strdup(bn_pack_get_relative_path(pack, path)));
    g_autofree char *base = g_filename_display_basename(path);
    g_strdelimit(base, ":\\/", '_');
    for (guint number = g_hash_table_size(writer->used_names);; number++) {
        g_autofree char *name = g_strdup_printf("included/%u-%s", number, base);
        if (is_name_available(writer, name))
            return reserve_name(writer, path, g_steal_pointer(&name));
    }
}

static bool is_bundled_image(const char *name, GBytes *bytes)
{
    g_autofree char *path = g_build_filename(bn_get_bundled_pack_path(), name, NULL);
    g_autoptr(GBytes) bundled = g_str_has_prefix(name, "art/") ? bn_file_read(path, NULL) : NULL;
    return bundled && g_bytes_equal(bundled, bytes);
}

/* An unreadable image is omitted, and is drawn as a placeholder in the saved scene too. */
static void add_image(Writer *writer, const char *path, const char *name)
{
    g_autoptr(GBytes) bytes =
        check_file_allowed(writer, path) ? bn_workspace_read(writer->workspace, path, NULL) : NULL;
    if (bytes && !is_bundled_image(name, bytes))
        add_file(writer, name, create_base64_node(bytes));
}

static void add_map_document(Writer *writer, const char *path, const char *name);

/* Embeds the target of a reference in the file at `referrer_path`, whose copy is `referrer_name`.
 */
static void embed_target(Writer *writer, const BnReference *reference, const char *referrer_path,
                         const char *referrer_name)
{
    g_autofree char *path = bn_reference_get_path(reference, referrer_path);
    if (!path || reference->usage != BN_USAGE_REQUIRED)
        return;
    const char *name = g_hash_table_lookup(writer->names, path);
    if (!name) {
        name = reserve_unique_name(writer, path);
        (bn_node_is(reference->node, "image") ? add_image : add_map_document)(writer, path, name);
    }
    g_autofree char *relative = bn_path_make_relative(referrer_name, name);
    bn_node_set(reference->node, reference->attribute, relative);
}

static void add_map_document(Writer *writer, const char *path, const char *name)
{
    BnDocument *document = check_file_allowed(writer, path)
                               ? bn_workspace_get_document(writer->workspace, path, NULL)
                               : NULL;
    if (!document || !bn_document_is_tiled(document))
        return;
    BnNode *root = bn_node_copy(bn_document_get_root(document));
    g_autoptr(GArray) references = bn_references_collect(root, BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references)
        embed_target(writer, reference, path, name);
    add_file(writer, name, root);
}

/* Returns an image's path up to the first dot of its basename, which its variants share. */
static char *dup_image_stem(const char *relative)
{
    const char *slash = strrchr(relative, '/');
    const char *base = slash ? slash + 1 : relative;
    return g_strndup(relative, (gsize)(base - relative) + strcspn(base, "."));
}

static bool is_image_name(const char *path)
{
    return g_regex_match_simple("\\.(svg|png|jpe?g)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Adds the images in `directory` of any pack that have one of `stems`, or all of them for NULL. */
static void add_art_directory(Writer *writer, const char *directory, GHashTable *stems)
{
    for (int i = bn_workspace_get_pack_count(writer->workspace) - 1; i >= 0; i--) {
        const BnPack *pack = bn_workspace_get_pack(writer->workspace, i);
        g_autoptr(GPtrArray) paths = bn_workspace_list(writer->workspace, pack, directory, "");
        for (guint k = 0; k < paths->len; k++) {
            const char *path = paths->pdata[k];
            const char *relative = bn_pack_get_relative_path(pack, path);
            g_autofree char *stem = dup_image_stem(relative);

            if ((stems && !g_hash_table_contains(stems, stem)) || !is_image_name(path))
                continue;
            const char *name = reserve_exact_name(writer, path, relative);
            if (name)
                add_image(writer, path, name);
        }
    }
}

static void add_art(Writer *writer, GPtrArray *records)
{
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GTree) directories =
        g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, g_free, NULL);
    for (guint i = 0; i < records->len; i++) {
        const BnRecord *record = records->pdata[i];
        g_autofree char *path = bn_workspace_find(writer->workspace, record->image);
        const char *name = path ? reserve_exact_name(writer, path, record->image) : NULL;
        if (!name)
            continue;
        add_image(writer, path, name);
        g_hash_table_add(stems, dup_image_stem(name));
        g_tree_insert(directories, g_path_get_dirname(name), NULL);
    }
    for (GTreeNode *node = g_tree_node_first(directories); node; node = g_tree_node_next(node))
        add_art_directory(writer, g_tree_node_key(node), stems);
    add_art_directory(writer, SHARED_ART, NULL);
}

static void add_stats(Writer *writer, GPtrArray *records)
{
    BnNode *stats = bn_root_new("stats");
    for (guint i = 0; i < records->len; i++) {
        const BnRecord *record = records->pdata[i];
        bn_node_insert(stats, NULL, bn_record_to_standalone_node(record));
        for (const BnRecord *ancestor = record; ancestor; ancestor = ancestor->parent) {
            for (guint k = 0; k < ancestor->nodes->len; k++)
                check_file_allowed(
                    writer, bn_document_get_path(bn_node_get_document(ancestor->nodes->pdata[k])));
        }
    }
    add_file(writer, reserve_name(writer, "", g_strdup("stats/stats.xml")), stats);
}

static void add_ship(Writer *writer, const BnDesign *design)
{
    const char *path = bn_document_get_path(design->document);
    g_autofree char *relative =
        bn_content_build_relative_path(BN_DOCUMENT_SHIP, design->id, BN_DEFAULT_FORMAT);
    const char *name = reserve_exact_name(writer, path, relative);
    if (!name || !check_file_allowed(writer, path))
        return;
    BnNode *root = bn_node_copy(bn_document_get_root(design->document));
    bn_element_add_defaults(root, &bn_blueprint_table);
    add_file(writer, name, root);
}

static void add_pack_files(Writer *writer, const BnCompiled *scene, const char *map_id)
{
    reserve_name(writer, "", g_strdup("pack.xml"));
    g_autoptr(GPtrArray) records = bn_scene_list_used_records(scene);
    add_stats(writer, records);
    for (guint i = 0; i < scene->designs->len; i++)
        add_ship(writer, scene->designs->pdata[i]);
    g_autofree char *relative = bn_content_build_relative_path(
        BN_DOCUMENT_MAP, map_id, bn_filename_get_format(scene->map->path));
    const char *map_name = reserve_exact_name(writer, scene->map->path, relative);
    add_art(writer, records);
    if (map_name)
        add_map_document(writer, scene->map->path, map_name);
}

static char *describe_packs(BnWorkspace *workspace, const BnCompiled *scene)
{
    if (bn_scene_uses_embedded_data(workspace, scene->scene))
        return g_strdup(
            bn_node_get(bn_scene_get_saved_element(bn_document_get_root(scene->scene)), "packs"));
    GString *text = g_string_new(NULL);
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++) {
        const BnPack *pack = bn_workspace_get_pack(workspace, i);
        const char *version = bn_node_get(bn_pack_get_root(pack), "version");
        g_string_append_printf(text, "%s%s %s", i > 0 ? ", " : "", bn_pack_get_id(pack),
                               version ? version : "?");
    }
    return g_string_free(text, FALSE);
}

/* Returns a copy of the scene's root with the note and <view> of `options`, and without an earlier
 * <view> or <saved>. */
static BnNode *copy_scene(const BnCompiled *scene, const BnSavedSceneOptions *options,
                          const char *map_id)
{
    const BnNode *original = bn_document_get_root(scene->scene);
    BnNode *root = bn_node_new_element("scene", NULL);
    for (int i = 0; i < original->attribute_count; i++)
        bn_node_set(root, original->attributes[i].name, original->attributes[i].value);
    for (const BnNode *child = original->first; child; child = child->next) {
        if (!bn_node_is(child, "view") && !bn_node_is(child, "saved"))
            bn_node_insert(root, NULL, bn_node_copy(child));
    }
    bn_node_set(root, "map", map_id);
    if (!bn_node_get(root, "name"))
        bn_node_set(root, "name", scene->name);
    bn_element_add_defaults(root, &bn_scene_table);
    if (options->note && *options->note)
        bn_node_insert(
            root, NULL,
            bn_note_new((BnNote){options->view.tick, options->view.selection.unit}, options->note));
    bn_node_insert(root, NULL, bn_view_state_to_node(&options->view));
    return root;
}

GBytes *bn_saved_scene_write(BnWorkspace *workspace, const BnCompiled *scene,
                             const BnSavedSceneOptions *options, GPtrArray *rejected,
                             BnProblems *problems)
{
    g_autofree char *map_id = bn_content_dup_id(workspace, BN_DOCUMENT_MAP, scene->map->path);
    g_autofree char *packs = describe_packs(workspace, scene);
    g_autoptr(BnNode) top = bn_node_new(BN_NODE_TOP, NULL);
    BnNode *root = bn_node_insert(top, NULL, copy_scene(scene, options, map_id));
    BnNode *saved =
        bn_node_insert(root, NULL,
                       bn_node_new_element("saved", "rules", G_STRINGIFY(BN_RULES_VERSION),
                                           "program", BN_VERSION, "packs", packs, NULL));
    if (options->run)
        bn_checkpoints_write(saved, options->run, options->view.tick);

    g_autoptr(BnProblems) file_problems = bn_problems_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) used_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_pack_files(
        &(Writer){workspace, options->include, rejected, file_problems, saved, names, used_names},
        scene, map_id);
    if (options->image)
        bn_node_insert(bn_node_insert(saved, NULL, bn_node_new_element("picture", NULL)), NULL,
                       create_base64_node(options->image));
    bn_problems_add_all(problems, file_problems);
    return bn_problems_get_error_count(file_problems) > 0 ? NULL : bn_serialise_document(top);
}
