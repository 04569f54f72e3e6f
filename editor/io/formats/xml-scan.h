/* Validates a large XML file in bounded memory, before it is read whole. */
#pragma once

#include "model/document/problems.h"

/* In one file, without the tile data of a map or the base64 images of a saved scene. A file up to
 * this size needs no scan. */
#define BN_XML_MAX_MARKUP_BYTES ((goffset)64 << 20)

/* Returns false, with an error, for a larger file that is not well formed or is over that limit.
 * A file that cannot be opened is left for its reader to report. */
bool bn_xml_scan_large_file(const char *path, BnProblems *problems);
/* As bn_xml_scan_large_file(), but scans any file of more than `size_threshold` bytes. */
bool bn_xml_scan_file(const char *path, goffset size_threshold, BnProblems *problems);
