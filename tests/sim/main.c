#include "suites.h"

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    add_core_geometry_tests();
    add_core_records_tests();
    add_setup_hull_tests();
    add_setup_parts_tests();
    add_setup_validation_tests();
    add_path_command_tests();
    add_path_pathfinder_tests();
    add_state_events_tests();
    add_combat_damage_tests();
    add_combat_weapons_tests();
    add_ship_motion_tests();
    add_ship_shipwright_tests();
    add_troop_boarding_tests();
    add_troop_boats_tests();
    add_troop_crew_tests();
    add_troop_flyers_tests();
    add_troop_walking_tests();
    add_ai_side_captain_tests();
    add_ai_top_captain_tests();
    add_mission_orders_tests();
    add_mission_victory_tests();
    add_battle_limits_tests();
    add_battle_properties_tests();
    add_battle_timeline_tests();
    return g_test_run();
}
