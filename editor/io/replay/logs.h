/* A battle's events as JSON Lines, and its units as CSV, a tick at a time. */
#pragma once

#include "ballonet/battle.h"
#include "model/scene/compile.h"

#define BN_TRACE_HEADER "tick,id,kind,type,side,x,y,vx,vy,hp,state\n"

/* Stores each unit's position at the previous tick, to compute its actual velocity. */
typedef struct BnTracer BnTracer;

BnTracer *bn_tracer_new(void);
void bn_tracer_free(BnTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTracer, bn_tracer_free)

/* Appends a line for each event of the battle's last step. */
void bn_log_events(GString *out, const BnCompiled *scene, const BnBattle *battle);
/* Appends a row for each living unit. Call it for consecutive ticks with the same `tracer`. */
void bn_log_trace(GString *out, BnTracer *tracer, const BnCompiled *scene, const BnBattle *battle);
