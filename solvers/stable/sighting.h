/* A chase at one time, and what can be proven from there about the times that follow.
 *
 * Hits are the roots of F = radius^2 - |offset|^2. Take (radius, offset) as one vector Z under the
 * product that gives F = Z.Z. After a further time s it is Z + Z'*s + Z''*E(s) for each track, and
 * s^2/2 - lambda*s^3/6 <= E(s) <= s^2/2. So F is a parabola, give or take a known slack. */
#ifndef DRAG_STABLE_SIGHTING_H
#define DRAG_STABLE_SIGHTING_H

#include "chase.h"

typedef struct sphere_point {
    double radius;
    drag_vector offset;
} sphere_point;

DRAG_INLINE double sphere_product(sphere_point a, sphere_point b) {
    return a.radius * b.radius - drag_dot(a.offset, b.offset);
}

/* What stays the same throughout a chase. */
typedef struct pursuit {
    const drag_chase *chase;
    int own_is_faster;
    double lambda[2], per_lambda[2]; /* of the shot's track and the target's own */
    double slower, faster;           /* the same two lambdas */
} pursuit;

typedef struct sighting {
    double time;
    drag_decay decay[2];
    sphere_point place, motion, turn; /* Z, Z' and Z'' */
    sphere_point fading;              /* the part of Z'' that has the greater lambda */

    /* F = value + 2*half_slope*s + curve*s^2 + ..., and that parabola's discriminant. */
    double value, half_slope, curve, discriminant;
    double slack[4]; /* the rest is at most s^3 times this polynomial in s */
} sighting;

DRAG_INLINE const drag_sight *sight_at(const pursuit *of, double time) {
    return of->chase->has_own && of->slower * time > 1 ? &of->chase->late : &of->chase->early;
}

DRAG_INLINE drag_vector turn_of_track(const drag_track *track, drag_decay now) {
    return drag_scale(now.left, drag_add_scaled(track->pull, -track->lambda, track->rate));
}

/* Two drags that differ little leave little slack, so the second enters by their difference. */
DRAG_INLINE void bound_the_rest(const pursuit *of, sighting *at, double bend) {
    at->slack[0] = of->slower * fabs(bend) * (1.0 / 3) + fabs(sphere_product(at->motion, at->turn));
    at->slack[1] = fabs(sphere_product(at->turn, at->turn)) / 4;
    at->slack[2] = at->slack[3] = 0;
    if (!of->chase->has_own)
        return;
    double third = (of->faster - of->slower) * (1.0 / 3);
    at->slack[0] += third * fabs(sphere_product(at->place, at->fading));
    at->slack[1] += third * fabs(sphere_product(at->motion, at->fading));
    at->slack[2] = third * fabs(sphere_product(at->turn, at->fading)) / 2;
    at->slack[3] = third * third * fabs(sphere_product(at->fading, at->fading)) / 4;
}

DRAG_INLINE void add_own_motion(const pursuit *of, sighting *at, sphere_point *motion,
                                sphere_point *turn) {
    const drag_chase *chase = of->chase;
    const drag_track *own = &sight_at(of, at->time)->own;
    double sinking = 0, pulls[2];
    for (int which = 0; which < 2; which++) {
        drag_decay now = at->decay[which];
        sinking += chase->delta[which] * now.left + chase->fall[which] * now.coast;
        pulls[which] = now.left * (chase->fall[which] - of->lambda[which] * chase->delta[which]);
    }
    sphere_point own_turn = {0, turn_of_track(own, at->decay[1])};
    at->fading = of->own_is_faster ? own_turn : *turn;
    at->fading.offset = drag_add_scaled(at->fading.offset, pulls[of->own_is_faster], chase->down);
    motion->offset = drag_add_scaled(motion->offset, 1, drag_track_motion(own, at->decay[1]));
    motion->offset = drag_add_scaled(motion->offset, sinking, chase->down);
    turn->offset = drag_add_scaled(turn->offset, 1, own_turn.offset);
    turn->offset = drag_add_scaled(turn->offset, pulls[0] + pulls[1], chase->down);
}

/* Fills in all that follows from the time, the decays and the offset. */
static inline void expand_sighting(const pursuit *of, sighting *at) {
    const drag_sight *sight = sight_at(of, at->time);
    double growth = of->chase->speed * at->decay[0].left;
    sphere_point motion = {growth, drag_track_motion(&sight->shot, at->decay[0])};
    sphere_point turn = {-of->lambda[0] * growth, turn_of_track(&sight->shot, at->decay[0])};
    at->fading = turn;
    if (of->chase->has_own)
        add_own_motion(of, at, &motion, &turn);
    at->place.radius = of->chase->barrel + of->chase->speed * at->decay[0].coast;
    at->motion = motion;
    at->turn = turn;

    sphere_point place = at->place;
    double bend = sphere_product(place, turn);
    at->value = sphere_product(place, place);
    at->half_slope = sphere_product(place, motion);
    at->curve = sphere_product(motion, motion) + bend;
    /* By Lagrange's identity, which does not cancel however far away the target is. */
    drag_vector drift =
        drag_add_scaled(drag_scale(place.radius, motion.offset), -growth, place.offset);
    drag_vector swing = drag_cross(place.offset, motion.offset);
    at->discriminant = drag_dot(drift, drift) - drag_dot(swing, swing) - bend * at->value;
    bound_the_rest(of, at, bend);
}

/* How far `curve` may be out, up to a time `span` away. */
DRAG_INLINE double slack_within(const sighting *at, double span) {
    const double *terms = at->slack;
    return span * (terms[0] + span * (terms[1] + span * (terms[2] + span * terms[3])));
}

DRAG_INLINE drag_decay decay_of_track(const pursuit *of, int which, double time) {
    drag_decay undamped = {1, time, time * time / 2};
    if (of->lambda[which] == 0)
        return undamped;
    return drag_decay_with(of->lambda[which], of->per_lambda[which], time,
                           TERM_COUNT(octave_terms));
}

static inline void sight_afresh(const pursuit *of, sighting *at, double time) {
    const drag_sight *sight = sight_at(of, time);
    at->time = time;
    at->decay[0] = decay_of_track(of, 0, time);
    at->decay[1] = decay_of_track(of, 1, time);
    at->place.offset = drag_track_place(&sight->shot, at->decay[0]);
    if (of->chase->has_own) {
        const drag_chase *chase = of->chase;
        const drag_decay *now = at->decay;
        double drop = (chase->delta[0] * now[0].coast + chase->delta[1] * now[1].coast) +
                      (chase->fall[0] * now[0].sink + chase->fall[1] * now[1].sink);
        drag_vector own = drag_add_scaled(drag_track_place(&sight->own, now[1]), drop, chase->down);
        at->place.offset = drag_add_scaled(at->place.offset, 1, own);
    }
    expand_sighting(of, at);
}

/* The offset is carried along, never recomputed from the time: after a fall that is long beside the
 * radius, the target crosses the whole sphere within one ulp of that. */
static inline void nudge_sighting(const pursuit *of, sighting *at, double change) {
    at->time += change;
    drag_vector mean_motion = drag_add_scaled(at->motion.offset, change / 2, at->turn.offset);
    at->place.offset = drag_add_scaled(at->place.offset, change, mean_motion);
    for (int which = 0; which < 2; which++)
        at->decay[which] = drag_nudge_decay(of->lambda[which], at->decay[which], change);
    expand_sighting(of, at);
}

#endif
