/* The battle fixture as a pack on disk. It has its own stats, so that tuning the bundled pack
 * cannot break a test. */
#pragma once

#include "model/playback/run.h"
#include "support/support.h"

/* Writes the pack "fixture" and its scene "fixture/scenes/main.xml", with `extra` before the
 * scene's end tag. Red's tower 1 destroys blue's shed 5 in about 10 s. Red's roost 2 launches an
 * unarmed kite, and its shed 3 and walker 4 are idle. Returns the scene's path. */
const char *bn_fixture_write_pack(const char *extra);
/* Returns the descendant of `parent` with `name` and `id`, or NULL. */
BnNode *find_element(BnNode *parent, const char *name, const char *id);

typedef struct {
    BnWorkspace *workspace;
    BnDocument *scene;
    BnCompiled *compiled;
} BnPackFixture;

/* Opens and compiles the scene at the absolute `path`, and asserts that there is no problem. */
BnPackFixture bn_fixture_open_scene(const char *path);
void bn_pack_fixture_clear(BnPackFixture *fixture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnPackFixture, bn_pack_fixture_clear)

/* Returns the hash of the current state of `battle`. */
uint64_t get_battle_hash(const BnBattle *battle);
/* Returns the hash at `tick`, by stepping a new battle from tick 0 without keyframes. */
uint64_t compute_hash_at_tick(const BnCompiled *scene, int tick);
