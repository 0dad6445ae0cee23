/* When a point first crosses a plane, a cylinder or a cone about the vertical: the first root of
 *
 *     F = offset + by_height*height - by_distance*|level|
 *
 * where the height and the level (horizontal) vector are each the sum of two tracks. */
#ifndef DRAG_STABLE_CROSSING_H
#define DRAG_STABLE_CROSSING_H

#include "track.h"

/* A track taken apart. `level` is the horizontal part turned by a right angle, as a cross product
 * with `down` gives it, which does not cancel as a projection would. */
typedef struct split_track {
    drag_track level;
    double start, rate, pull; /* upward */
} split_track;

typedef struct crossing {
    double offset, by_height, by_distance;
    split_track part[2];
} crossing;

/* `weightless` is the same motion without gravity, whose rounding would lean off a tilted `down`.
 */
split_track drag_split_track(const drag_track *whole, const drag_track *weightless,
                             drag_vector down, double sign);

/* The point at a time. Each size is the sum of its terms' magnitudes, so a measure of its error. */
typedef struct crossing_point {
    double height, climb, height_size, level_size;
    drag_vector level, motion;
    double left[2];
} crossing_point;

crossing_point drag_crossing_point(const crossing *path, double time);

/* The first root later than `after`, which is 0 or the last root. DRAG_UNREACHABLE if there is
 * none, or if F is 0 throughout. */
drag_status drag_next_crossing(const crossing *path, double after, double *time);

#endif
