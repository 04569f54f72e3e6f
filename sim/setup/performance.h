/* The formulas for speed, turn rate and ceiling, shared by battles and derived stats. */
#pragma once

/* In cells per second. Under half a cell per tick, so that no ship tunnels through an obstacle. */
#define BN_MAX_SHIP_SPEED 24.0F

/* In cells per second, and in degrees per second at that speed. */
float bn_compute_max_speed(float thrust, float weight);
float bn_compute_turn_rate(float turn, float weight);

/* The turning radius in cells at `speed` and `turn_rate`. */
float bn_compute_turning_radius(float speed, float turn_rate);

/* In cells above the ground. */
float bn_compute_flight_ceiling(float lift, float weight);
