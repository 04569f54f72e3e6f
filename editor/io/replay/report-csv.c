#include "io/replay/report-csv.h"

#include "io/tables/csv-cell.h"
#include "model/document/number.h"

#define CSV_DECIMALS 2

GBytes *bn_report_to_csv(const GArray *rows, const BnCompiled *scene)
{
    static const char *const kinds[] = {"ship", "module", "troop"};
    GString *out =
        g_string_new("side,kind,ship,type,name,count,losses,damage_dealt,damage_taken,sorties,"
                     "idle_crew,idle_ammunition,idle_coal,idle_power\n");
    for (guint i = 0; i < rows->len; i++) {
        const BnReportRow *row = &g_array_index(rows, BnReportRow, i);
        bn_csv_append_text(out, row->side == BN_NONE ? "" : scene->sides[row->side].id);
        g_string_append_printf(out, ",%s,%s,", kinds[row->kind],
                               row->ship ? bn_number_format((double)row->ship).text : "");
        bn_csv_append_text(out, row->type);
        g_string_append_c(out, ',');
        bn_csv_append_text(out, row->name);
        bn_csv_append_number(out, row->totals.count, CSV_DECIMALS);
        bn_csv_append_number(out, row->totals.losses, CSV_DECIMALS);
        bn_csv_append_number(out, row->totals.dealt, CSV_DECIMALS);
        bn_csv_append_number(out, row->totals.taken, CSV_DECIMALS);
        bn_csv_append_number(out, row->totals.sorties, CSV_DECIMALS);
        for (BnIdle idle = BN_IDLE_CREW; idle < BN_IDLE_COUNT; idle++)
            bn_csv_append_number(out, (double)row->totals.idle_ticks[idle] / BN_TICKS_PER_SECOND,
                                 CSV_DECIMALS);
        g_string_append_c(out, '\n');
    }
    return g_string_free_to_bytes(out);
}
