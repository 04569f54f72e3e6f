#pragma once

void add_editing_drafts_tests(void);
void add_editing_watch_tests(void);
void add_formats_large_files_tests(void);
void add_formats_released_tests(void);
void add_formats_tmx_tests(void);
void add_formats_xml_tests(void);
void add_pack_save_tests(void);
void add_pack_transfer_tests(void);
void add_pack_zip_tests(void);
void add_replay_determinism_tests(void);
void add_replay_saved_scene_tests(void);
void add_storage_file_batch_tests(void);
void add_tables_delimited_tests(void);
void add_tables_xlsx_tests(void);
