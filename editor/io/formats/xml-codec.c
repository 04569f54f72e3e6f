/* Our own documents and Tiled's share one XML codec, because a saved scene embeds maps. */
#include "io/formats/format.h"
#include "io/formats/tmx.h"
#include "io/formats/xml-scan.h"

const BnCodec bn_xml_codec = {bn_tmx_read, bn_tmx_write, bn_xml_scan_large_file};
