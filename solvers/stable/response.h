/* A free body is linear in its launch velocity, the wind and gravity. This is what each one does.
 *
 * Method:   one evaluation of decay.inc on the world's curve, on which every step lies. The first
 *           step comes from the recurrence, since a rule that moves first cancels there.
 * Accuracy: see position.c. */
#ifndef DRAG_STABLE_RESPONSE_H
#define DRAG_STABLE_RESPONSE_H

#include "../math/scalar.h"
#include "../math/vector.h"

typedef struct drag_response {
    double time;
    /* position = start + coast*velocity + drift*wind + drop*down */
    double coast, drift, drop;
    /* velocity = (left*velocity)*faded + lost*wind + gain*down. Two factors, so that a large speed
     * keeps its digits where their product would be subnormal. */
    double left, faded, lost, gain;
} drag_response;

/* For a world that is DRAG_OK. */
DRAG_INLINE drag_response drag_response_on_curve(const drag_world *world, double time) {
    const drag_curve *curve = &world->curve;
    const drag_recurrence *step = &world->recurrence;
    drag_decay now = drag_decay_at(curve->lambda, time);
    drag_response made = {time,
                          curve->gamma * now.coast,
                          curve->lambda * now.sink - world->gamma_excess * now.coast,
                          curve->fall * now.sink + curve->delta * now.coast,
                          now.left,
                          1,
                          curve->lambda * now.coast,
                          world->settings.gravity * (step->beta / step->c * curve->gamma) *
                              now.coast};
    if (now.left == 0)
        made.left = made.faded = drag_decay_at(curve->lambda, time / 2).left;
    return made;
}

/* For a rule that keeps nothing of the last velocity: after a share of its first step, and so many
 * more. Their sum would round away the start of the second. */
drag_response drag_overdamped_response(const drag_world *world, double share, double more);

/* These also serve a world that is DRAG_OVERDAMPED, whose body goes straight from step to step. */
drag_response drag_response_at_time(const drag_world *world, double time);
drag_response drag_response_at_step(const drag_world *world, double step);

/* The wind along `down`. One that is level to within rounding is level, and bears nothing away. */
static inline double drag_downdraught(drag_vector wind, drag_vector down) {
    drag_vector terms = drag_vector_of(wind.x * down.x, wind.y * down.y, wind.z * down.z);
    double sum = terms.x + terms.y + terms.z;
    return fabs(sum) > DBL_EPSILON * drag_extent(terms) ? sum : 0;
}

/* For a `down` of length 1. */
static inline drag_body drag_respond(const drag_response *after, const drag_launch *launch,
                                     drag_vector down) {
    drag_vector moved =
        drag_add_scaled(drag_scale(after->coast, launch->velocity), after->drop, down);
    drag_vector kept = drag_scale(after->faded, drag_scale(after->left, launch->velocity));
    drag_body body = {
        after->time,
        drag_add_scaled(launch->position, 1, drag_add_scaled(moved, after->drift, launch->wind)),
        drag_add_scaled(drag_add_scaled(kept, after->gain, down), after->lost, launch->wind)};
    return body;
}

#endif
