#include "suites.h"

#include "support/window.h"

int main(int argc, char **argv)
{
    bn_drive_init(&argc, &argv);
    add_analysis_panel_tests();
    add_app_accessibility_tests();
    add_app_conflicts_tests();
    add_app_layout_tests();
    add_app_recovery_tests();
    add_app_saving_tests();
    add_balance_lab_tests();
    add_battle_orders_tests();
    add_battle_pane_tests();
    add_map_editor_tests();
    add_pack_editor_tests();
    add_pack_references_tests();
    add_ship_editor_tests();
    add_stats_editor_tests();
    add_tileset_images_tests();
    return g_test_run();
}
