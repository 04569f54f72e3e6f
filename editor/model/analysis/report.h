/* The battle report: damage, sorties, losses and idle time by side, ship and type. */
#pragma once

#include "model/playback/run.h"

typedef struct {
    double dealt; /* Damage, to other sides only. */
    double taken;
    int sorties;
    int count;
    int losses; /* Ships defeated, modules destroyed or fallen, or troops dead. */
    int64_t idle_ticks[BN_IDLE_COUNT];
} BnReportTotals;

typedef enum { BN_REPORT_SHIP, BN_REPORT_MODULE, BN_REPORT_TROOP } BnReportRowKind;

/* A ship, its modules of one type, or a side's troops of one type. The texts are the scene's. */
typedef struct {
    BnReportRowKind kind;
    int side;      /* Or BN_NONE. */
    BnUnitId ship; /* 0 for troops. */
    const char *type;
    const char *name;
    BnReportTotals totals;
} BnReportRow;

/* Accumulates events, so that a report needs no stored run. */
typedef struct BnReport BnReport;

BnReport *bn_report_new(void);
void bn_report_free(BnReport *report);
/* Adds `count` events. `battle` must be at the tick of the last of them, or later. */
void bn_report_add(BnReport *report, const BnBattle *battle, const BnEvent *events, int count);

/* Returns a new array of BnReportRow. For each side it has each ship followed by its modules, and
 * then the troops. */
GArray *bn_report_list_rows(BnReport *report, const BnCompiled *scene, const BnBattle *battle);
/* Returns a new array of BnReportRow for the published ticks of `run`. */
GArray *bn_run_create_report(const BnRun *run);

/* Returns the sum of the rows of `side` that have `kind`. */
BnReportTotals bn_report_sum_rows(const GArray *rows, int side, BnReportRowKind kind);

typedef enum {
    BN_TOTAL_SHIPS_LOST,
    BN_TOTAL_MODULES_LOST,
    BN_TOTAL_TROOPS_LOST,
    BN_TOTAL_DEALT,
    BN_TOTAL_TAKEN,
    BN_TOTAL_COUNT
} BnTotal;

/* Returns a total of the side with `id`, since an edit may change a side's index. NaN if there is
 * no such side, or `rows` is NULL. */
double bn_report_get_side_total(const GArray *rows, const BnCompiled *scene, const char *id,
                                BnTotal total);
/* Returns the index of the side with `id`, or BN_NONE. */
int bn_scene_find_side(const BnCompiled *scene, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnReport, bn_report_free)
