#pragma once

void add_battle_renderer_tests(void);
void add_common_art_tests(void);
void add_common_images_tests(void);
void add_map_renderer_tests(void);
