/* crossing.h in double-double, to finish the rare shots whose terms cancel. */
#ifndef DRAG_STABLE_FINE_CROSSING_H
#define DRAG_STABLE_FINE_CROSSING_H

#include "../math/dd_vector.h"
#include "../math/precise.h"
#include "../model/model.h"

/* A falling_track from the origin. Each size is the sum of the terms' magnitudes. */
typedef struct fine_track {
    dd lambda, sag, fall;
    dd_vector rate, pull;
    drag_vector rate_size, pull_size;
} fine_track;

/* The point is start + part[0] - part[1]. */
typedef struct fine_crossing {
    double offset, by_height, by_distance;
    double slack; /* a point that passes the surface by no more than this touches it */
    dd_vector down;
    drag_vector start;
    fine_track part[2];
} fine_crossing;

typedef struct fine_point {
    dd time, coast; /* X of part[1] */
    dd_vector place;
    drag_vector size;
} fine_point;

/* All zeros, but for `down` as drag_unit_down has it. */
void drag_open_fine_crossing(drag_vector down, fine_crossing *path);

/* A body over the ground, or else as seen from the air. */
fine_track drag_fine_track(const precise_curve *curve, drag_vector velocity, drag_vector wind,
                           int by_air);

fine_point drag_fine_point(const fine_crossing *path, double time);

/* The point at the earliest root near `time`. If none is plain to see, as at a graze, this returns
 * false and moves the point at that time onto the surface. */
int drag_settle_crossing(const fine_crossing *path, double time, fine_point *at);

/* A part that could be the rounding of its terms alone is 0, so that no sign hangs on it. */
drag_vector drag_round_fine(dd_vector exact, drag_vector size);

#endif
