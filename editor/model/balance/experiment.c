#include "model/balance/experiment.h"

#include "ballonet/battle.h"
#include "model/balance/lineup.h"
#include "model/document/number.h"
#include "model/document/spelling.h"
#include "model/pack/contents.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

/* The private state of an experiment. */
typedef struct {
    BnExperiment experiment;
    char *directory;
    GPtrArray *base_scenes; /* For each map, the BnCompiled of a scene with two empty sides. */
    GPtrArray *designs;
    GArray *blueprints; /* The BnBlueprint of each design. */
    BnKind swept_kind;
    GPtrArray *swept_records; /* For each step, all the records of that kind. */

    BnShard shard;
    GPtrArray *threads;
    GAsyncQueue *finished_queue; /* Each worker thread pushes an item when it exits. */
    guint finished_count;
    atomic_int next_index;
    atomic_int played_count;
    atomic_bool cancelled;
    _Atomic(const char *) failure; /* The cause of a setup that was rejected. */
} ExperimentPrivate;

/* One battle. The fleets are in the order of their sides. */
typedef struct {
    int fleets[2];
    int map;
    int step;
    int seed;
} BattleSpec;

static const char *const side_ids[] = {"left", "right"};

void bn_plan_clear(BnPlan *plan)
{
    g_clear_pointer(&plan->fleets, g_strfreev);
    g_clear_pointer(&plan->maps, g_strfreev);
    g_clear_pointer(&plan->stat, g_free);
}

static BnDocument *create_empty_scene(const char *directory, const char *map, int seconds)
{
    BnNode *root = bn_root_new("scene");
    bn_node_set(root, "map", map);
    bn_node_set_number(root, "time-limit", seconds);
    for (size_t i = 0; i < G_N_ELEMENTS(side_ids); i++)
        bn_node_insert(root, NULL, bn_node_new_element("side", "id", side_ids[i], NULL));
    g_autofree char *path = g_build_filename(directory, "balance-lab", NULL);
    return bn_document_new(path, root);
}

static BnCompiled *compile_base_scene(BnWorkspace *workspace, const char *map, int seconds,
                                      BnProblems *problems)
{
    g_autoptr(BnDocument) scene =
        create_empty_scene(bn_workspace_get_own_pack(workspace)->directory, map, seconds);
    return bn_compile_scene(workspace, scene, problems);
}

static BnView get_scene_view(const BnCompiled *base_scene)
{
    return bn_setup_parts(base_scene->setup)->terrain.view;
}

static int compare_costs(gconstpointer first, gconstpointer second)
{
    const float costs[] = {(*(BnDesign *const *)first)->hull->cost,
                           (*(BnDesign *const *)second)->hull->cost};
    return (costs[0] > costs[1]) - (costs[0] < costs[1]);
}

GStrv bn_experiment_list_eligible_ships(BnWorkspace *workspace, const char *map,
                                        BnProblems *problems)
{
    g_autoptr(BnCompiled) base_scene =
        compile_base_scene(workspace, map, BN_EXPERIMENT_SECONDS, problems);
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SHIP);
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)bn_design_unref);
    for (int i = 0; base_scene && ids[i]; i++) {
        g_autoptr(BnDesign) design = bn_design_find(workspace, ids[i], problems);
        const BnHull *hull = design ? bn_design_get_hull(design) : NULL;
        if (!hull || hull->view != get_scene_view(base_scene))
            continue;
        /* On a side map, only what flies or drives can be sure to reach its enemy. */
        const bool is_immobile = hull->kind == BN_SHIP_BUILDING ||
                                 (hull->kind == BN_SHIP_VESSEL && hull->view == BN_VIEW_SIDE);
        if (!is_immobile && hull->roles & (BN_ROLE_GUN | BN_ROLE_HANGAR))
            g_ptr_array_add(designs, g_steal_pointer(&design));
    }
    g_ptr_array_sort(designs, compare_costs);
    g_autoptr(GStrvBuilder) eligible = g_strv_builder_new();
    for (guint i = 0; i < designs->len; i++)
        g_strv_builder_add(eligible, ((const BnDesign *)designs->pdata[i])->id);
    return g_strv_builder_end(eligible);
}

#define REJECT(self, problems, ...)                                                                \
    bn_problems_add_at(problems, BN_ERROR, (self)->directory, 0, __VA_ARGS__)

static BnDesign *find_design(ExperimentPrivate *self, BnWorkspace *workspace, const char *id,
                             BnProblems *problems)
{
    g_autoptr(BnDesign) design = bn_design_find(workspace, id, problems);
    if (!design) {
        g_auto(GStrv) known = bn_content_list_ids(workspace, BN_DOCUMENT_SHIP);
        g_autofree char *hint = bn_suggest_spelling(id, (const char *const *)known);
        if (!g_strv_contains((const char *const *)known, id))
            REJECT(self, problems, _("unknown ship '%s'%s"), id, hint);
        return NULL;
    }
    bn_problems_add_all(problems, design->problems);
    if (!bn_design_get_hull(design)) {
        bn_design_check(design, problems);
        return NULL;
    }
    for (guint i = 0; i < self->base_scenes->len; i++) {
        if (design->blueprint.view != get_scene_view(self->base_scenes->pdata[i]))
            REJECT(self, problems,
                   _("the ship '%s' is not drawn for the view of the map '%s'; leave one out"), id,
                   self->experiment.plan.maps[i]);
    }
    return g_steal_pointer(&design);
}

static void read_fleet(ExperimentPrivate *self, BnWorkspace *workspace, const char *text,
                       BnProblems *problems)
{
    BnFleet *fleet = &self->experiment.fleets[self->experiment.fleet_count++];
    fleet->id = g_strdup(text);
    fleet->ships = g_array_new(FALSE, FALSE, sizeof(int32_t));
    GString *name = g_string_new(NULL);
    g_auto(GStrv) ids = g_strsplit(text, "+", -1);
    if (!ids[0])
        REJECT(self, problems, _("a fleet is empty; name its ships, joined by '+'"));
    for (int i = 0; ids[i]; i++) {
        BnDesign *design = find_design(self, workspace, g_strstrip(ids[i]), problems);
        if (!design)
            continue;
        g_string_append_printf(name, "%s%s", i ? " + " : "", design->name);
        fleet->cost += design->hull->cost;
        guint index = self->designs->len;
        if (g_ptr_array_find(self->designs, design, &index)) {
            bn_design_unref(design);
        } else {
            g_ptr_array_add(self->designs, design);
            g_array_append_val(self->blueprints, design->blueprint);
        }
        g_array_append_val(fleet->ships, index);
    }
    fleet->name = g_string_free(name, FALSE);
}

static bool inherits_field(const BnRecord *record, const BnRecord *ancestor, const BnField *field)
{
    return bn_record_descends_from(record, ancestor) &&
           bn_record_get_source(record, field) == bn_record_get_source(ancestor, field);
}

/* Sets `field` in a copy of the records for each step, as an edit would: records that inherit it
 * change too. */
static void sweep_field(ExperimentPrivate *self, const BnCatalogue *catalogue,
                        const BnRecord *record, const BnField *field, BnProblems *problems)
{
    const BnPlan *plan = &self->experiment.plan;
    const BnRecords *records = &bn_catalogue_get_stats(catalogue)->kinds[record->kind];
    const size_t size = bn_stats_get_table(record->kind)->size;
    self->swept_kind = record->kind;
    self->experiment.values = g_new(double, plan->steps);
    for (int step = 0; step < plan->steps; step++) {
        const double exact = plan->from + (plan->to - plan->from) * step / (plan->steps - 1);
        const BnNumberText text =
            bn_number_format_float(field->type == BN_FIELD_INT ? round(exact) : exact);
        g_autofree char *message = bn_field_parse(field, text.text, NULL, NULL);
        if (message) {
            REJECT(self, problems, "%s: %s", plan->stat, message);
            return;
        }
        bn_number_parse(text.text, &self->experiment.values[step]);
        char *copy = g_memdup2(records->items, size * (size_t)records->count);
        g_ptr_array_add(self->swept_records, copy);
        for (int i = 0; i < records->count; i++) {
            if (inherits_field(bn_catalogue_get_record(catalogue, record->kind, i), record, field))
                bn_field_set_number(field, copy + size * (size_t)i, self->experiment.values[step]);
        }
    }
}

const BnRecord *bn_experiment_find_record(const BnCatalogue *catalogue, const char *stat)
{
    g_auto(GStrv) parts = g_strsplit(stat, "/", -1);
    const BnKind kind = bn_stat_kind_find_by_name(parts[0]);
    return kind < BN_STAT_KIND_COUNT ? bn_catalogue_find(catalogue, kind, parts[1]) : NULL;
}

static void read_sweep(ExperimentPrivate *self, BnProblems *problems)
{
    const BnCatalogue *catalogue = ((const BnCompiled *)self->base_scenes->pdata[0])->catalogue;
    const char *stat = self->experiment.plan.stat;
    const BnRecord *record = bn_experiment_find_record(catalogue, stat);
    if (!record) {
        REJECT(self, problems,
               _("'%s' names no record; give its kind, id and field, as in weapon/cannon/reload"),
               stat);
        return;
    }
    const BnField *field =
        bn_table_find_field(bn_stats_get_table(record->kind), strrchr(stat, '/') + 1);
    if (field && bn_field_is_number(field))
        sweep_field(self, catalogue, record, field, problems);
    else
        REJECT(self, problems,
               _("'%s' is no number of that record; end it with one, as in weapon/cannon/reload"),
               stat);
}

static void pair_fleets(ExperimentPrivate *self, BnProblems *problems)
{
    BnExperiment *experiment = &self->experiment;
    const int steps = experiment->plan.stat ? experiment->plan.steps : 1;
    const int first_count = experiment->plan.stat ? 1 : experiment->fleet_count;
    GArray *pairings = g_array_new(FALSE, FALSE, sizeof(BnPairing));
    for (int step = 0; step < steps; step++) {
        for (int first = 0; first < first_count; first++) {
            for (int second = first + 1; second < experiment->fleet_count; second++)
                g_array_append_val(pairings, ((BnPairing){first, second, step}));
        }
    }
    experiment->pairing_count = (int)pairings->len;
    experiment->pairings = (BnPairing *)g_array_free(pairings, FALSE);
    const double battle_count = 2.0 * experiment->plan.seeds * self->base_scenes->len;
    if (battle_count * experiment->pairing_count > BN_EXPERIMENT_MAX_BATTLES) {
        REJECT(self, problems,
               _("an experiment has at most %d battles; use fewer fleets, maps or seeds"),
               BN_EXPERIMENT_MAX_BATTLES);
        return;
    }
    experiment->battles_per_pairing = (int)battle_count;
    experiment->battle_count = experiment->battles_per_pairing * experiment->pairing_count;
    experiment->results = g_malloc0((size_t)experiment->battle_count);
}

static BattleSpec get_battle_spec(const ExperimentPrivate *self, int battle)
{
    const BnPairing *pairing =
        &self->experiment.pairings[battle / self->experiment.battles_per_pairing];
    const int round = battle % self->experiment.battles_per_pairing / 2;
    const int maps = (int)self->base_scenes->len;
    BattleSpec spec = {.map = round % maps, .step = pairing->step, .seed = round / maps + 1};
    spec.fleets[battle % 2] = pairing->first;
    spec.fleets[1 - battle % 2] = pairing->second;
    return spec;
}

static const BnParts *get_base_parts(const ExperimentPrivate *self, const BattleSpec *spec)
{
    return bn_setup_parts(((const BnCompiled *)self->base_scenes->pdata[spec->map])->setup);
}

static GArray *create_lineup(const ExperimentPrivate *self, const BattleSpec *spec)
{
    GArray *ships = g_array_new(FALSE, FALSE, sizeof(BnSceneShip));
    for (int side = 0; side < 2; side++)
        bn_lineup_add_fleet(ships, side, self->experiment.fleets[spec->fleets[side]].ships,
                            self->designs, &get_base_parts(self, spec)->terrain, spec->seed);
    return ships;
}

static BnSetup *create_setup(const ExperimentPrivate *self, const BattleSpec *spec,
                             BnSetupError *error)
{
    g_autoptr(GArray) ships = create_lineup(self, spec);
    BnParts parts = *get_base_parts(self, spec);
    parts.blueprints = (const BnBlueprint *)self->blueprints->data;
    parts.blueprint_count = (int32_t)self->blueprints->len;
    parts.ships = (const BnSceneShip *)ships->data;
    parts.ship_count = (int32_t)ships->len;
    if (self->experiment.plan.stat)
        parts.stats.kinds[self->swept_kind].items = self->swept_records->pdata[spec->step];
    return bn_setup_new(&parts, error);
}

static void validate_battle(ExperimentPrivate *self, BattleSpec spec, GChecksum *checksum,
                            BnProblems *problems)
{
    BnSetupError error;
    BnSetup *setup = create_setup(self, &spec, &error);
    if (!setup) {
        REJECT(self, problems, _("'%s' cannot fight on the map '%s': %s"),
               self->experiment.fleets[spec.fleets[0]].id, self->experiment.plan.maps[spec.map],
               _(error.cause));
        return;
    }
    size_t size = 0;
    uint8_t *bytes = bn_setup_save(setup, &size);
    g_checksum_update(checksum, bytes, (gssize)size);
    free(bytes);
    bn_setup_unref(setup);
}

/* Creates a setup for each fleet, map and step once, to report errors early and compute the
 * fingerprint. */
static void validate_battles(ExperimentPrivate *self, BnProblems *problems)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *header =
        g_strdup_printf("%d %d", BN_RULES_VERSION, self->experiment.plan.seeds);
    g_checksum_update(checksum, (const guchar *)header, -1);
    for (int i = 0; i < self->experiment.fleet_count; i++)
        validate_battle(self, (BattleSpec){.fleets = {i, i}}, checksum, problems);
    for (guint i = 1; i < self->base_scenes->len; i++)
        validate_battle(self, (BattleSpec){.map = (int)i}, checksum, problems);
    for (guint i = 0; i < self->swept_records->len; i++)
        validate_battle(self, (BattleSpec){.step = (int)i}, checksum, problems);
    self->experiment.fingerprint = g_strdup(g_checksum_get_string(checksum));
}

static void read_plan(ExperimentPrivate *self, BnWorkspace *workspace, BnProblems *problems)
{
    BnPlan *plan = &self->experiment.plan;
    if (plan->seeds < 1)
        REJECT(self, problems, _("an experiment needs at least one seed"));
    if (plan->stat && (plan->steps < 2 || plan->steps > BN_EXPERIMENT_MAX_STEPS))
        REJECT(self, problems, _("a sweep has from 2 to %d steps"), BN_EXPERIMENT_MAX_STEPS);
    if (!plan->maps[0])
        REJECT(self, problems, _("an experiment needs at least one map"));
    for (int i = 0; plan->maps[i]; i++) {
        BnCompiled *base_scene =
            compile_base_scene(workspace, plan->maps[i], plan->seconds, problems);
        if (base_scene)
            g_ptr_array_add(self->base_scenes, base_scene);
    }
    if (bn_problems_get_error_count(problems) > 0)
        return;
    if (!plan->fleets)
        plan->fleets = bn_experiment_list_eligible_ships(workspace, plan->maps[0], problems);
    const guint count = g_strv_length(plan->fleets);
    if (count < 2 || count > BN_EXPERIMENT_MAX_FLEETS) {
        REJECT(self, problems, _("an experiment has from 2 to %d fleets, and this has %u"),
               BN_EXPERIMENT_MAX_FLEETS, count);
        return;
    }
    self->experiment.fleets = g_new0(BnFleet, count);
    for (guint i = 0; i < count; i++)
        read_fleet(self, workspace, plan->fleets[i], problems);
    if (plan->stat)
        read_sweep(self, problems);
    pair_fleets(self, problems);
    if (bn_problems_get_error_count(problems) == 0)
        validate_battles(self, problems);
}

BnExperiment *bn_experiment_new(BnWorkspace *workspace, const BnPlan *plan, BnProblems *problems)
{
    ExperimentPrivate *self = g_new0(ExperimentPrivate, 1);
    g_autoptr(BnExperiment) experiment = &self->experiment;
    experiment->plan = *plan;
    experiment->plan.fleets = g_strdupv(plan->fleets);
    experiment->plan.maps =
        g_strdupv(plan->maps ? plan->maps : (char *[]){BN_EXPERIMENT_MAP, NULL});
    experiment->plan.stat = g_strdup(plan->stat);
    self->directory = g_strdup(bn_workspace_get_own_pack(workspace)->directory);
    self->base_scenes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_compiled_unref);
    self->designs = g_ptr_array_new_with_free_func((GDestroyNotify)bn_design_unref);
    self->blueprints = g_array_new(FALSE, FALSE, sizeof(BnBlueprint));
    self->swept_records = g_ptr_array_new_with_free_func(g_free);
    self->shard = BN_WHOLE_EXPERIMENT;
    self->threads = g_ptr_array_new_with_free_func((GDestroyNotify)(GCallback)g_thread_join);
    self->finished_queue = g_async_queue_new();

    g_autoptr(BnProblems) plan_problems = bn_problems_new();
    read_plan(self, workspace, plan_problems);
    bn_problems_add_all(problems, plan_problems);
    return bn_problems_get_error_count(plan_problems) == 0 ? g_steal_pointer(&experiment) : NULL;
}

void bn_experiment_free(BnExperiment *experiment)
{
    ExperimentPrivate *self = (ExperimentPrivate *)experiment;
    bn_experiment_cancel(experiment);
    g_ptr_array_unref(self->threads);
    g_async_queue_unref(self->finished_queue);
    g_ptr_array_unref(self->swept_records);
    g_array_unref(self->blueprints);
    g_ptr_array_unref(self->designs);
    g_ptr_array_unref(self->base_scenes);
    g_free(self->directory);
    for (int i = 0; i < experiment->fleet_count; i++) {
        g_free(experiment->fleets[i].id);
        g_free(experiment->fleets[i].name);
        g_array_unref(experiment->fleets[i].ships);
    }
    g_free(experiment->fleets);
    g_free(experiment->pairings);
    g_free(experiment->values);
    g_free(experiment->fingerprint);
    g_free((void *)experiment->results);
    bn_plan_clear(&experiment->plan);
    g_free(self);
}

static void simulate_battle(ExperimentPrivate *self, int battle_index)
{
    const BattleSpec spec = get_battle_spec(self, battle_index);
    BnSetupError error;
    BnSetup *setup = create_setup(self, &spec, &error);
    if (!setup) {
        self->failure = error.cause;
        self->cancelled = true;
        return;
    }
    BnBattle *battle = bn_battle_new(setup, (uint32_t)spec.seed);
    while (!self->cancelled && bn_battle_step(battle))
        continue;
    const BnOutcome outcome = bn_battle_outcome(battle);
    if (outcome.reason != BN_REASON_NONE) {
        const BnResult result = outcome.winner == battle_index % 2 ? BN_WON : BN_LOST;
        self->experiment.results[battle_index] = outcome.winner == BN_NONE ? BN_DRAWN : result;
        self->played_count++;
    }
    bn_battle_free(battle);
    bn_setup_unref(setup);
}

static int count_shard_battles(const ExperimentPrivate *self)
{
    const int remaining_count = self->experiment.battle_count - self->shard.index;
    return remaining_count > 0 ? (remaining_count - 1) / self->shard.count + 1 : 0;
}

static gpointer run_worker(gpointer data)
{
    ExperimentPrivate *self = data;
    for (int index = self->next_index++; index < count_shard_battles(self) && !self->cancelled;
         index = self->next_index++)
        simulate_battle(self, self->shard.index + index * self->shard.count);
    g_async_queue_push(self->finished_queue, self);
    return NULL;
}

void bn_experiment_start(BnExperiment *experiment, BnShard shard, int jobs)
{
    ExperimentPrivate *self = (ExperimentPrivate *)experiment;
    g_assert(shard.index >= 0 && shard.index < shard.count);
    self->shard = shard;
    for (int i = 0; i < MIN(jobs, count_shard_battles(self)); i++)
        g_ptr_array_add(self->threads, g_thread_new("experiment", run_worker, self));
}

bool bn_experiment_wait(BnExperiment *experiment, guint64 timeout_microseconds,
                        BnProblems *problems)
{
    ExperimentPrivate *self = (ExperimentPrivate *)experiment;
    for (; self->finished_count < self->threads->len; self->finished_count++) {
        if (!g_async_queue_timeout_pop(self->finished_queue, timeout_microseconds))
            return false;
    }
    if (self->failure)
        REJECT(self, problems, _("a battle of the experiment cannot be played: %s"),
               _(self->failure));
    return true;
}

void bn_experiment_cancel(BnExperiment *experiment)
{
    ((ExperimentPrivate *)experiment)->cancelled = true;
}

double bn_experiment_get_progress(const BnExperiment *experiment)
{
    const ExperimentPrivate *self = (const ExperimentPrivate *)experiment;
    return count_shard_battles(self) ? (double)self->played_count / count_shard_battles(self) : 1;
}

BnDocument *bn_experiment_create_scene(const BnExperiment *experiment, int battle)
{
    const ExperimentPrivate *self = (const ExperimentPrivate *)experiment;
    g_assert(battle >= 0 && battle < experiment->battle_count);
    const BattleSpec spec = get_battle_spec(self, battle);
    BnDocument *scene = create_empty_scene(self->directory, experiment->plan.maps[spec.map],
                                           experiment->plan.seconds);
    BnNode *root = bn_document_get_root(scene);
    BnNode *sides[] = {root->first, root->last};
    const char *names[] = {experiment->fleets[spec.fleets[0]].name,
                           experiment->fleets[spec.fleets[1]].name};
    g_autofree char *title =
        g_strdup_printf(_("%s against %s, seed %d"), names[0], names[1], spec.seed);
    bn_node_set(root, "name", title);
    bn_node_set_number(root, "seed", spec.seed);
    bn_node_set(root, "unlock-all", "true");
    for (int side = 0; side < 2; side++)
        bn_node_set(sides[side], "name", names[side]);

    g_autoptr(GArray) ships = create_lineup(self, &spec);
    for (guint i = 0; i < ships->len; i++) {
        const BnSceneShip *ship = &g_array_index(ships, BnSceneShip, i);
        const BnDesign *design = self->designs->pdata[ship->blueprint];
        bn_node_insert(sides[ship->side], NULL,
                       bn_node_new_element("ship", "id", bn_number_format((double)ship->id).text,
                                           "blueprint", design->id, "x",
                                           bn_number_format(ship->position.x).text, "y",
                                           bn_number_format(ship->position.y).text, "facing",
                                           ship->facing == BN_FACING_LEFT ? "left" : NULL, NULL));
    }
    return scene;
}
