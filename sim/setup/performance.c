#include "setup/performance.h"

#include "ballonet/geometry.h"

#define SPEED_PER_THRUST 10.0F

#define TURN_PER_FORCE 100.0F

#define MAX_TURN_RATE 180.0F

#define MAX_CEILING 240.0F

float bn_compute_max_speed(float thrust, float weight)
{
    return bn_min(SPEED_PER_THRUST * thrust / weight, BN_MAX_SHIP_SPEED);
}

float bn_compute_turn_rate(float turn, float weight)
{
    return bn_min(TURN_PER_FORCE * turn / weight, MAX_TURN_RATE);
}

float bn_compute_turning_radius(float speed, float turn_rate)
{
    return speed / (turn_rate * (BN_PI / 180));
}

float bn_compute_flight_ceiling(float lift, float weight)
{
    return lift > weight ? MAX_CEILING * (1 - weight / lift) : 0;
}
