#pragma once

#include "model/document/document.h"

/* Returns a new <file> for a <saved>, with `name` as its path. Takes ownership of `content`. */
BnNode *bn_saved_file_node_new(const char *name, BnNode *content);
