/* `range`, for valid inputs. */

/* The rise is upright*up + base. */
typedef struct TYPED(launch) {
    lane up, level; /* the sine of the angle from the ground, and the cosine of the angle */
    lane upright;   /* the rise that the speed would give straight up */
    lane base, rise;
    lane c; /* b + h of lofted.inc */
} TYPED(launch);

/* Measured from the ground, a shot onto a slope climbs at sin(angle - slope)/cos(slope) of its
 * speed. This gives the sine, and the rest as a low part, which a slight slope leaves small. */
DRAG_INLINE TYPED(dd) TYPED(climb_over)(lane angle, lane slope) {
    TYPED(dd) turn = TYPED(dd_sum)(angle, -slope);
    lane_mask is_obtuse = less(splat(UPRIGHT), magnitude(turn.high));
    lane acute =
        pick(is_obtuse, TYPED(times_sign)(splat(FITTED(pi)), turn.high) - turn.high, turn.high);
    lane lost =
        pick(is_obtuse, TYPED(times_sign)(splat(FITTED(pi_rest)), turn.high) - turn.low, turn.low);
    lane rough_cosine = fused(acute * acute, splat(-FITTED(cosine_lead)), splat(1));
    lane up = TYPED(drag_sin)(acute), tilt = TYPED(drag_sin)(slope), run = TYPED(drag_cos)(slope);
    lane excess = tilt * tilt / fused(run, run, run); /* 1/cos(slope) - 1 */
    lost *= rough_cosine;
    TYPED(dd) climb = {up, fused(up + lost, excess, lost)};
    return climb;
}

/* Dives, and shots that fall so far short of a plane above that saturated_depth cannot tell. */
DRAG_INLINE lane_mask TYPED(launch_is_steep)(const real *world, lane height, lane rise, lane c) {
    lane_mask sinks = less(lesser(rise, c), splat(0));
    if (!DRAG_RARELY(flags(sinks)))
        return sinks;
    lane depth =
        lesser(splat(world[WORLD_SETTLED_DEPTH] / 2), height * world[WORLD_DEPTH_PER_METRE]);
    return sinks & (less(rise * magnitude(rise), depth * (real)(-DIVE_SHARE * DIVE_SHARE)) |
                    less(c, splat((real)LEAST_DECAY)));
}

DRAG_INLINE TYPED(launch) TYPED(launch_of)(const real *world, TYPED(shot) shot, int on_slope) {
    TYPED(launch) from;
    from.upright = shot.given * world[WORLD_RISE_PER_SPEED];
    from.base = splat(world[WORLD_RISE_AT_REST]);
    if (on_slope) {
        TYPED(dd) climb = TYPED(climb_over)(shot.angle, shot.slope);
        lane_mask fits = TYPED(no_larger)(shot.slope, UPRIGHT) &
                         TYPED(no_larger)(shot.given * climb.low, GREATEST_INPUT);
        /* The low part joins the smaller term, where its rounding costs less. */
        lane_mask is_slow = less(magnitude(from.upright * climb.high), magnitude(from.base));
        from.up = pick(is_slow, climb.high + climb.low, climb.high);
        climb.low = pick(is_slow, splat(0), climb.low);
        from.base = pick(fits, fused(from.upright, climb.low, from.base), splat((real)NAN));
    } else {
        from.up = TYPED(drag_sin)(shot.angle);
    }
    from.rise = fused(from.upright, from.up, from.base);
    from.c = fused(from.rise, splat(world[WORLD_LAMBDA]), shot.height * world[WORLD_TAU_PER_METRE]);
    from.level = TYPED(drag_cos)(shot.angle);
    return from;
}

/* With what rounding took from its products. */
DRAG_INLINE TYPED(dd) TYPED(precise_rise)(const real *world, lane speed, TYPED(launch) from) {
    lane lost = fused(speed, splat(world[WORLD_RISE_PER_SPEED]), -from.upright);
    TYPED(dd) rise = {from.rise,
                      fused(lost, from.up, fused(from.upright, from.up, from.base - from.rise))};
    return rise;
}

/* speed*level*gamma*(b + q)/(lambda*(1 + b)), with the roundings of the first product and of the
 * quotient put back. */
DRAG_INLINE lane TYPED(lofted_distance)(const real *world, lane speed, TYPED(launch) from,
                                        lane root, lane bend) {
    lane slowing =
        fused(from.rise, splat(world[WORLD_LAMBDA_PER_GAMMA]), splat(world[WORLD_INVERSE_GAMMA]));
    lane forward = speed * from.level, pace = forward / slowing;
    lane lost = (fused(-pace, slowing, forward) + fused(speed, from.level, -forward)) *
                TYPED(rough_quotient)(1, slowing);
    lane rest = from.rise + bend;
    return fused(pace, root, fused(pace, rest, lost * (root + rest)));
}

DRAG_INLINE void TYPED(lofted_range)(const real *world, TYPED(shot) shot, TYPED(launch) from,
                                     TYPED(root) root, lane bend, TYPED(answer) *found) {
    lane drift = splat(world[WORLD_TIME_PER_METRE]);
    found->value = TYPED(lofted_distance)(world, shot.given, from, root.high, bend);
    found->time = root.high + (from.rise + fused(shot.height, drift, bend));
    found->clearance = root.depth;
    found->sink = root.high + bend;
}

/* A shot that starts on the plane and does not rise has landed already. */
DRAG_INLINE lane_mask TYPED(lands_at_once)(TYPED(shot) shot, TYPED(launch) from) {
    return at_most(magnitude(shot.height), splat(0)) & at_most(from.rise, splat(0));
}
