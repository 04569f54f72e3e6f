/* The geometry functions. */
#include "suites.h"

static void test_direction_matches_libm(void)
{
    for (int degrees = -720; degrees <= 720; degrees += 7) {
        assert_near(bn_make_direction((float)degrees).x, cos(degrees * G_PI / 180), 1e-6);
        assert_near(bn_make_direction((float)degrees).y, sin(degrees * G_PI / 180), 1e-6);
    }
}

void add_core_geometry_tests(void)
{
    BN_ADD_TEST(test_direction_matches_libm);
}
