/* The preconditions of a timeline. */
#include "suites.h"

#include "ballonet/timeline.h"

static void test_seeking_empty_timeline_aborts(void)
{
    if (g_test_subprocess()) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        bn_fixture_run_until(fixture, 0);
        bn_timeline_seek(bn_timeline_new(BN_TIMELINE_BUDGET), fixture->battle, 0);
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_failed();
    g_test_trap_assert_stderr("*timeline->count > 0*");
}

void add_battle_timeline_tests(void)
{
    BN_ADD_TEST(test_seeking_empty_timeline_aborts);
}
