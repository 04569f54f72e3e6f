/* The decoder processes. Neither librsvg nor GdkPixbuf can be interrupted, so they run in a child
 * that a timer ends, and a crash there loses no edits. Any thread may call these functions. */
#pragma once

#include "model/pack/image-decoder.h"

#include <time.h>

typedef struct BnImageProcess BnImageProcess;

/* An idle process, or a new one. One that cannot start fails its request. */
BnImageProcess *bn_image_process_acquire(void);
/* Retains `process` for the next request, or frees it where it has ended. */
void bn_image_process_release(BnImageProcess *process);

/* Waits for the result, which the caller owns. */
BnImageResult *bn_image_process_run(BnImageProcess *process, GBytes *bytes,
                                    const BnImageRequest *request);
/* The clock of the CPU time that `process` has used. It cannot be read once that has ended. */
clockid_t bn_image_process_get_clock(const BnImageProcess *process);
