#include "../drag.h"
#include "../math/scalar.h"

static const dd one_degree = {0x1.1df46a2529d39p-6, 0x1.5c1d8becdd291p-62};

/* The double nearest pi/2 lies below it, so rounding never passes a right angle. */
double drag_radians(double degrees) {
    return drag_fma(degrees, one_degree.high, degrees * one_degree.low);
}

/* The float nearest pi/2 lies above it, and would lean backwards. */
float drag_radiansf(double degrees) {
    const float right_angle = 0x1.921fb4p0f;
    float radians = (float)(degrees * one_degree.high);
    int leans_back = fabsf(radians) > right_angle && fabs(degrees) <= 90;
    return leans_back ? copysignf(right_angle, radians) : radians;
}
