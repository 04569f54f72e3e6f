#include "suites.h"
#include "support/support.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_pack_tests();
    add_scene_tests();
    add_intent_tests();
    return g_test_run();
}
