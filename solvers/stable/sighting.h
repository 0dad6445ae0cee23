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
    sphere_point turn[2];            /* what each track adds to Z'' at launch */
} pursuit;

/* The vector rest + drop*down + drift*wind. */
typedef struct offset_parts {
    drag_vector rest;
    double drop, drift;
} offset_parts;

typedef struct sighting {
    double time;
    drag_decay decay[2];
    offset_parts parts;               /* of place.offset */
    sphere_point place, motion, turn; /* Z, Z' and Z'' */

    /* F = value + 2*half_slope*s + curve*s^2 + ..., and that parabola's discriminant. */
    double value, half_slope, curve, discriminant;
    double slack[4]; /* the rest is at most s^3 times this polynomial in s */
} sighting;

DRAG_INLINE sphere_point sphere_scale(double factor, sphere_point a) {
    sphere_point scaled = {factor * a.radius, drag_scale(factor, a.offset)};
    return scaled;
}

/* What one track adds to Z''. */
DRAG_INLINE sphere_point turn_of_track(const pursuit *of, const sighting *at, int which) {
    return sphere_scale(at->decay[which].left, of->turn[which]);
}

DRAG_INLINE double way_along(const drag_line *line, const double x[2], const double e[2]) {
    return (line->rate[0] * x[0] + line->rate[1] * x[1]) +
           (line->pull[0] * e[0] + line->pull[1] * e[1]);
}

/* How far the target moves, near `time`, when each track's X grows by `x` and its E by `e`. */
DRAG_INLINE offset_parts way_of_target(const pursuit *of, double time, const double x[2],
                                       const double e[2]) {
    const drag_chase *chase = of->chase;
    const drag_track *shot = &chase->track[0], *own = &chase->track[1];
    offset_parts way = {drag_scale(x[0], shot->rate), 0, 0};
    if (!chase->has_own) {
        way.rest = drag_add_scaled(way.rest, e[0], shot->pull);
        return way;
    }
    way.rest = drag_add_scaled(drag_add_scaled(way.rest, x[1], own->rate), e[1], own->pull);
    int is_late = of->slower * time > 1;
    way.drop = way_along(&chase->drop[is_late], x, e);
    way.drift = way_along(&chase->drift[is_late], x, e);
    return way;
}

DRAG_INLINE drag_vector join_parts(const drag_chase *chase, offset_parts parts) {
    if (!chase->has_own)
        return parts.rest;
    return drag_add_scaled(drag_add_scaled(parts.rest, parts.drift, chase->wind), parts.drop,
                           chase->down);
}

/* Two drags that differ little leave little slack, so the second enters by their difference. */
DRAG_INLINE void bound_the_rest(const pursuit *of, sighting *at, double bend) {
    at->slack[0] = of->slower * fabs(bend) * (1.0 / 3) + fabs(sphere_product(at->motion, at->turn));
    at->slack[1] = fabs(sphere_product(at->turn, at->turn)) / 4;
    at->slack[2] = at->slack[3] = 0;
    if (!of->chase->has_own)
        return;
    sphere_point fading = of->turn[of->own_is_faster];
    double third = (of->faster - of->slower) * (1.0 / 3) * at->decay[of->own_is_faster].left;
    at->slack[0] += third * fabs(sphere_product(at->place, fading));
    at->slack[1] += third * fabs(sphere_product(at->motion, fading));
    at->slack[2] = third * fabs(sphere_product(at->turn, fading)) / 2;
    at->slack[3] = third * third * fabs(sphere_product(fading, fading)) / 4;
}

/* Fills in all that follows from the time, the decays and the parts. */
static inline void expand_sighting(const pursuit *of, sighting *at) {
    const drag_chase *chase = of->chase;
    const double left[] = {at->decay[0].left, at->decay[1].left};
    const double coast[] = {at->decay[0].coast, at->decay[1].coast};
    sphere_point place = {chase->barrel + chase->speed * coast[0], join_parts(chase, at->parts)};
    sphere_point motion = {chase->speed * left[0],
                           join_parts(chase, way_of_target(of, at->time, left, coast))};
    sphere_point turn = turn_of_track(of, at, 0);
    if (chase->has_own)
        turn.offset = drag_add_scaled(turn.offset, left[1], of->turn[1].offset);
    at->place = place;
    at->motion = motion;
    at->turn = turn;

    double bend = sphere_product(place, turn);
    at->value = sphere_product(place, place);
    at->half_slope = sphere_product(place, motion);
    at->curve = sphere_product(motion, motion) + bend;
    at->discriminant = at->half_slope * at->half_slope - at->curve * at->value;
    /* Where that cancels, Lagrange's identity does not, however far away the target is. Elsewhere
     * its own rounding could deny a root that the parabola plainly has. */
    if (at->curve * at->value > 0) {
        drag_vector drift =
            drag_add_scaled(drag_scale(place.radius, motion.offset), -motion.radius, place.offset);
        drag_vector swing = drag_cross(place.offset, motion.offset);
        at->discriminant = drag_dot(drift, drift) - drag_dot(swing, swing) - bend * at->value;
    }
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

/* Both lines, measured from the end of the first move so that they vanish there together. */
DRAG_OUT_OF_LINE offset_parts way_since_first_move(const pursuit *of, double time) {
    double first = of->chase->first_move, since = time - first, coasted[2], sunk[2];
    for (int which = 0; which < 2; which++) {
        drag_decay then = decay_of_track(of, which, first);
        drag_decay gone = decay_of_track(of, which, fabs(since));
        coasted[which] = then.left * (since < 0 ? -gone.coast / gone.left : gone.coast);
        sunk[which] =
            then.coast * since +
            then.left * (since < 0 ? (-since * gone.coast - gone.sink) / gone.left : gone.sink);
    }
    return way_of_target(of, time, coasted, sunk);
}

/* The rare forms of the two lines. */
DRAG_OUT_OF_LINE void sharpen_lines(const pursuit *of, double time, offset_parts *parts) {
    const drag_chase *chase = of->chase;
    double since = fabs(time - chase->first_move);
    if (2 * since < chase->first_move) {
        offset_parts way = way_since_first_move(of, time);
        parts->drop = way.drop;
        parts->drift = way.drift;
        if (chase->gale > 0 && of->slower * since < chase->decays.gap * chase->first_move)
            return;
    }
    if (chase->gale > 0)
        parts->drift = drag_drift_between(&chase->decays, time);
}

static inline void sight_afresh(const pursuit *of, sighting *at, double time) {
    at->time = time;
    drag_decay shot = decay_of_track(of, 0, time), own = decay_of_track(of, 1, time);
    const double coast[] = {shot.coast, own.coast}, sink[] = {shot.sink, own.sink};
    at->decay[0] = shot;
    at->decay[1] = own;
    at->parts = way_of_target(of, time, coast, sink);
    at->parts.rest = drag_add_scaled(at->parts.rest, 1, of->chase->track[0].start);
    if (DRAG_RARELY(of->chase->gale + of->chase->first_move > 0))
        sharpen_lines(of, time, &at->parts);
    expand_sighting(of, at);
}

/* How much each function of a decay grows from `now` in a time `change`. No digit is lost while
 * lambda*change is below DRAG_NUDGE in size. */
#define DRAG_NUDGE 0x1p-11

DRAG_INLINE drag_decay decay_since(double lambda, drag_decay now, double change) {
    double x = lambda * change, square = x * x;
    double sunk = change * ((0.5 - x * (1.0 / 6)) + square * (1.0 / 24 - x * (1.0 / 120)));
    double coasted = now.left * (change - x * sunk);
    drag_decay grown = {-lambda * coasted, coasted, change * (now.coast + now.left * sunk)};
    return grown;
}

/* The offset is carried along, never recomputed from the time: after a fall that is long beside the
 * radius, the target crosses the whole sphere within one ulp of that. Parts that cancel each other
 * could not take so small a change, and are joined first. */
static inline void nudge_sighting(const pursuit *of, sighting *at, double change) {
    double coasted[2], sunk[2];
    for (int which = 0; which < 2; which++) {
        drag_decay *now = &at->decay[which], step = decay_since(of->lambda[which], *now, change);
        now->left += step.left;
        now->coast += coasted[which] = step.coast;
        now->sink += sunk[which] = step.sink;
    }
    offset_parts parts = at->parts, way = way_of_target(of, at->time, coasted, sunk);
    if (greater(drag_extent(parts.rest), fabs(parts.drop)) > 2 * drag_extent(at->place.offset)) {
        parts.rest = at->place.offset;
        parts.drop = parts.drift = 0;
    }
    at->parts.rest = drag_add_scaled(parts.rest, 1, way.rest);
    at->parts.drop = parts.drop + way.drop;
    at->parts.drift = parts.drift + way.drift;
    at->time += change;
    expand_sighting(of, at);
}

#endif
