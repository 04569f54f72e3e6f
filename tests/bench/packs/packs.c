/* A pack of 5,000 records and 500 ships against a tenth of it, checked and in the window. */
#include "support/timing.h"
#include "support/window.h"

#include "model/schema/elements.h"
#include "model/stats/edits.h"

#include <stdio.h>

#define RECORD_COUNT 5000
#define SHIP_COUNT 500
#define SHIP_MODULES 60
#define RUN_COUNT 5
#define SCROLLED_PAGES 60

typedef enum { CHECK, OPEN, EDIT, SCROLL, MEASURE_COUNT } Measure;

static double milliseconds[2][MEASURE_COUNT];

static void write_large_pack(int records, int ships)
{
    bn_test_write_pack("pack", "1", "");
    g_autoptr(GString) text = g_string_new("<stats format='1'>\n");
    for (int i = 0; i < records / 5; i++) {
        g_string_append_printf(
            text, "<weapon id='gun-%d' name='Gun %d' range='%d' piercing='9' reload='2'/>\n", i, i,
            20 + i % 50);
        g_string_append_printf(text,
                               "<troop id='hand-%d' name='Hand %d' works='true' health='%d'/>\n", i,
                               i, 5 + i % 9);
        g_string_append_printf(
            text, "<module id='room-%d' name='Room %d' ladders='0' lift='40' health='%d'/>\n", i, i,
            50 + i);
        g_string_append_printf(
            text,
            "<module id='helm-%d' parent='room-%d' bridge='true' thrust='9' houses='hand-%d'/>\n",
            i, i, i);
        g_string_append_printf(text, "<module id='turret-%d' parent='room-%d' weapon='gun-%d'/>\n",
                               i, i, i);
    }
    bn_test_write_file("pack/stats/all.xml", g_string_append(text, "</stats>")->str);
    for (int i = 0; i < ships; i++) {
        g_string_assign(text, "<ship format='1'>\n");
        for (int k = 0; k < SHIP_MODULES; k++)
            g_string_append_printf(text, "<module id='%d' type='%s-%d' x='%d' y='%d'/>\n", k + 1,
                                   k == 0        ? "helm"
                                   : k % 10 == 9 ? "turret"
                                                 : "room",
                                   (i * 7 + k) % (records / 5), k % 10, k / 10);
        g_autofree char *path = g_strdup_printf("pack/ships/ship-%d.xml", i);
        bn_test_write_file(path, g_string_append(text, "</ship>")->str);
    }
}

/* Returns the CPU milliseconds since `start`, which exclude the wait for the display's refresh. */
static double draw_frame(gpointer widget, clock_t start)
{
    wait_for_paint(widget);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void measure_pack(gconstpointer large)
{
    double *result = milliseconds[large != NULL];
    memset(result, 0, sizeof milliseconds[0]);
    write_large_pack(large ? RECORD_COUNT : RECORD_COUNT / 10,
                     large ? SHIP_COUNT : SHIP_COUNT / 10);
    result[CHECK] = G_MAXDOUBLE;
    for (int i = 0; i < RUN_COUNT; i++) {
        const int64_t start = g_get_monotonic_time();
        g_assert_cmpint(bn_test_run_cli("check", "pack", NULL).status, ==, 0);
        result[CHECK] = MIN(result[CHECK], get_milliseconds_since(start));
    }

    const int64_t start = g_get_monotonic_time();
    BnWindow *window = bn_drive_open_window("pack/stats/all.xml");
    result[OPEN] = get_milliseconds_since(start);

    GtkWidget *table = bn_drive_wait_for_widget("Stat table");
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(table));
    for (int i = 0; i < SCROLLED_PAGES; i++) {
        const clock_t before = clock();
        gtk_adjustment_set_value(adjustment,
                                 gtk_adjustment_get_upper(adjustment) * (i + 1) / SCROLLED_PAGES);
        result[SCROLL] += draw_frame(table, before) / SCROLLED_PAGES;
    }
    const BnField *range = bn_table_find_field(bn_element_get_stats_table(BN_KIND_WEAPON), "range");
    for (int i = 0; i < RUN_COUNT; i++) {
        const clock_t before = clock();
        g_assert_null(bn_stat_enter_text(bn_window_get_workspace(window), BN_KIND_WEAPON,
                                         (const char *[]){"gun-0", NULL}, range, "+1"));
        result[EDIT] += draw_frame(table, before) / RUN_COUNT;
    }
}

int main(int argc, char **argv)
{
    static const char *const titles[] = {"check", "open to a drawn stat table",
                                         "change a stat and draw", "scroll a page and draw"};
    bn_drive_init(&argc, &argv);
    /* The first window loads fonts and icons. */
    g_test_add_data_func("/packs/warm-up", NULL, measure_pack);
    g_test_add_data_func("/packs/tenth", NULL, measure_pack);
    g_test_add_data_func("/packs/whole", argv, measure_pack);
    const int status = g_test_run();
    printf("%-28s %10s %10s %6s\n", "", "a tenth", "whole", "ratio");
    for (Measure i = 0; i < MEASURE_COUNT; i++)
        printf("%-28s %7.1f ms %7.1f ms %6.1f\n", titles[i], milliseconds[0][i], milliseconds[1][i],
               milliseconds[1][i] / milliseconds[0][i]);
    return status;
}
