/* The event table. */
#include "suites.h"

static void test_every_event_has_unique_name_and_label(void)
{
    for (BnEventKind kind = 0; kind < BN_EVENT_KIND_COUNT; kind++) {
        const BnEventDescriptor *descriptor = bn_event_get_descriptor(kind);
        g_assert_cmpstr(descriptor->name, ==, bn_event_names[kind]);
        g_assert_nonnull(descriptor->label);
        g_assert_false(g_strv_contains(bn_event_names + kind + 1, descriptor->name));
        if (descriptor->sentence)
            g_assert_true(
                g_regex_match_simple("^[^%]*%s[^%]*%s[^%]*$", descriptor->sentence, 0, 0));
    }
    g_assert_null(bn_event_names[BN_EVENT_KIND_COUNT]);
}

void add_state_events_tests(void)
{
    BN_ADD_TEST(test_every_event_has_unique_name_and_label);
}
