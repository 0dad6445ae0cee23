/* `range`, for valid inputs. */

/* The rise is upright*up + base. */
typedef struct TYPED(launch) {
    lane up, level; /* the sine of the angle from the ground, and the cosine of the angle */
    lane upright;   /* the rise that the speed would give straight up */
    lane base, rise;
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

DRAG_INLINE TYPED(launch) TYPED(launch_of)(const real *world, TYPED(shot) shot, int on_slope) {
    TYPED(launch) from;
    from.level = TYPED(drag_cos)(shot.angle);
    from.upright = shot.given * world[WORLD_RISE_PER_SPEED];
    from.base = splat(world[WORLD_RISE_AT_REST]);
    if (on_slope) {
        TYPED(dd) climb = TYPED(climb_over)(shot.angle, shot.slope);
        lane_mask fits = TYPED(no_larger)(shot.given * climb.low, GREATEST_INPUT);
        from.up = climb.high;
        from.base = pick(fits, fused(from.upright, climb.low, from.base), splat((real)NAN));
    } else {
        from.up = TYPED(drag_sin)(shot.angle);
    }
    from.rise = fused(from.upright, from.up, from.base);
    return from;
}

/* With what rounding took from its products. */
DRAG_INLINE TYPED(dd) TYPED(precise_rise)(const real *world, lane speed, TYPED(launch) from) {
    lane lost = fused(speed, splat(world[WORLD_RISE_PER_SPEED]), -from.upright);
    TYPED(dd) rise = {from.rise,
                      fused(lost, from.up, fused(from.upright, from.up, from.base - from.rise))};
    return rise;
}

/* Dives, and shots that fall so far short of a plane above that saturated_depth cannot tell. */
DRAG_INLINE lane_mask TYPED(is_steep)(const real *world, lane height, lane rise, lane c) {
    lane depth =
        lesser(splat(world[WORLD_SETTLED_DEPTH] / 2), height * world[WORLD_DEPTH_PER_METRE]);
    return less(rise * magnitude(rise), depth * (real)(-DIVE_SHARE * DIVE_SHARE)) |
           less(c, splat((real)LEAST_DECAY));
}

/* speed*level*gamma*(b + q)/(lambda*(1 + b)), with the roundings of the first product and of the
 * quotient put back. */
DRAG_INLINE lane TYPED(lofted_distance)(const real *world, lane speed, TYPED(launch) from,
                                        TYPED(lofted) flown) {
    lane slowing =
        fused(from.rise, splat(world[WORLD_LAMBDA_PER_GAMMA]), splat(world[WORLD_INVERSE_GAMMA]));
    lane forward = speed * from.level, pace = forward / slowing;
    lane lost = (fused(-pace, slowing, forward) + fused(speed, from.level, -forward)) *
                TYPED(rough_quotient)(1, slowing);
    lane rest = from.rise + flown.bend;
    return fused(pace, flown.root, fused(pace, rest, lost * (flown.root + rest)));
}

DRAG_INLINE lane TYPED(lofted_time)(const real *world, lane height, lane rise,
                                    TYPED(lofted) flown) {
    return flown.root + (rise + fused(height, splat(world[WORLD_TIME_PER_METRE]), flown.bend));
}

DRAG_INLINE TYPED(answer) TYPED(answer_range)(const real *world, drag_landing landing,
                                              TYPED(shot) shot, TYPED(launch) from) {
    lane height = shot.height, rise = from.rise, forward = shot.given * from.level;
    lane c = fused(rise, splat(world[WORLD_LAMBDA]), height * world[WORLD_TAU_PER_METRE]);
    lane_mask steep = less(lesser(rise, c), splat(0));
    if (DRAG_RARELY(flags(steep)))
        steep = steep & TYPED(is_steep)(world, height, rise, c);

    TYPED(answer) found = {splat(0), splat(0), height, splat(0)};
    if (flags(steep) != all_lanes) {
        TYPED(lofted) flown = TYPED(loft)(world, height, rise, c);
        found.clearance = flown.depth;
        found.sink = flown.root + flown.bend;
        if (landing == DRAG_LAND_CHORD)
            flown.bend += TYPED(gain_by_chord)(
                              world, TYPED(lofted_time)(world, height, rise, flown), found.sink)
                              .time;
        if (landing != DRAG_LAND_STEP)
            found.value = TYPED(lofted_distance)(world, shot.given, from, flown);
        found.time = TYPED(lofted_time)(world, height, rise, flown);
    }
    if (DRAG_RARELY(flags(steep))) {
        TYPED(dd) reach = TYPED(answer_dives)(
            world, landing, TYPED(precise_rise)(world, shot.given, from), height, steep, &found);
        found.value = pick(steep, fused(forward, reach.high, forward * reach.low), found.value);
    }
    if (landing == DRAG_LAND_STEP)
        TYPED(land_by_step)(world, height, forward, &found);
    return found;
}

/* A shot that starts on the plane and does not rise has landed already. */
DRAG_INLINE lane_mask TYPED(lands_at_once)(TYPED(shot) shot, TYPED(launch) from) {
    return at_most(magnitude(shot.height), splat(0)) & at_most(from.rise, splat(0));
}
