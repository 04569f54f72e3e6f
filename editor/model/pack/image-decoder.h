/* The interface to the image libraries, which `io` implements. Measuring, `check` and drawing all
 * go through it, so they cannot disagree about a file. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The maximum pixel count (8192 by 8192) and side length (Cairo's) of a decoded image. */
#define BN_IMAGE_MAX_PIXELS (1 << 26)
#define BN_IMAGE_MAX_SIDE 32767
/* The CPU time limit of one request: a base, plus one second per BN_IMAGE_PIXELS_PER_SECOND. */
#define BN_IMAGE_TIMEOUT_SECONDS 2
#define BN_IMAGE_PIXELS_PER_SECOND (1 << 23)

typedef enum {
    BN_IMAGE_MEASURE,  /* Reads only as much as gives the size. */
    BN_IMAGE_VALIDATE, /* Decodes, and discards the pixels. */
    BN_IMAGE_DECODE,
} BnImageOperation;

/* Has no padding, so that it can be compared and sent as bytes. */
typedef struct {
    BnImageOperation operation;
    int32_t width; /* The size to scale to; 0 for the image's own. Validation scales only SVG. */
    int32_t height;
    uint32_t current_colour; /* ARGB of an SVG's `currentColor`; 0 for the file's own. */
    uint32_t transparent;    /* The opaque ARGB colour to make clear, or 0. */
} BnImageRequest;

typedef enum {
    BN_IMAGE_OK,
    BN_IMAGE_PENDING,
    BN_IMAGE_INVALID,
    BN_IMAGE_TRUNCATED,
    BN_IMAGE_TOO_LARGE,
    BN_IMAGE_TIMEOUT,
    BN_IMAGE_DECODER_FAILED,
} BnImageStatus;

typedef struct {
    BnImageStatus status;
    bool is_vector;
    double width; /* Of `pixels` where there are any; else the image's own. */
    double height;
    GBytes *pixels; /* Premultiplied ARGB32 rows with no padding, for BN_IMAGE_DECODE. */
    char *detail;   /* The library's error message, or NULL. */
} BnImageResult;

/* Takes `result`. */
typedef void (*BnImageCallback)(BnImageResult *result, gpointer data);

typedef struct {
    /* Returns the result, or NULL where the request continues in the background. Only then is
     * `callback` called, from the default main context. */
    BnImageResult *(*run)(GBytes *bytes, const BnImageRequest *request, BnImageCallback callback,
                          gpointer data);
    /* Whether `run` now always returns a result. */
    bool (*is_blocking)(void);
} BnImageDecoder;

/* Frees `result` with its pixels and detail. */
void bn_image_result_free(BnImageResult *result);
