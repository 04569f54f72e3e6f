#include "troop/dispatch.h"

#include "core/allocate.h"
#include "setup/ticks.h"
#include "state/hull-routes.h"
#include "state/job-assignment.h"
#include "troop/jobs.h"

/* In ascending priority. A worker's rank is the need that it is meeting. */
typedef enum {
    NEED_NONE,
    NEED_REPAIR,
    NEED_AMMUNITION,
    NEED_CREW,
    NEED_COAL,
    NEED_WATER,
    NEED_VITAL_CREW,
    NEED_COUNT,
} Need;

/* Greater than any rank. */
#define RANK_STRIDE 8
/* The fire intensity that each incoming load of water is expected to remove. */
#define FIRE_PER_LOAD 0.5F

typedef struct {
    BnBattle *battle;
    BnShip *ship;
    const BnHullModule *parts;
    BnModule *modules;
    /* The troops that are not fetching or fighting, by rank. Set to BN_NONE once assigned. */
    int32_t *workers;
    int32_t first[NEED_COUNT + 1]; /* The start index of each rank. */
    int32_t left[NEED_COUNT];
    bool exhausted[BN_SUPPLY_COUNT];
} Dispatch;

static Need get_crew_need(const BnHullModule *part)
{
    return part->roles & (BN_ROLE_BRIDGE | BN_ROLE_LIFT) ? NEED_VITAL_CREW : NEED_CREW;
}

/* A bit for each need that no worker is assigned to. Always inlined, because it runs for every
 * module in each dispatch. */
__attribute__((always_inline)) static inline uint32_t
get_module_needs(const BnHullModule *part, const BnModule *module, int32_t tick)
{
    const BnModuleStats *stats = part->stats;
    uint32_t needs = 0;
    if (module->state != BN_MODULE_STANDING || part->post == BN_NONE)
        return 0;
    if (module->internal->assigned_crew_count < stats->crew)
        needs |= 1U << get_crew_need(part);
    if (module->health < stats->health && module->internal->repairer_count == 0 &&
        module->fire == 0)
        needs |= 1U << NEED_REPAIR;
    if (module->fire > 0 &&
        module->fire > (float)module->internal->incoming_loads[BN_SUPPLY_WATER] * FIRE_PER_LOAD)
        needs |= 1U << NEED_WATER;
    if (stats->coal_time > 0) {
        int32_t load = bn_seconds_to_ticks(stats->coal_time);
        int32_t left = module->coal_until > tick ? module->coal_until - tick : 0;
        if (left + (module->internal->incoming_loads[BN_SUPPLY_COAL] + 1) * load <=
            stats->ready_loads * load)
            needs |= 1U << NEED_COAL;
    }
    if (part->weapon && part->weapon->shots_per_load > 0 &&
        module->gun.shots + (module->internal->incoming_loads[BN_SUPPLY_AMMUNITION] + 1) *
                                part->weapon->shots_per_load <=
            bn_gun_get_capacity(part))
        needs |= 1U << NEED_AMMUNITION;
    return needs;
}

static inline Need get_worker_rank(const Dispatch *dispatch, const BnTroop *troop)
{
    if (troop->state != BN_TROOP_INSIDE || troop->side != dispatch->ship->side ||
        !troop->stats->works || troop->helm != BN_HELM_CAPTAIN)
        return NEED_COUNT;
    switch (troop->job) {
    case BN_JOB_NONE:
        return NEED_NONE;
    case BN_JOB_REPAIR:
        return NEED_REPAIR;
    case BN_JOB_MAN:
        return get_crew_need(&dispatch->parts[troop->module]);
    default:
        return NEED_COUNT;
    }
}

static bool is_out_of_supply(const BnModule *module, Need need)
{
    return (need == NEED_AMMUNITION && module->idle == BN_IDLE_AMMUNITION) ||
           (need == NEED_COAL && module->idle == BN_IDLE_COAL);
}

/* Whether the troop may leave its post for a `need` of equal or lower priority. */
static bool can_leave_post(const Dispatch *dispatch, const BnTroop *troop, int32_t module,
                           Need need)
{
    /* Two partial crews are merged, and the crew of a module that is out of supplies fetch for
     * it. */
    if (need == NEED_CREW)
        return troop->module > module &&
               dispatch->modules[troop->module].internal->assigned_crew_count <
                   dispatch->parts[troop->module].stats->crew;
    return troop->module == module;
}

/* Removes and returns the nearest worker of `rank` that can meet `need`, or returns NULL. */
static BnTroop *take_worker(Dispatch *dispatch, Need rank, int32_t module, Need need, int32_t cell)
{
    const uint16_t *steps = NULL;
    int32_t *best = NULL;
    int32_t min = BN_UNREACHED;
    for (int32_t i = dispatch->first[rank]; i < dispatch->first[rank + 1]; i++) {
        const BnTroop *troop = bn_get_troop(dispatch->battle, dispatch->workers[i]);
        if (!troop || (need == NEED_REPAIR && troop->stats->repair == 0) ||
            (rank >= need && !can_leave_post(dispatch, troop, module, need)))
            continue;
        steps = steps
                    ? steps
                    : bn_get_step_field(dispatch->battle, dispatch->ship, BN_PASSAGE_INSIDE, cell);
        if (steps[troop->next_cell] < min) {
            best = &dispatch->workers[i];
            min = steps[troop->next_cell];
        }
    }
    if (!best)
        return NULL;
    BnTroop *worker = &dispatch->battle->troops[*best];
    *best = BN_NONE;
    dispatch->left[rank]--;
    return worker;
}

static void sort_workers(Dispatch *dispatch)
{
    BnBattle *battle = dispatch->battle;
    /* The second half holds each worker with its rank, until the counting sort into the first
     * half. */
    int32_t max = dispatch->ship->hull->troop_count;
    dispatch->workers = BN_RESERVE(battle->workers, battle->capacity.workers, 2 * max);
    int32_t *ranked = dispatch->workers + max;
    int32_t count = 0;
    BN_FOR_EACH_ABOARD (troop, battle, dispatch->ship) {
        Need rank = get_worker_rank(dispatch, troop);
        if (rank < NEED_COUNT && count < max) {
            ranked[count++] = (int32_t)(troop - battle->troops) * RANK_STRIDE + (int32_t)rank;
            dispatch->first[rank + 1]++;
        }
    }
    for (Need rank = NEED_NONE; rank < NEED_COUNT; rank++)
        dispatch->first[rank + 1] += dispatch->first[rank];
    for (int32_t i = 0; i < count; i++) {
        uint32_t rank = (uint32_t)ranked[i] % RANK_STRIDE;
        dispatch->workers[dispatch->first[rank] + dispatch->left[rank]++] = ranked[i] / RANK_STRIDE;
    }
}

/* The exclusive upper bound of the ranks that may be assigned to `need`; NEED_NONE if there are
 * none. */
static Need get_rank_limit(const Dispatch *dispatch, int32_t module, Need need)
{
    const BnModule *post = &dispatch->modules[module];
    if (post->internal->assigned_crew_count > 0 && need == NEED_CREW)
        return NEED_CREW + 1;
    if (post->internal->assigned_crew_count > 0 && is_out_of_supply(post, need))
        return NEED_COUNT;
    for (Need rank = NEED_NONE; rank < need; rank++) {
        if (dispatch->left[rank] > 0)
            return need;
    }
    return NEED_NONE;
}

/* The store with an unreserved load that has the shortest walk from `module`, or BN_NONE. */
static int32_t find_store(Dispatch *dispatch, int32_t module, BnSupply supply)
{
    const BnHull *hull = dispatch->ship->hull;
    int32_t best = BN_NONE;
    int32_t min = BN_UNREACHED;
    bool any = false;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnModule *store = &dispatch->modules[i];
        if (store->stock[supply] <= store->internal->reserved_loads[supply] ||
            store->state != BN_MODULE_STANDING)
            continue;
        any = true;
        int32_t steps = bn_get_step_count(dispatch->battle, dispatch->ship, BN_PASSAGE_INSIDE,
                                          dispatch->parts[module].post, dispatch->parts[i].post);
        if (steps < min) {
            best = i;
            min = steps;
        }
    }
    dispatch->exhausted[supply] = !any;
    return best;
}

/* Returns whether a worker was assigned. */
static bool assign_worker(Dispatch *dispatch, int32_t module, Need need)
{
    static const BnJob jobs[NEED_COUNT] = {
        [NEED_REPAIR] = BN_JOB_REPAIR, [NEED_AMMUNITION] = BN_JOB_FETCH,
        [NEED_CREW] = BN_JOB_MAN,      [NEED_COAL] = BN_JOB_FETCH,
        [NEED_WATER] = BN_JOB_FETCH,   [NEED_VITAL_CREW] = BN_JOB_MAN,
    };
    Need rank_limit = get_rank_limit(dispatch, module, need);
    if (rank_limit == NEED_NONE)
        return false;

    BnSupply supply = need == NEED_WATER  ? BN_SUPPLY_WATER
                      : need == NEED_COAL ? BN_SUPPLY_COAL
                                          : BN_SUPPLY_AMMUNITION;
    int32_t store = BN_NONE;
    if (jobs[need] == BN_JOB_FETCH) {
        store = dispatch->exhausted[supply] ? BN_NONE : find_store(dispatch, module, supply);
        if (store == BN_NONE)
            return false;
    }
    int32_t cell = dispatch->parts[store == BN_NONE ? module : store].post;
    BnTroop *worker = NULL;
    for (Need rank = NEED_NONE; !worker && rank < rank_limit; rank++)
        worker = dispatch->left[rank] > 0 ? take_worker(dispatch, rank, module, need, cell) : NULL;
    if (worker)
        bn_assign_job(dispatch->battle, worker, jobs[need], module, store, supply);
    return worker;
}

static void assign_workers(BnBattle *battle, BnShip *ship)
{
    Dispatch dispatch = {.battle = battle,
                         .ship = ship,
                         .parts = ship->hull->modules,
                         .modules = bn_get_modules(battle, ship)};
    int32_t count = ship->hull->module_count;
    int32_t tick = battle->counters.tick;
    uint8_t *needs = BN_RESERVE(battle->needs, battle->capacity.needs, count);
    uint32_t all = 0;
    for (int32_t i = 0; i < count; i++)
        all |= needs[i] = (uint8_t)get_module_needs(&dispatch.parts[i], &dispatch.modules[i], tick);
    if (!all)
        return;
    sort_workers(&dispatch);
    for (Need need = NEED_COUNT - 1; need > NEED_NONE; need--) {
        uint32_t bit = 1U << need;
        for (int32_t i = 0; all & bit && i < count; i++) {
            while (needs[i] & bit && assign_worker(&dispatch, i, need))
                needs[i] =
                    (uint8_t)get_module_needs(&dispatch.parts[i], &dispatch.modules[i], tick);
        }
    }
}

static void send_defender(BnBattle *battle, BnShip *ship, BnTroop *defender)
{
    int32_t best = BN_NONE;
    int32_t min = BN_UNREACHED;
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (troop->side == ship->side || troop->state != BN_TROOP_INSIDE)
            continue;
        int32_t steps = bn_get_step_count(battle, ship, BN_PASSAGE_INSIDE, defender->next_cell,
                                          troop->next_cell);
        if (steps < min) {
            best = troop->next_cell;
            min = steps;
        }
    }
    if (best == BN_NONE)
        return;
    bn_assign_job(battle, defender, BN_JOB_DEFEND, BN_NONE, BN_NONE, 0);
    defender->internal->destination = best;
}

/* Wakes every armed troop, and sends those without a more urgent job toward the boarders. */
static void alert_defenders(BnBattle *battle, BnShip *ship)
{
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (troop->state != BN_TROOP_INSIDE || troop->stats->weapon == BN_NONE ||
            bn_stats_get_weapon(battle->stats, troop->stats->weapon)->troop_range == 0)
            continue;
        troop->internal->wake_tick = battle->counters.tick;
        bool free =
            troop->job == BN_JOB_NONE || troop->job == BN_JOB_DEFEND || troop->job == BN_JOB_REPAIR;
        if (free && troop->side == ship->side && troop->helm == BN_HELM_CAPTAIN)
            send_defender(battle, ship, troop);
    }
}

void bn_dispatch_jobs(BnBattle *battle, BnShip *ship)
{
    if (ship->first_troop == BN_NONE || ship->state >= BN_SHIP_WRECKED)
        return;
    assign_workers(battle, ship);
    if (ship->state != BN_SHIP_FIGHTING)
        return;
    if (ship->intruder_count > 0)
        alert_defenders(battle, ship);
    else
        ship->capture = 0;
}

void bn_fill_crew_posts(BnBattle *battle, BnShip *ship)
{
    assign_workers(battle, ship);
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (troop->job == BN_JOB_MAN) {
            troop->cell = troop->next_cell = troop->internal->last_cell =
                troop->internal->destination;
            bn_do_job(battle, troop);
        }
    }
}
