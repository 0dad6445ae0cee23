/* The float functions work in double, and round their results once. */
#ifndef DRAG_AIMING_NARROW_H
#define DRAG_AIMING_NARROW_H

#include <float.h>
#include <math.h>

#include "../drag.h"
#include "../math/hints.h"

DRAG_INLINE drag_status drag_narrow(drag_status status, size_t count, const double *wide,
                                    float *const *narrow) {
    DRAG_UNROLL
    for (size_t i = 0; i < count; i++)
        if (status == DRAG_OK && fabs(wide[i]) > (double)FLT_MAX)
            status = DRAG_OUT_OF_RANGE;
    DRAG_UNROLL
    for (size_t i = 0; i < count; i++)
        *narrow[i] = status == DRAG_OK ? (float)wide[i] : NAN;
    return status;
}

/* The float nearest pi/2 lies above it, and would lean backwards. */
static inline double drag_keep_upright(double angle) {
    const double limit = 0x1.921fb4p0;
    return angle > limit ? limit : angle < -limit ? -limit : angle;
}

#endif
