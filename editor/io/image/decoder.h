/* The image decoder of every store. It belongs to the main thread. */
#pragma once

#include "model/pack/image-decoder.h"

extern const BnImageDecoder bn_image_decoder;

/* It starts as blocking: each request waits for its result. Otherwise slow requests continue in the
 * background, which needs a main loop. Returns the previous setting. */
bool bn_image_decoder_set_blocking(bool blocking);
/* Starts a decoder process now, so that it has loaded its libraries by the first request. */
void bn_image_decoder_preload(void);
