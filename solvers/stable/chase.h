/* When a shot of a given speed can meet a target: the heart of `angle` and `intercept`.
 *
 * Whatever its direction, the shot is on a sphere of radius barrel + speed*X(t) around a body that
 * was dropped from the pivot at launch. A hit is a time at which the target lies on that sphere. */
#ifndef DRAG_STABLE_CHASE_H
#define DRAG_STABLE_CHASE_H

#include "track.h"

/* Seen from the dropped body, the target is at the sum of two tracks. */
typedef struct drag_sight {
    drag_track shot, own;
} drag_sight;

typedef struct drag_chase {
    double speed, barrel;
    drag_sight early;

    /* Only a target that slows at another rate than the shot has a track of its own, and needs the
     * rest. What the two tracks share must cancel without error. So their drops, delta*X + fall*E,
     * are added before they become a vector; and once drag has acted on both, the frame of the air
     * takes over from that of the ground. */
    int has_own;
    drag_sight late;
    drag_vector down;
    double delta[2], fall[2];
} drag_chase;

/* a - b, where what could be rounding alone is 0: a target at terminal speed stays at it. */
static inline double drag_net(double a, double b) {
    return fabs(a - b) <= 4 * ROUNDOFF * fabs(b) ? 0 : a - b;
}

typedef struct drag_meeting {
    drag_status status; /* DRAG_OK, DRAG_UNREACHABLE or DRAG_OUT_OF_RANGE */
    double time;
    drag_vector offset; /* where the target then is, and so the direction to fire in */
} drag_meeting;

/* The earliest and the latest hit after the launch. */
void drag_find_meetings(const drag_chase *chase, drag_meeting meetings[2]);

#endif
