/* Steps towards a hit, on the F of sighting.h. Each takes the decay at the arc's time from the arc.
 */

/* The sphere and the target at one time, and F = value + 2*half_slope*s + curve*s^2 + ... */
typedef struct TYPED(arc_sighting) {
    lane radius, growth;
    TYPED(lane_vector) offset, motion, turn; /* the turn is the one at launch; `left` scales it */
    lane value, half_slope, pace, bend, curve;
    TYPED(drag_decay) own; /* of a thrust */
} TYPED(arc_sighting);

DRAG_INLINE void TYPED(decay_arc)(const TYPED(lane_world) *world, TYPED(lane_arc) *arc) {
    arc->now = TYPED(drag_decay_with)(world->lambda, world->per_lambda, arc->time,
                                      TERM_COUNT(octave_terms));
}

DRAG_INLINE TYPED(drag_decay) TYPED(decay_thrust)(const TYPED(lane_chase) *chase, lane time) {
    TYPED(drag_decay) own = {splat(1), time, time * time * (real)0.5};
    lane_mask fades = less(splat(0), chase->own_lambda);
    if (flags(fades)) {
        TYPED(drag_decay) faded = TYPED(drag_decay_at)(chase->own_lambda, time);
        own.left = pick(fades, faded.left, own.left);
        own.coast = pick(fades, faded.coast, own.coast);
        own.sink = pick(fades, faded.sink, own.sink);
    }
    return own;
}

DRAG_INLINE void TYPED(sight_arc)(const TYPED(lane_world) *world, const TYPED(lane_chase) *chase,
                                  int axes, const TYPED(lane_arc) *arc, TYPED(arc_sighting) *at) {
    TYPED(drag_decay) now = at->own = arc->now;
    at->radius = fused(chase->speed, now.coast, chase->barrel);
    at->growth = chase->speed * now.left;
    EACH_AXIS(axes) {
        lane rate = chase->rate.at[i], pull = chase->pull.at[i];
        at->offset.at[i] = fused(rate, now.coast, fused(pull, now.sink, chase->start.at[i]));
        at->motion.at[i] = fused(pull, now.coast, rate * now.left);
        at->turn.at[i] = fused(-world->lambda, rate, pull);
    }
    if (HAS_THRUST(chase, axes)) {
        at->own = TYPED(decay_thrust)(chase, arc->time);
        TYPED(add_thrust)(chase, at->own.sink, &at->offset);
        TYPED(add_thrust)(chase, at->own.coast, &at->motion);
    }
    lane spread = at->radius * at->growth;
    lane room = fused(at->radius, at->radius, -chase->aside_squared);
    at->value = TYPED(minus_dot)(room, &at->offset, &at->offset, axes);
    at->half_slope = TYPED(minus_dot)(spread, &at->offset, &at->motion, axes);
    at->pace = TYPED(dot)(&at->motion, &at->motion, axes);
    at->bend = fused(-now.left, TYPED(dot)(&at->offset, &at->turn, axes), -world->lambda * spread);
    at->curve = fused(at->growth, at->growth, -at->pace) + at->bend;
    if (HAS_THRUST(chase, axes))
        at->curve -= at->own.left * TYPED(thrust_along)(chase, &at->offset);
}

/* To the root of the parabola, or to its vertex if it has none. That is of third order, and no
 * slower where the two arcs merge. */
DRAG_INLINE lane TYPED(parabola_step)(const TYPED(arc_sighting) *at, lane heading) {
    lane discriminant = fused(-at->curve, at->value, at->half_slope * at->half_slope);
    lane root = square_root(greater(splat(ARC_TINY), discriminant));
    lane_mask has_root = less(splat(0), discriminant);
    return pick(has_root, -heading * at->value, -at->half_slope) /
           (pick(has_root, heading * at->half_slope, at->curve) + root);
}

/* The root of F's series, by Lagrange's inversion: to the third power of Newton's step in float,
 * and to the fifth in double. Returns the lanes in which that gives every digit. */
DRAG_INLINE lane_mask TYPED(last_step)(const TYPED(lane_world) *world,
                                       const TYPED(lane_chase) *chase, int axes,
                                       const TYPED(lane_arc) *arc, const TYPED(arc_sighting) *at,
                                       lane *change) {
    lane lambda = world->lambda, left = arc->now.left, braking = lambda * chase->speed;
    lane third = lambda * (real)(1.0 / 3);
    lane twist = left * TYPED(minus_dot)(-braking * at->growth, &at->motion, &at->turn, axes);
    lane per_slope = (real)0.5 / at->half_slope, newton = -at->value * per_slope;
    lane square = newton * newton, reach = newton * per_slope;

    /* F's terms in s^2, s^3 and s^4, as shares of its term in s. */
    lane jerk = fused(-third, at->bend, twist), stir = at->pace + magnitude(at->bend);
    lane own_snap = splat(0);
    if (HAS_THRUST(chase, axes)) { /* the same terms, with their signs turned */
        lane own_left = at->own.left, own_third = chase->own_lambda * (real)(1.0 / 3);
        lane own_bend = own_left * TYPED(thrust_along)(chase, &at->offset);
        lane own_twist = own_left * TYPED(thrust_along)(chase, &at->motion);
        lane own_curl = fused(left + left, TYPED(thrust_along)(chase, &at->turn),
                              own_left * TYPED(thrust_along)(chase, &chase->thrust));
        jerk -= fused(-own_third, own_bend, own_twist);
        stir += magnitude(own_bend);
        own_snap = fused(own_left * (real)0.25, own_curl,
                         own_third * fused(chase->own_lambda * (real)0.25, own_bend, -own_twist));
    }
    lane second = at->curve * reach, cubic = jerk * (newton * reach);
    lane second_squared = second * second, size = second_squared + magnitude(cubic);
#if LANE_BITS == 32
    (void)own_snap;
    const real trust = 0x1p-8f; /* 5*(2*trust)^3*trust is a sixth of the roundoff */
    lane excess = fused(second, fused(splat(2), second, splat(-1)), -cubic);
#else
    const real trust = 0x1p-11; /* 42*(2.5*trust)^5*trust is half of the roundoff */
    lane curl = TYPED(minus_dot)(braking * braking, &at->turn, &at->turn, axes) * (real)0.25;
    lane snap = fused(left * left, curl, third * fused(lambda * (real)0.25, at->bend, -twist));
    lane quartic = (snap - own_snap) * (square * reach);
    lane later = fused(second_squared, splat(14), fused(second, splat(-5), splat(2)));
    lane with_cubic = fused(second, splat(5), fused(cubic, splat(3), splat(-1)));
    lane excess = fused(second_squared, fused(cubic, splat(-21), later), -second) +
                  fused(cubic, with_cubic, quartic * fused(second, splat(6), splat(-1)));
    size = fused(magnitude(quartic), splat(1 / trust), size);
#endif
    *change = fused(newton, excess, newton);

    /* The step must be short beside the time, beside the target's crossing of the sphere, and
     * beside the way to the other root. Last, rounding alone must not have made the root. */
    lane area = at->radius * at->radius, closing = arc->heading * at->half_slope;
    lane crossing = fused(square, stir, splat(ARC_TINY));
    return less(magnitude(newton), trust * arc->time) & less(crossing, 6 * trust * trust * area) &
           less(size, splat(6 * trust * trust)) &
           less(fused(magnitude(at->curve), ARC_GRAZE * area, splat(ARC_TINY)),
                closing * magnitude(closing));
}

/* left*E(s)/s for a short s. With x = lambda*s, E(s)/s^2 = 1/2 - x/6 + x^2/24. */
DRAG_INLINE lane TYPED(mean_sink)(lane lambda, lane left, lane change) {
    lane fading = left * lambda, later = fading * (real)(-1.0 / 6);
#if LANE_BITS == 64
    later = fused(change, fading * (lambda * (1.0 / 24)), later);
#endif
    return fused(change * change, later, change * (left * (real)0.5));
}

/* The offset is carried along, since the target may cross much of the sphere within one rounding of
 * the time. A lane that was done a round ago gets the same again. */
DRAG_INLINE void TYPED(finish_arc)(const TYPED(lane_world) *world, const TYPED(lane_chase) *chase,
                                   int axes, const TYPED(arc_sighting) *at, lane change,
                                   TYPED(lane_arc) *arc) {
    lane sunk = TYPED(mean_sink)(world->lambda, arc->now.left, change);
    TYPED(lane_vector) mean;
    EACH_AXIS(axes) mean.at[i] = fused(sunk, at->turn.at[i], at->motion.at[i]);
    if (HAS_THRUST(chase, axes))
        TYPED(add_thrust)(chase, TYPED(mean_sink)(chase->own_lambda, at->own.left, change), &mean);
    EACH_AXIS(axes) arc->offset.at[i] = fused(change, mean.at[i], at->offset.at[i]);
    arc->hit_time = arc->time + change;
}
