#include "suites.h"

#include "support/support.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_balance_tests();
    add_check_tests();
    add_render_tests();
    add_verify_tests();
    return g_test_run();
}
