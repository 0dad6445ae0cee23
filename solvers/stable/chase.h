/* When a shot of a given speed can meet a target: the heart of `angle` and `intercept`.
 *
 * Whatever its direction, the shot is on a sphere of radius barrel + speed*X(t) around a body that
 * was dropped from the pivot at launch. A hit is a time at which the target lies on that sphere. */
#ifndef DRAG_STABLE_CHASE_H
#define DRAG_STABLE_CHASE_H

#include "drift.h"
#include "track.h"

/* A way along one direction, of rate*X + pull*E for each of the two tracks. */
typedef struct drag_line {
    double rate[2], pull[2];
} drag_line;

typedef struct drag_chase {
    double speed, barrel;

    /* Seen from the dropped body, the target is at the sum of the shot's track and its own. Often
     * the first can stand for both, and then no line is set. */
    drag_track track[2];
    int has_own;

    /* The ways that gravity and the wind carry the bodies can cancel, and must leave no error to
     * one side. So each is added up before it becomes a vector. The second form of each is for when
     * drag has acted on both bodies, and cancels less then. */
    drag_vector down, wind;
    drag_line drop[2], drift[2];

    /* Under a rule that moves first, both ways are 0 again at this time. Otherwise it is 0. */
    double first_move;

    /* A wind far faster than the shot would magnify even the rounding of those. This is by how
     * much, and if it is not 0, the drift is taken from `decays`. */
    double gale;
    drag_decay_pair decays;
} drag_chase;

/* For an encounter that has passed drag_check_encounter. */
drag_status drag_begin_chase(const drag_world *world, const drag_encounter *encounter,
                             drag_chase *chase);

typedef struct drag_meeting {
    drag_status status; /* DRAG_OK, DRAG_UNREACHABLE or DRAG_OUT_OF_RANGE */
    double time;
    drag_vector offset; /* where the target then is, and so the direction to fire in */
} drag_meeting;

/* The earliest and the latest hit after the launch. */
void drag_find_meetings(const drag_chase *chase, drag_meeting meetings[2]);

#endif
