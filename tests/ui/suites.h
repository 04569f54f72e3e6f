#pragma once

void add_analysis_panel_tests(void);
void add_app_accessibility_tests(void);
void add_app_conflicts_tests(void);
void add_app_layout_tests(void);
void add_app_recovery_tests(void);
void add_app_saving_tests(void);
void add_balance_lab_tests(void);
void add_battle_orders_tests(void);
void add_battle_pane_tests(void);
void add_map_editor_tests(void);
void add_pack_editor_tests(void);
void add_pack_references_tests(void);
void add_ship_editor_tests(void);
void add_stats_editor_tests(void);
void add_tileset_images_tests(void);
