#include "model/ship/plating.h"

#include "model/document/number.h"

/* A grid cell holds this plus its armour's index, or 0 where no plate covers it. */
#define FIRST_ARMOUR 2

struct BnPlating {
    BnDesign *design;
    BnGrid *cells;
    GTree *rows; /* The rows that bn_plating_set() changed. */
    int left;
    int right;
};

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void store_cell(BnPlating *plating, int x, int y, int armour)
{
    const bool is_default = armour == plating->design->blueprint.armour;
    bn_grid_set(plating->cells, x, y, is_default ? 0 : FIRST_ARMOUR + armour);
    plating->left = MIN(plating->left, x);
    plating->right = MAX(plating->right, x);
}

BnPlating *bn_plating_new(BnDesign *design)
{
    BnPlating *plating = g_new(BnPlating, 1);
    *plating = (BnPlating){bn_design_ref(design), bn_grid_new(), g_tree_new(compare_rows), G_MAXINT,
                           G_MININT};
    for (int i = 0; i < design->blueprint.plate_count; i++) {
        const BnPlate *plate = &design->blueprint.plates[i];
        for (int x = plate->x; x < plate->x + plate->width; x++)
            store_cell(plating, x, plate->y, plate->armour);
    }
    return plating;
}

void bn_plating_free(BnPlating *plating)
{
    g_tree_unref(plating->rows);
    bn_grid_free(plating->cells);
    bn_design_unref(plating->design);
    g_free(plating);
}

int bn_plating_get(const BnPlating *plating, int x, int y)
{
    const uint32_t cell = bn_grid_get(plating->cells, x, y);
    return cell ? (int)cell - FIRST_ARMOUR : plating->design->blueprint.armour;
}

void bn_plating_set(BnPlating *plating, int x, int y, int armour)
{
    if (bn_plating_get(plating, x, y) == armour)
        return;
    store_cell(plating, x, y, armour);
    g_tree_insert(plating->rows, GINT_TO_POINTER(y), NULL);
}

BnNode *bn_plate_to_node(const BnDesign *design, const BnPlate *plate)
{
    const BnRecord *armour =
        bn_catalogue_get_record(design->catalogue, BN_KIND_ARMOUR, plate->armour);
    return bn_node_new_element(
        "plate", "armour", armour ? armour->id : NULL, "x", bn_number_format(plate->x).text, "y",
        bn_number_format(plate->y).text, "width", bn_number_format(plate->width).text, NULL);
}

static void store_run(const BnDesign *design, const BnPlate *run, GHashTable *retained,
                      BnHistory *history)
{
    for (int i = 0; i < design->blueprint.plate_count; i++) {
        if (memcmp(&design->blueprint.plates[i], run, sizeof *run) == 0) {
            g_hash_table_add(retained, design->plates->pdata[i]);
            return;
        }
    }
    BnNode *root = bn_document_get_root(design->document);
    bn_edit_insert(history, root, bn_node_find_insertion_point(root, "plate"),
                   bn_plate_to_node(design, run));
}

void bn_plating_store(const BnPlating *plating, BnHistory *history)
{
    const BnDesign *design = plating->design;
    g_autoptr(GHashTable) retained = g_hash_table_new(NULL, NULL);
    for (GTreeNode *row = g_tree_node_first(plating->rows); row; row = g_tree_node_next(row)) {
        const int y = GPOINTER_TO_INT(g_tree_node_key(row));
        for (int x = plating->left; x <= plating->right;) {
            BnPlate run = {.armour = bn_plating_get(plating, x, y), .x = x, .y = y, .width = 1};
            while (x + run.width <= plating->right && run.width < BN_MAX_SHIP_SIZE &&
                   bn_plating_get(plating, x + run.width, y) == run.armour)
                run.width++;
            if (run.armour != design->blueprint.armour)
                store_run(design, &run, retained, history);
            x += run.width;
        }
    }
    for (int i = 0; i < design->blueprint.plate_count; i++) {
        if (g_tree_lookup_node(plating->rows, GINT_TO_POINTER(design->blueprint.plates[i].y)) &&
            !g_hash_table_contains(retained, design->plates->pdata[i]))
            bn_edit_remove(history, design->plates->pdata[i]);
    }
}
