/* The elements of a scene for testing and replay: expectations, notes, and the parts of a saved
 * scene. */
#pragma once

#include "ballonet/battle.h"
#include "model/document/node.h"

typedef enum {
    BN_EXPECT_WINS,
    BN_EXPECT_DRAW,
    BN_EXPECT_ALIVE,
    BN_EXPECT_DEAD,
    BN_EXPECT_WITHIN,
    BN_EXPECT_HAPPENS,
    BN_EXPECT_NEVER,
} BnExpectationKind;

/* The rows of bn_expect_table describe the members. */
typedef struct {
    BnExpectationKind kind;
    BnName side;
    BnUnitId unit;
    int32_t module;
    int32_t tick;
    float x;
    float y;
    float width;
    float height;
    BnEventKind event;
    BnUnitId source;
    BnUnitId target;
    int32_t from;
    int32_t by;
} BnExpectation;

/* The default of `by` in an <expect>, which is after the end of any battle. */
#define BN_LAST_TICK (24 * 60 * 60 * BN_TICKS_PER_SECOND)

typedef struct {
    int32_t tick;
    BnUnitId unit;
} BnNote;

/* In <scene>. A <note> holds its text. */
extern const BnTable bn_expect_table;
extern const BnTable bn_note_table;
extern const BnTable bn_view_table;
extern const BnTable bn_saved_table;
/* In <saved>. A <picture> holds a PNG in base64; a <file>, a document or an image in base64. The
 * records of <saved> and <checkpoint> are one int32_t: the rules' version, and the tick. */
extern const BnTable bn_checkpoint_table;
extern const BnTable bn_image_table;
extern const BnTable bn_file_table;

/* The attributes of a <checkpoint> that hold its hashes, by BnPart. */
extern const char *const bn_part_names[BN_PART_COUNT];

/* Returns the <saved> child if `scene` is the root of a saved scene, or else NULL. */
BnNode *bn_scene_get_saved_element(const BnNode *scene);
/* Returns the child of `scene` before which to insert a `name` element, or NULL to append. This
 * groups orders, expectations and notes before the embedded data of a saved scene. */
BnNode *bn_scene_find_insertion_point(const BnNode *scene, const char *name);

/* Returns a new <note> element that contains `text`. */
BnNode *bn_note_new(BnNote note, const char *text);
/* Returns the attributes of the <note> element `node`, with defaults for invalid ones. */
BnNote bn_note_read(const BnNode *node);
