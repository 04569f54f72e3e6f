#include "suites.h"

#include "support/support.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_battle_renderer_tests();
    add_common_art_tests();
    add_common_images_tests();
    add_map_renderer_tests();
    return g_test_run();
}
