/* The state that later directories retain for each workspace. Only the file named beside a member
 * uses it, and creates it on first use. The workspace frees all members. */
#pragma once

#include "model/document/cache-slot.h"

#include <glib.h>

typedef struct {
    BN_CACHE_SLOT(struct BnCatalogueCache) catalogue;       /* model/stats/catalogue.c */
    BN_CACHE_SLOT(struct BnImageCache) images;              /* model/map/image.c */
    BN_CACHE_SLOT(struct BnArt) art;                        /* render/common/art.c */
    BN_CACHE_SLOT(struct BnDirectoryHandle) pack_directory; /* io/pack/pack-location.c */
    GHashTable *placeholder_tilesets; /* model/map/tileset.c: path to BnTileset. */
    GHashTable *terrain_builders;     /* model/scene/compile.c: map path to BnTerrainBuilder. */
    GKeyFile *draft_origin;           /* io/editing/draft-recovery.c */
} BnWorkspaceCaches;
