/* The gap from a shot to its target, and the times at which it meets a condition. Each coordinate
 * of the gap is a sum of six functions of time, so a sum of their squares is an exponential
 * polynomial. */
#ifndef REFERENCE_PROBLEMS_GAP_H
#define REFERENCE_PROBLEMS_GAP_H

#include "reference/problems/frame.h"
#include "reference/roots/exp_poly.h"

typedef enum gap_term {
    GAP_ONE,
    GAP_TIME,
    GAP_HALF_SQUARE,  /* t^2/2 */
    GAP_REACH,        /* the shot's */
    GAP_TARGET_REACH, /* of a target that is a body */
    GAP_SINK,         /* that body's drop, if any, less the shot's */
    GAP_TERMS
} gap_term;

/* The factor of each term. nullptr is zero. */
typedef struct coordinate {
    ball by[GAP_TERMS];
} coordinate;

/* The factor of GAP_SINK is `down`. */
typedef struct gap {
    const curve *path;
    const curve *body; /* the target's, or nullptr */
    frame frame;
    vector by[GAP_SINK];
} gap;

/* The coordinates of a gap: all three, the upward one, and three whose squares add up to that of
 * its level part. */
void gap_coordinates(const gap *self, coordinate xyz[3]);
coordinate gap_up(const gap *self);
void gap_level(const gap *self, coordinate xyz[3]);

coordinate coordinate_scale(ball factor, coordinate scaled);

vector gap_at(const gap *self, const moment *now);

/* The times t > 0 at which the length of `xyz` equals the size of `size`; or, if `xyz` is nullptr,
 * at which `size` is zero. */
root_list gap_meetings(const gap *self, const coordinate xyz[3], coordinate size);

#endif
