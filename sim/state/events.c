#include "state/events.h"

#include "core/allocate.h"

#include <assert.h>

#define EVENT_NAME(kind, name, ...) [kind] = (name),
const char *const bn_event_names[] = {BN_EVENT_KINDS(EVENT_NAME) NULL};

#define EVENT_DESCRIPTOR(kind, ...) [kind] = {__VA_ARGS__},
static const BnEventDescriptor descriptors[] = {BN_EVENT_KINDS(EVENT_DESCRIPTOR)};

const BnEventDescriptor *bn_event_get_descriptor(BnEventKind kind)
{
    assert((unsigned)kind < BN_EVENT_KIND_COUNT);
    return &descriptors[kind];
}

const char *bn_event_get_label(BnEventKind kind)
{
    return bn_event_get_descriptor(kind)->label;
}

BnEvent *bn_emit_event(BnBattle *battle, BnEventKind kind, BnRef source, BnRef target,
                       BnPoint position)
{
    if (battle->event_count == battle->capacity.events)
        BN_RESERVE(battle->events, battle->capacity.events, battle->event_count + 1);
    BnEvent *event = &battle->events[battle->event_count++];
    *event = (BnEvent){
        .tick = battle->counters.tick,
        .kind = kind,
        .source = source,
        .target = target,
        .source_id = bn_ref_get_id(battle, source),
        .target_id = bn_ref_get_id(battle, target),
        .position = position,
        .detail = BN_NONE,
    };
    return event;
}
