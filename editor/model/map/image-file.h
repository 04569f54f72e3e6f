/* The content of one image file, and a cache of its decoding results. In the window a slow request
 * returns BN_IMAGE_PENDING, and signal "decoded" is emitted when it should be repeated. */
#pragma once

#include "model/pack/image-decoder.h"

#include <glib-object.h>

#define BN_TYPE_IMAGE_FILE (bn_image_file_get_type())
G_DECLARE_FINAL_TYPE(BnImageFile, bn_image_file, BN, IMAGE_FILE, GObject)

/* Returns a new file that holds a reference to `bytes`. `decoder` must outlive it. */
BnImageFile *bn_image_file_new(const BnImageDecoder *decoder, GBytes *bytes);

/* The results below are never NULL, and belong to `self`. */

/* Returns the width and height of the image, without decoding its pixels. */
const BnImageResult *bn_image_file_measure(BnImageFile *self);
/* Runs a BN_IMAGE_VALIDATE or BN_IMAGE_DECODE `request`. A failure makes the file unusable: every
 * later request returns it. */
const BnImageResult *bn_image_file_request(BnImageFile *self, BnImageRequest request);
/* Runs a BN_IMAGE_DECODE `request` for which the caller has a fallback, and does not cache it. The
 * caller owns the pixels. NULL while it is pending, and after any such request has failed. */
GBytes *bn_image_file_try_decode(BnImageFile *self, BnImageRequest request);
/* The failure that made the file unusable so far, or NULL. */
const BnImageResult *bn_image_file_get_failure(BnImageFile *self);

/* The error message for a failed `result` of the file called `name`. The caller frees it. */
char *bn_image_describe_failure(const BnImageResult *result, const char *name);
