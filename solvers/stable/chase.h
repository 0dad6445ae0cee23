/* When a shot of a given speed can meet a target: the heart of `angle` and `intercept`.
 *
 * Whatever its direction, the shot is on a sphere of radius speed*X(t) around a body that was
 * dropped at launch. Seen from that body, the target is at start + rate*X + pull*E,
 * with X and E as in decay.h. A hit is a time at which it lies on the sphere. */
#ifndef DRAG_AIMING_CHASE_H
#define DRAG_AIMING_CHASE_H

#include "../drag_aim.h"

typedef struct drag_chase {
    double lambda, speed;
    drag_vector start, rate, pull;
} drag_chase;

typedef struct drag_meeting {
    double time;
    drag_vector offset; /* where the target then is, and so the direction to fire in */
} drag_meeting;

/* How near a hit must be, as a share of its time, for one last correction to give every digit. */
#define DRAG_TRUST_F32 0x1p-10
#define DRAG_TRUST_F64 0x1p-19

/* The earliest and the latest hit: DRAG_OK, DRAG_UNREACHABLE or DRAG_OUT_OF_RANGE. */
drag_status drag_find_meetings(const drag_chase *chase, double trust, drag_meeting meetings[2]);

#endif
