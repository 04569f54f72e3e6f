/* Process initialisation, and the paths of the program's own files. */
#pragma once

/* Sets up the locale, translations and signals. */
void bn_program_init(void);

/* Returns the static directory of the bundled pack; the checkout's when run from a build directory.
 */
const char *bn_get_bundled_pack_path(void);
/* Returns the path of ballonet-image-decoder. The caller frees it. */
char *bn_get_image_decoder_path(void);
