/* The captain of a ship on a top map. */
#include "suites.h"

#define WIDTH 120
#define HEIGHT 90
#define ARCHIPELAGOS 200

typedef struct {
    char rows[HEIGHT][WIDTH + 1];
} Sea;

static Sea make_open_sea(void)
{
    Sea sea;
    for (int i = 0; i < HEIGHT * (WIDTH + 1); i++)
        sea.rows[i / (WIDTH + 1)][i % (WIDTH + 1)] = i % (WIDTH + 1) < WIDTH ? '3' : '\n';
    sea.rows[HEIGHT - 1][WIDTH] = '\0';
    return sea;
}

static void paint_disc(Sea *sea, BnPoint centre, float radius, char symbol)
{
    for (int y = MAX(centre.y - radius, 0); y < MIN(centre.y + radius, HEIGHT); y++) {
        for (int x = MAX(centre.x - radius, 0); x < MIN(centre.x + radius, WIDTH); x++) {
            if (bn_distance(bn_cell_get_centre((BnCell){x, y}), centre) < radius)
                sea->rows[y][x] = symbol;
        }
    }
}

static void paint_box(Sea *sea, int left, int top, int right, int bottom, char symbol)
{
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++)
            sea->rows[y][x] = symbol;
    }
}

static BnBattleFixture *create_sea_fixture(const Sea *sea)
{
    return bn_fixture_new_from_rows(BN_VIEW_TOP, (const char *)sea->rows);
}

static void assert_sails_to(const Sea *sea, BnPoint from, float heading, BnCell goal, int seconds)
{
    BnBattleFixture *fixture = create_sea_fixture(sea);
    const BnUnitId id = bn_fixture_place_ship(fixture, SLOOP, 0, from.x, from.y, heading);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, goal.x, goal.y);
    bn_fixture_run_until(fixture, seconds);
    const BnShip *ship = bn_fixture_get_ship(fixture, id);
    g_assert_cmpfloat(bn_distance(ship->position, bn_cell_get_centre(goal)), <, 2);
    g_assert_cmpfloat(bn_length(ship->velocity), <, 0.1);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_captain_avoids_island_and_shoal(void)
{
    for (const char *symbol = "#2"; *symbol; symbol++) {
        Sea sea = make_open_sea();
        paint_disc(&sea, (BnPoint){60, 45}, 20, *symbol);
        assert_sails_to(&sea, (BnPoint){20, 45}, 0, (BnCell){100, 45}, 40);
    }
}

static void test_captain_routes_out_of_bay(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 40, 25, 70, 65, '#');
    paint_box(&sea, 40, 35, 65, 55, '3');
    assert_sails_to(&sea, (BnPoint){58, 45}, 0, (BnCell){90, 45}, 60);
}

static void test_captain_uses_channel_too_narrow_to_turn(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 50, 0, 70, HEIGHT, '#');
    paint_box(&sea, 50, 20, 70, 25, '3');
    assert_sails_to(&sea, (BnPoint){20, 60}, 90, (BnCell){100, 60}, 70);
}

static void test_captain_reverses_out_of_dock(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 50, 0, WIDTH, HEIGHT, '#');
    paint_box(&sea, 50, 43, 70, 47, '3');
    assert_sails_to(&sea, (BnPoint){65, 45}, 0, (BnCell){20, 20}, 70);
}

static void test_inland_goal_stops_at_nearest_coast(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 60, 0, WIDTH, HEIGHT, '.');
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    const BnUnitId id = bn_fixture_place_ship(fixture, SLOOP, 0, 20, 20, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 90, 60);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpfloat(bn_distance(bn_fixture_get_ship(fixture, id)->position, (BnPoint){60, 60}), <,
                      7);
    g_assert_cmpfloat(bn_length(bn_fixture_get_ship(fixture, id)->velocity), <, 0.1);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_head_on_ships_pass(void)
{
    const Sea sea = make_open_sea();
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 0, 20, 45.5F, 0),
                              BN_ORDER_MOVE, 100, 45);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 0, 100, 45.5F, 180),
                              BN_ORDER_MOVE, 20, 45);
    bn_fixture_run_until(fixture, 30);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 1)->position.x, >, 98);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 2)->position.x, <, 22);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_ship_without_rudder_stays_still(void)
{
    const Sea sea = make_open_sea();
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    fixture->modules[SAIL].turn = 0;
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 0, 60, 45, 0),
                              BN_ORDER_MOVE, 55, 40);
    bn_fixture_run_until(fixture, 30);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 1)->position.x, ==, 60);
}

static int count_hits_by(BnBattleFixture *fixture, BnUnitId id)
{
    int count = 0;
    for (guint i = 0; i < fixture->events->len; i++) {
        const BnEvent *event = &g_array_index(fixture->events, BnEvent, i);
        count += event->kind == BN_EVENT_HIT && event->source_id == id;
    }
    return count;
}

static void test_captain_closes_and_holds_broadside(void)
{
    const Sea sea = make_open_sea();
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    const BnUnitId id = bn_fixture_place_ship(fixture, SLOOP, 0, 10, 45, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 1, 70, 45, 0),
                              BN_ORDER_HOLD, 0, 0);
    bn_fixture_run_until(fixture, 20);
    const int before = count_hits_by(fixture, id);
    bn_fixture_run_until(fixture, 80);
    /* Its gun can fire 20 times in a minute. */
    g_assert_cmpint(count_hits_by(fixture, id) - before, >=, 18);
}

static void test_broadside_in_strait_alternates_ahead_and_astern(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 0, 0, WIDTH, 32, '2');
    paint_box(&sea, 0, 58, WIDTH, HEIGHT, '2');
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    const BnUnitId id = bn_fixture_place_ship(fixture, SLOOP, 0, 52, 45, 90);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 1, 70, 45, 90),
                              BN_ORDER_HOLD, 0, 0);
    int ahead = 0;
    int astern = 0;
    for (int seconds = 1; seconds <= 60; seconds++) {
        bn_fixture_run_until(fixture, seconds);
        const BnShip *ship = bn_fixture_get_ship(fixture, id);
        ahead += bn_dot(ship->velocity, ship->transform.x_axis) > 1;
        astern += bn_dot(ship->velocity, ship->transform.x_axis) < -1;
    }
    g_assert_cmpint(MIN(ahead, astern), >=, 10);
    g_assert_cmpint(count_hits_by(fixture, id), >=, 18);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static BnBattleFixture *create_attack_fixture(BnOrderKind kind)
{
    const Sea sea = make_open_sea();
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    bn_fixture_place_ship(fixture, SLOOP, 0, 20, 45, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 1, 70, 45, 90),
                              BN_ORDER_HOLD, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, 1, kind, 0, 0)->target = 2;
    bn_fixture_run_until(fixture, 30);
    return fixture;
}

static void test_captain_rams_at_full_speed(void)
{
    g_assert_cmpfloat(
        bn_fixture_get_event(create_attack_fixture(BN_ORDER_RAM), BN_EVENT_COLLIDE, 0)->amount, >,
        4.9);
}

static void test_board_order_stops_alongside(void)
{
    BnBattleFixture *fixture = create_attack_fixture(BN_ORDER_BOARD);
    const BnShip *ship = bn_fixture_get_ship(fixture, 1);
    g_assert_true(
        bn_boxes_overlap(bn_box_grow(ship->bounds, 2), bn_fixture_get_ship(fixture, 2)->bounds));
    g_assert_cmpfloat(ship->controls.throttle, ==, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

/* A sloop with its broadside toward a long island to the east. */
static BnBattleFixture *create_island_fixture(char symbol)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 57, 25, 64, 65, symbol);
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    bn_fixture_place_ship(fixture, SLOOP, 0, 52, 45, 90);
    return fixture;
}

static void test_captain_rounds_island_for_line_of_fire(void)
{
    for (const char *symbol = "#."; *symbol; symbol++) {
        BnBattleFixture *fixture = create_island_fixture(*symbol);
        bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 1, 68, 45, 90),
                                  BN_ORDER_HOLD, 0, 0);
        bn_fixture_run_until(fixture, 3);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 0);
        bn_fixture_run_until(fixture, 40);
        g_assert_cmpint(count_hits_by(fixture, 1), >, 0);
    }
}

static void test_unreachable_enemy_causes_no_grounding(void)
{
    Sea sea = make_open_sea();
    paint_box(&sea, 58, 0, 62, HEIGHT, '.');
    BnBattleFixture *fixture = create_sea_fixture(&sea);
    bn_fixture_place_ship(fixture, SLOOP, 0, 30, 45, 0);
    bn_fixture_place_ship(fixture, SLOOP, 1, 90, 45, 180);
    bn_fixture_run_until(fixture, 30);
    const BnPoint before = bn_fixture_get_ship(fixture, 1)->position;
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpfloat(bn_distance(bn_fixture_get_ship(fixture, 1)->position, before), ==, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_island_blocks_manual_shot(void)
{
    for (int x = 60; x <= 68; x += 8) {
        BnBattleFixture *fixture = create_island_fixture('.');
        bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 1, 68, 45, 90),
                                  BN_ORDER_HOLD, 0, 0);
        bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_HOLD, 0, 0);
        bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_AIM, x, 45);
        bn_fixture_add_cell_order(fixture, 1, 1, BN_ORDER_FIRE, 0, 0);
        bn_fixture_run_until(fixture, 3);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, 0), ==, 0);
        const BnEvent *miss = bn_fixture_get_event(fixture, BN_EVENT_MISS, 0);
        g_assert_cmpfloat_with_epsilon(miss->position.x, x == 68 ? 57 : 61, 1);
        g_assert_cmpint(miss->cause, ==, x == 68 ? BN_CAUSE_GROUND : BN_CAUSE_NONE);
    }
}

static void test_vessel_and_shore_battery_fire_over_land(void)
{
    BnBattleFixture *fixture = create_island_fixture('.');
    fixture->blueprints[SHIPYARD] = fixture->blueprints[SLOOP];
    fixture->blueprints[SHIPYARD].kind = BN_SHIP_BUILDING;
    bn_fixture_place_ship(fixture, SHIPYARD, 1, 62, 45, 90);
    bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_HOLD, 0, 0);
    bn_fixture_run_until(fixture, 3);
    g_assert_cmpint(MIN(count_hits_by(fixture, 1), count_hits_by(fixture, 2)), >, 0);
}

static BnPoint draw_random_point(GRand *random, float margin)
{
    const float x = (float)g_rand_double_range(random, margin, WIDTH - margin);
    return (BnPoint){x, (float)g_rand_double_range(random, margin, HEIGHT - margin)};
}

/* Irregular islands surrounded by shoals, with one winding channel open from end to end. */
static Sea generate_archipelago(GRand *random, BnPoint from, BnPoint to)
{
    Sea sea = make_open_sea();
    for (int island = 0; island < 14; island++) {
        BnPoint centre = draw_random_point(random, 0);
        for (int lobe = 0; lobe < 4; lobe++) {
            const float radius = (float)g_rand_double_range(random, 2, 8);
            paint_disc(&sea, centre, radius + 1.5F, '2');
            paint_disc(&sea, centre, radius, lobe % 3 ? '#' : '.');
            centre = bn_add_scaled(centre,
                                   bn_make_direction((float)g_rand_int_range(random, 0, 360)), 7);
        }
    }
    const BnPoint first_bend = draw_random_point(random, 8);
    const BnPoint bends[] = {from, first_bend, draw_random_point(random, 8), to};
    for (int i = 0; i < 3 * WIDTH; i++) {
        const BnPoint start = bends[i / WIDTH];
        const BnPoint leg = bn_subtract(bends[i / WIDTH + 1], start);
        paint_disc(&sea, bn_add_scaled(start, leg, (float)(i % WIDTH) / WIDTH), 5, '3');
    }
    return sea;
}

/* Whether the ship applies throttle or rudder, and has neither moved nor turned since `before`. */
static bool is_stalled(const BnShip *ship, const BnShip *before)
{
    return (ship->controls.throttle != 0 || fabsf(ship->controls.rudder) > 0.5F) &&
           bn_distance(ship->position, before->position) < 0.1F &&
           bn_dot(ship->transform.x_axis, before->transform.x_axis) > 0.9998F;
}

/* Simulates one second, and returns whether any ship has been stalled for six. */
static bool has_stall_before(BnBattleFixture *fixture, int seconds, int *stalls)
{
    BnShip before[2] = {0};
    for (int i = 0; i < fixture->parts.ship_count; i++)
        before[i] = *bn_fixture_get_ship(fixture, i + 1);
    bn_fixture_run_until(fixture, seconds);
    for (int i = 0; i < fixture->parts.ship_count; i++)
        stalls[i] = is_stalled(bn_fixture_get_ship(fixture, i + 1), &before[i]) ? stalls[i] + 1 : 0;
    return MAX(stalls[0], stalls[1]) >= 6;
}

/* One captain must cross it; then two must find each other, and each score five hits. */
static void check_archipelago(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const BnPoint west = {8, draw_random_point(random, 8).y};
    const BnPoint east = {WIDTH - 8, draw_random_point(random, 8).y};
    const Sea sea = generate_archipelago(random, west, east);
    for (int duel = 0; duel < 2; duel++) {
        BnBattleFixture *fixture = create_sea_fixture(&sea);
        fixture->modules[SAIL].thrust = (float)g_rand_int_range(random, 15, 40);
        fixture->modules[SAIL].turn = (float)g_rand_int_range(random, 12, 30);
        bn_fixture_place_ship(fixture, SLOOP, 0, west.x, west.y,
                              (float)g_rand_int_range(random, 0, 360));
        if (duel)
            bn_fixture_place_ship(fixture, SLOOP, 1, east.x, east.y,
                                  (float)g_rand_int_range(random, 0, 360));
        else
            bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_MOVE, (int)east.x, (int)east.y);
        bn_fixture_run_until(fixture, 0);
        int stalls[2] = {0};
        for (int seconds = 1;
             duel ? MIN(count_hits_by(fixture, 1), count_hits_by(fixture, 2)) < 5
                  : bn_distance(bn_fixture_get_ship(fixture, 1)->position, east) > 5;
             seconds++) {
            if (seconds > 180 || has_stall_before(fixture, seconds, stalls))
                g_error("seed %u, duel %d: stuck at %d s", seed, duel, seconds);
        }
    }
}

static void test_captain_never_stalls_in_random_archipelagos(void)
{
    for (guint32 seed = 1; seed <= ARCHIPELAGOS; seed++)
        check_archipelago(seed);
}

/* With these two seeds, backing off from the obstacle is not enough. */
static void test_stalled_captain_tries_other_escapes(void)
{
    check_archipelago(531);
    check_archipelago(1246);
}

void add_ai_top_captain_tests(void)
{
    BN_ADD_TEST(test_captain_avoids_island_and_shoal);
    BN_ADD_TEST(test_captain_routes_out_of_bay);
    BN_ADD_TEST(test_captain_uses_channel_too_narrow_to_turn);
    BN_ADD_TEST(test_captain_reverses_out_of_dock);
    BN_ADD_TEST(test_inland_goal_stops_at_nearest_coast);
    BN_ADD_TEST(test_head_on_ships_pass);
    BN_ADD_TEST(test_ship_without_rudder_stays_still);
    BN_ADD_TEST(test_captain_closes_and_holds_broadside);
    BN_ADD_TEST(test_broadside_in_strait_alternates_ahead_and_astern);
    BN_ADD_TEST(test_captain_rams_at_full_speed);
    BN_ADD_TEST(test_board_order_stops_alongside);
    BN_ADD_TEST(test_captain_rounds_island_for_line_of_fire);
    BN_ADD_TEST(test_unreachable_enemy_causes_no_grounding);
    BN_ADD_TEST(test_island_blocks_manual_shot);
    BN_ADD_TEST(test_vessel_and_shore_battery_fire_over_land);
    BN_ADD_TEST(test_captain_never_stalls_in_random_archipelagos);
    BN_ADD_TEST(test_stalled_captain_tries_other_escapes);
}
