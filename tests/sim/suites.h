#pragma once

#include "support/battle-fixture.h"

void add_core_geometry_tests(void);
void add_core_records_tests(void);
void add_setup_hull_tests(void);
void add_setup_parts_tests(void);
void add_setup_validation_tests(void);
void add_path_command_tests(void);
void add_path_pathfinder_tests(void);
void add_state_events_tests(void);
void add_combat_damage_tests(void);
void add_combat_weapons_tests(void);
void add_ship_motion_tests(void);
void add_ship_shipwright_tests(void);
void add_troop_boarding_tests(void);
void add_troop_boats_tests(void);
void add_troop_crew_tests(void);
void add_troop_flyers_tests(void);
void add_troop_walking_tests(void);
void add_ai_side_captain_tests(void);
void add_ai_top_captain_tests(void);
void add_mission_orders_tests(void);
void add_mission_victory_tests(void);
void add_battle_limits_tests(void);
void add_battle_properties_tests(void);
void add_battle_timeline_tests(void);
