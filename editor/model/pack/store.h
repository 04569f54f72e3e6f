/* The file access interface of a workspace. `io` implements it for directories and containers. A
 * file in a zip or a saved scene has the container's path as its directory. */
#pragma once

#include "model/document/document.h"
#include "model/document/problems.h"
#include "model/pack/image-decoder.h"

typedef struct BnStore BnStore;

/* Paths are absolute and canonical. */
struct BnStore {
    GBytes *(*read)(BnStore *store, const char *path, GError **error);
    /* Rejects a file on disk that exceeds `max_size` bytes, without reading it. */
    GBytes *(*read_limited)(BnStore *store, const char *path, goffset max_size, GError **error);
    bool (*exists)(BnStore *store, const char *path);
    /* Adds the path of every file below `directory`, in any order. */
    void (*list)(BnStore *store, const char *directory, GPtrArray *paths);
    /* Returns a new document, or NULL with at least one error in `problems`. */
    BnDocument *(*load)(BnStore *store, const char *path, BnProblems *problems);
    void (*free)(BnStore *store);
    /* Returns a new workspace whose pack is the saved scene `scene`, unsaved edits included. */
    struct _BnWorkspace *(*open_saved_scene)(BnDocument *scene, BnProblems *problems);
    const BnImageDecoder *image_decoder;
};
