#include "model/schema/kinds.h"

#include <glib/gi18n.h>

static const char *const kind_names[][2] = {
    [BN_KIND_MODULE] = {"module", "modules"}, [BN_KIND_WEAPON] = {"weapon", "weapons"},
    [BN_KIND_ARMOUR] = {"armour", "armour"},  [BN_KIND_TROOP] = {"troop", "troops"},
    [BN_KIND_EFFECT] = {"effect", "effects"}, [BN_KIND_BLUEPRINT] = {"ship", "ships"},
};

const char *bn_kind_get_name(BnKind kind)
{
    return kind_names[kind][0];
}

const char *bn_kind_get_plural(BnKind kind)
{
    return kind_names[kind][1];
}

const char *bn_kind_get_label(BnKind kind)
{
    static const char *const labels[] = {
        [BN_KIND_MODULE] = N_("Modules"),      [BN_KIND_WEAPON] = N_("Weapons"),
        [BN_KIND_ARMOUR] = N_("Armour"),       [BN_KIND_TROOP] = N_("Troops"),
        [BN_KIND_EFFECT] = N_("Tile Effects"), [BN_KIND_BLUEPRINT] = N_("Ships"),
    };
    return _(labels[kind]);
}

BnKind bn_stat_kind_find_by_name(const char *name)
{
    BnKind kind = 0;
    while (kind < BN_STAT_KIND_COUNT && g_strcmp0(name, bn_kind_get_name(kind)) != 0)
        kind++;
    return kind;
}
