#include "model/pack/manifest.h"

#include "model/schema/elements.h"

#include <glib/gi18n.h>

static const char *get_manifest_attribute(const BnPack *pack, const char *name)
{
    const char *value = bn_node_get(bn_pack_get_root(pack), name);
    return value ? value : "";
}

const char *bn_pack_get_id(const BnPack *pack)
{
    g_autofree char *id = g_strstrip(g_strdup(get_manifest_attribute(pack, "id")));
    return g_intern_string(id);
}

const BnPack *bn_dependency_find_pack(BnWorkspace *workspace, const BnNode *depends)
{
    g_autofree char *id = bn_record_dup_word(depends, "pack");
    for (int i = 0; id && i < bn_workspace_get_pack_count(workspace); i++) {
        if (g_str_equal(bn_pack_get_id(bn_workspace_get_pack(workspace, i)), id))
            return bn_workspace_get_pack(workspace, i);
    }
    return NULL;
}

bool bn_pack_depends_on(BnWorkspace *workspace, const BnPack *pack, const BnPack *other)
{
    /* Dependencies precede their dependants, so one reverse pass finds them all. */
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();
    for (int i = bn_workspace_get_pack_count(workspace) - 1; i >= 0; i--) {
        const BnPack *next = bn_workspace_get_pack(workspace, i);
        if (!next->manifest || (next != pack && !g_ptr_array_find(dependencies, next, NULL)))
            continue;
        BN_FOR_EACH_CHILD (depends, bn_pack_get_root(next), "depends")
            g_ptr_array_add(dependencies, (BnPack *)bn_dependency_find_pack(workspace, depends));
    }
    return g_ptr_array_find(dependencies, other, NULL);
}

static bool check_version(const BnNode *node, const char *attribute, BnProblems *problems)
{
    const char *version = bn_node_get(node, attribute);
    if (!version || g_regex_match_simple("^ *[0-9]{1,9}(\\.[0-9]{1,9})* *\\z", version, 0, 0))
        return true;
    bn_problems_add(problems, BN_ERROR, node, attribute,
                    _("%s: '%s' is not a version; use whole numbers joined by points, like 1.2.0"),
                    attribute, version);
    return false;
}

bool bn_manifest_check(const BnNode *root, BnProblems *problems)
{
    bool is_valid = bn_element_read(bn_element_get(BN_ELEMENT_PACK), root, NULL, NULL, problems);
    is_valid &= check_version(root, "version", problems);
    BN_FOR_EACH_CHILD (depends, root, "depends") {
        is_valid &=
            bn_element_read(bn_element_get(BN_ELEMENT_DEPENDS), depends, NULL, NULL, problems);
        is_valid &= check_version(depends, "min", problems);
        is_valid &= check_version(depends, "below", problems);
    }
    return is_valid;
}

/* Parses one component and advances `*version`. Returns 0 at the end, so that 1.2 equals 1.2.0. */
static guint64 parse_version_component(const char **version)
{
    char *end;
    const guint64 part = g_ascii_strtoull(*version, &end, 10);
    *version = *end == '.' ? end + 1 : "";
    return part;
}

bool bn_version_is_older(const char *a, const char *b)
{
    while (*a || *b) {
        const guint64 left = parse_version_component(&a);
        const guint64 right = parse_version_component(&b);
        if (left != right)
            return left < right;
    }
    return false;
}

bool bn_dependency_accepts(const BnNode *depends, const BnNode *manifest)
{
    const char *version = bn_node_get(manifest, "version");
    const char *min = bn_node_get(depends, "min");
    const char *below = bn_node_get(depends, "below");
    version = version ? version : "";
    return !(min && bn_version_is_older(version, min)) &&
           (!below || bn_version_is_older(version, below));
}

void bn_dependency_check(const BnNode *depends, const BnPack *found, BnProblems *problems)
{
    const char *id = bn_node_get(depends, "pack");
    if (!found) {
        bn_problems_add(problems, BN_ERROR, depends, "pack",
                        _("the pack '%s' was not found; install it, put it beside this one, or "
                          "name its directory with --pack-path"),
                        id);
    } else if (!bn_dependency_accepts(depends, bn_pack_get_root(found))) {
        bn_problems_add(problems, BN_ERROR, depends, "pack",
                        _("the pack '%s' in %s is version %s, outside the range asked for; get "
                          "another version, or widen 'min' and 'below'"),
                        id, found->directory, get_manifest_attribute(found, "version"));
    }
}

bool bn_pack_has_file(BnWorkspace *workspace, const BnPack *pack, const char *relative)
{
    g_autofree char *path = g_build_filename(pack->directory, relative, NULL);
    return bn_workspace_exists(workspace, path);
}

const BnPack *bn_pack_find_overridden_dependency(BnWorkspace *workspace, const BnPack *pack,
                                                 const char *relative)
{
    for (int i = bn_workspace_get_pack_count(workspace) - 1; i >= 0; i--) {
        const BnPack *other = bn_workspace_get_pack(workspace, i);
        if (other != pack && bn_pack_has_file(workspace, other, relative) &&
            bn_pack_depends_on(workspace, pack, other))
            return other;
    }
    return NULL;
}
