/* A witness's flight in the plane, as the solver has it. The curve is libdrag's, which is good
 * enough for a diagnosis. */
#ifndef BENCH_SCORING_WHY_PATH_H
#define BENCH_SCORING_WHY_PATH_H

#include "bench/scoring/why/witnesses.h"

typedef struct path {
    drag_curve curve;
    double height, vx, rise, distance, time; /* `rise` is against the ground, at launch */
    double true_time, speed;
} path;

/* In a narrower type a solver's rounding errors would be repeated, and taken for its method's. */
typedef long double wide;

/* False if the witnesses' problem or landing has no such paths. */
bool paths_of(const witnesses *self, path *flights);

/* The distance that a unit of launch speed covers by then. */
wide path_coast(const path *self, wide time);

/* The height above the ground, and its rate. */
wide path_clearance(const path *self, wide time);
wide path_climb(const path *self, wide time);

/* Relative. */
double path_time_error(const path *self);

/* Whether the other result follows from the time, so that only the time itself is wrong. */
bool paths_follow_their_times(const witnesses *self, const path *flights);

#endif
