#include "ballonet/geometry.h"

/* The C library's sine differs between platforms. This sums the Taylor series within 45 degrees,
 * and then rotates by a multiple of 90 degrees, which is exact. */
BnPoint bn_make_direction(float degrees)
{
    static const BnPoint quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int32_t quarter = bn_floor(degrees / 90 + 0.5F);
    float angle = (degrees - (float)quarter * 90) * (BN_PI / 180);
    float square = angle * angle;
    BnPoint near = {
        1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56))),
        angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42))),
    };
    return bn_rotate(near, quarters[(uint32_t)quarter % 4]);
}
