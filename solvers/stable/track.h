/* How targets and free bodies move in space. Each follows a track,
 *
 *     start + rate*X(t) + pull*E(t)
 *
 * with X and E as in decay.inc, for a lambda of its own. With lambda = 0 that is an even
 * acceleration. Wind needs no term, since t = X + lambda*E. */
#ifndef DRAG_STABLE_TRACK_H
#define DRAG_STABLE_TRACK_H

#include "../math/scalar.h"
#include "../math/vector.h"
#include "../model/model.h"

typedef struct drag_track {
    double lambda;
    drag_vector start, rate, pull;
} drag_track;

/* The direction of gravity, of length 1. Zero means -y. */
drag_vector drag_unit_down(drag_vector down);

/* A free body on any curve. `excess` is its gamma - 1. */
drag_track drag_track_on_curve(const drag_curve *curve, double excess, drag_vector start,
                               drag_vector velocity, drag_vector wind, drag_vector down);

/* A free body of `world`, for a `down` of length 1. */
drag_track drag_track_of_body(const drag_world *world, drag_vector start, drag_vector velocity,
                              drag_vector wind, drag_vector down);

/* DRAG_INVALID unless every member is finite, no magnitude is negative and the target moves in one
 * way only. Then the world's status, and then DRAG_OUT_OF_RANGE for sizes beyond inputs.h's.
 * A speed or a target of zero is left to the caller. */
drag_status drag_check_encounter(const drag_world *world, const drag_encounter *encounter);

/* For an encounter that has passed that check. Fails if the target's own drag stops it in a step,
 * or is out of range. A target that is no body gets the curve of one with no gravity or drag. */
drag_status drag_body_of_target(const drag_world *world, const drag_encounter *encounter,
                                drag_body_model *body);
precise_curve drag_fine_curve_of_target(const drag_world *world, const drag_encounter *encounter);
drag_status drag_track_of_target(const drag_world *world, const drag_encounter *encounter,
                                 drag_vector down, drag_track *track);

drag_vector drag_widen_vector(drag_vectorf a);
drag_encounter drag_widen_encounter(const drag_encounterf *encounter);

/* `now` is the decay of the track's own lambda. */
static inline drag_vector drag_track_place(const drag_track *track, drag_decay now) {
    drag_vector moved = drag_add_scaled(drag_scale(now.coast, track->rate), now.sink, track->pull);
    return drag_add_scaled(track->start, 1, moved);
}

/* The derivative of the place, which is not the velocity that an engine reports. */
static inline drag_vector drag_track_motion(const drag_track *track, drag_decay now) {
    return drag_add_scaled(drag_scale(now.left, track->rate), now.coast, track->pull);
}

#endif
