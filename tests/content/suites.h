#pragma once

void add_pack_tests(void);
void add_scene_tests(void);
void add_intent_tests(void);
