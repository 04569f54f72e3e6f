#include "suites.h"

#include "support/support.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_editing_drafts_tests();
    add_editing_watch_tests();
    add_formats_large_files_tests();
    add_formats_released_tests();
    add_formats_tmx_tests();
    add_formats_xml_tests();
    add_pack_save_tests();
    add_pack_transfer_tests();
    add_pack_zip_tests();
    add_replay_determinism_tests();
    add_replay_saved_scene_tests();
    add_storage_file_batch_tests();
    add_tables_delimited_tests();
    add_tables_xlsx_tests();
    return g_test_run();
}
