/* How near a shot in the plane comes to its target. */
#ifndef REFERENCE_ESTIMATE_APPROACH_H
#define REFERENCE_ESTIMATE_APPROACH_H

#include "reference/estimate/rough.h"

typedef struct fired {
    const rough_curve *path;
    real height, distance, vx, vy;
    real from, until; /* the part of the flight that counts */
} fired;

real closest_approach(const fired *shot);

#endif
