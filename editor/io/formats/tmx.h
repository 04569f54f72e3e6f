/* XML as in io/formats/xml.h, except that the tiles of a layer are decoded into the `cells` of its
 * <data> element. A <chunk> remains as an empty element. */
#pragma once

#include "model/document/problems.h"

/* Returns a new BN_NODE_TOP, or NULL with an error at `path`. */
BnNode *bn_tmx_read(GBytes *bytes, const char *path, BnProblems *problems);
/* Returns new bytes, with each layer in the encoding of its <data>. Unchanged cells keep the bytes
 * that were read. */
GBytes *bn_tmx_write(const BnNode *node);
