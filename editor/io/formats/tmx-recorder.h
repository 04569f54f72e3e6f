/* Builds the BnCellSource of each <data> and <chunk> while tmx-reader.c decodes them. */
#pragma once

#include "model/map/cell-source.h"

/* The properties of the text of one element, set by decoding. */
typedef struct {
    bool is_irregular; /* Whether it has padding that no BnCellLayout describes. */
    BnCellSyntax syntax;
    const char *row_gap; /* For CSV; points into the text. */
    size_t row_gap_length;
    size_t base64_length; /* For base64, the length that encoding its bytes again gives. */
} BnCellText;

typedef struct BnCellRecorder BnCellRecorder;

BnCellRecorder *bn_cell_recorder_new(void);
void bn_cell_recorder_free(BnCellRecorder *recorder);

/* Call before a <tile> is removed from the tree. `inner_text` is the text inside it. */
void bn_cell_recorder_add_tile(BnCellRecorder *recorder, BnNode *tile, const GString *inner_text);
/* Call at the end tag of `element`, before its text nodes are removed. `trailing_text` follows its
 * last child. */
void bn_cell_recorder_add_children(BnCellRecorder *recorder, const BnNode *element,
                                   const GString *trailing_text);
/* Attaches the source to `element`. `text` is all of its text, and `compressed` may be NULL. */
void bn_cell_recorder_end_element(BnCellRecorder *recorder, BnNode *element, const GString *text,
                                  const BnCellText *text_info, GBytes *compressed);
/* Call once every layer has been decoded. */
void bn_cell_recorder_snapshot_cells(BnCellRecorder *recorder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCellRecorder, bn_cell_recorder_free)
