#include "suites.h"

#include "support/support.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_analysis_shrink_tests();
    add_document_spelling_tests();
    add_document_document_kinds_tests();
    add_map_cell_source_tests();
    add_map_compatibility_tests();
    add_map_edits_tests();
    add_map_ids_tests();
    add_map_object_tools_tests();
    add_map_terrain_tests();
    add_map_tile_tools_tests();
    add_map_tileset_remap_tests();
    add_map_undo_tests();
    add_pack_references_tests();
    add_pack_workspace_tests();
    add_playback_playback_tests();
    add_playback_run_tests();
    add_scene_session_tests();
    add_schema_record_list_tests();
    add_schema_schemas_tests();
    add_ship_edits_tests();
    add_ship_ids_tests();
    add_ship_session_tests();
    add_stats_catalogue_tests();
    return g_test_run();
}
