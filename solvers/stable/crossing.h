/* When a point first crosses a plane, a cylinder or a cone about the vertical: the first root of
 *
 *     F = offset + by_height*height - by_distance*|level|
 *
 * where the point is the sum of two tracks, and `level` is its horizontal part. */
#ifndef DRAG_STABLE_CROSSING_H
#define DRAG_STABLE_CROSSING_H

#include "track.h"

/* Gravity is kept apart, since its rounding would lean off a tilted `down`. It lowers the point
 * by sag*X + fall*E. */
typedef struct falling_track {
    drag_track weightless;
    double sag, fall;
} falling_track;

typedef struct crossing {
    double offset, by_height, by_distance;
    drag_vector down; /* of length 1 */
    falling_track part[2];
    int is_one_track; /* the second is all zeros */
} crossing;

/* The tracks are summed on their own axes, and only then split, so that each rounding acts as one
 * of an input would. `level` and its rate `spread` are turned by a right angle, as a cross product
 * with `down` gives them. Each size is the sum of the terms' magnitudes, so a measure of error. */
typedef struct crossing_point {
    drag_vector place, size, weightless, level, spread;
    double height, climb, height_size, level_size;
    double left[2];
} crossing_point;

crossing_point drag_crossing_point(const crossing *path, double time);

/* The first root later than `after`, which is 0 or the last root. DRAG_UNREACHABLE if there is
 * none, or if F is 0 throughout. */
drag_status drag_next_crossing(const crossing *path, double after, double *time);

/* The first root of all, where that is easy to prove. False leaves it to the call above. */
int drag_leap_to_crossing(const crossing *path, double *time);

#endif
