/* `speed` and `range` on the bare curve, for valid inputs. */

typedef struct TYPED(answer) {
    lane value, time; /* the time is NaN where there is no flight */
    lane clearance;   /* negative where the plane is never met */
} TYPED(answer);

/* Gives the `steep` lanes the time of their dive. */
DRAG_INLINE TYPED(dive_end) TYPED(answer_dives)(const real *world, lane rise, lane rise_rest,
                                                lane drop, lane_mask steep, TYPED(answer) *found) {
    lane_mask dives = steep & less(splat(0), drop);
    found->clearance = pick(steep, drop, found->clearance);
    found->time = pick(steep, splat((real)NAN), found->time);
    TYPED(dive_end) end = {splat(1), splat(1), splat(0)};
    if (flags(dives))
        end = TYPED(finish_dive)(world, rise, rise_rest, drop, dives);
    found->time = pick(dives, end.time, found->time);
    return end;
}

/* Near the line of fire the drop is mostly rounding noise. The speed is convex in the drop, so one
 * that is too small costs far more than the condition number allows, and one too large does not.
 * There the noise's bound is added, which fades out as the drop grows. */
DRAG_INLINE TYPED(answer)
    TYPED(answer_speed)(const real *world, lane height, lane angle, lane distance) {
    lane slant = distance / TYPED(drag_cos)(angle),
         clearance = fused(slant, TYPED(drag_sin)(angle), height);
    lane drop = greater(
        fused(clearance, splat(1 - (real)0x1p-8), magnitude(height) * (5 * ROUNDOFF)), clearance);
    lane_mask steep = at_most(clearance, splat(world[WORLD_DIVE_DROP]));
    TYPED(answer) found = {splat(0), splat(0), clearance};
    if (flags(steep) != all_lanes) {
        lane coast = TYPED(coast_at_rest)(world, drop);
        found.value = slant / coast;
        found.time = fused(coast, splat(world[WORLD_UNIT]), drop * world[WORLD_TIME_PER_METRE]);
    }
    if (DRAG_RARELY(flags(steep))) {
        drop = pick(less(splat(0), clearance), drop, clearance);
        TYPED(dive_end) end = TYPED(answer_dives)(world, splat(world[WORLD_RISE_AT_REST]), splat(0),
                                                  drop, steep, &found);
        lane speed = slant / end.reach;
        lane lost = fused(-speed, end.reach_rest, fused(-speed, end.reach, slant));
        found.value =
            pick(steep, fused(lost, TYPED(rough_quotient)(1, end.reach), speed), found.value);
    }
    return found;
}

DRAG_INLINE lane TYPED(rise_of)(const real *world, lane angle, lane speed) {
    return fused(speed * world[WORLD_RISE_PER_SPEED], TYPED(drag_sin)(angle),
                 splat(world[WORLD_RISE_AT_REST]));
}

/* What rounding took from rise_of's products. */
DRAG_INLINE lane TYPED(rise_rest_of)(const real *world, lane angle, lane speed) {
    lane per_speed = splat(world[WORLD_RISE_PER_SPEED]), upright = speed * per_speed;
    lane rest = fused(upright, TYPED(drag_sin)(angle),
                      world[WORLD_RISE_AT_REST] - TYPED(rise_of)(world, angle, speed));
    return fused(fused(speed, per_speed, -upright), TYPED(drag_sin)(angle), rest);
}

/* Dives, and shots that fall so far short of a plane above that saturated_depth cannot tell. */
DRAG_INLINE lane_mask TYPED(is_steep)(const real *world, lane height, lane rise, lane c) {
    lane depth =
        lesser(splat(world[WORLD_SETTLED_DEPTH] / 2), height * world[WORLD_DEPTH_PER_METRE]);
    return less(rise * magnitude(rise), depth * (real)(-DIVE_SHARE * DIVE_SHARE)) |
           less(c, splat((real)-0.034));
}

/* speed*level*gamma*(b + q)/(lambda*(1 + b)), with the roundings of the first product and of the
 * quotient put back. */
DRAG_INLINE lane TYPED(lofted_distance)(const real *world, lane speed, lane level, lane rise,
                                        TYPED(lofted) flown) {
    lane slowing =
        fused(rise, splat(world[WORLD_LAMBDA_PER_GAMMA]), splat(world[WORLD_INVERSE_GAMMA]));
    lane forward = speed * level, pace = forward / slowing;
    lane lost = (fused(-pace, slowing, forward) + fused(speed, level, -forward)) *
                TYPED(rough_quotient)(1, slowing);
    lane rest = rise + flown.bend;
    return fused(pace, flown.root, fused(pace, rest, lost * (flown.root + rest)));
}

DRAG_INLINE TYPED(answer)
    TYPED(answer_range)(const real *world, lane height, lane angle, lane speed) {
    lane lambda = splat(world[WORLD_LAMBDA]), rise = TYPED(rise_of)(world, angle, speed);
    lane c = fused(rise, lambda, height * world[WORLD_TAU_PER_METRE]);
    lane level = TYPED(drag_cos)(angle), forward = speed * level;
    lane_mask steep = less(lesser(rise, c), splat(0));
    if (DRAG_RARELY(flags(steep)))
        steep = steep & TYPED(is_steep)(world, height, rise, c);

    TYPED(answer) found = {splat(0), splat(0), height};
    if (flags(steep) != all_lanes) {
        TYPED(lofted) flown = TYPED(loft)(world, height, rise, c);
        found.value = TYPED(lofted_distance)(world, speed, level, rise, flown);
        found.time =
            flown.root + (rise + fused(height, splat(world[WORLD_TIME_PER_METRE]), flown.bend));
        found.clearance = flown.depth;
    }
    if (DRAG_RARELY(flags(steep))) {
        lane rise_rest = TYPED(rise_rest_of)(world, angle, speed);
        TYPED(dive_end) end = TYPED(answer_dives)(world, rise, rise_rest, height, steep, &found);
        found.value = pick(steep, fused(forward, end.reach, forward * end.reach_rest), found.value);
    }
    return found;
}

DRAG_INLINE TYPED(answer) TYPED(answer_problem)(const real *world, drag_problem problem,
                                                lane height, lane angle, lane given) {
    return problem == DRAG_SPEED ? TYPED(answer_speed)(world, height, angle, given)
                                 : TYPED(answer_range)(world, height, angle, given);
}

/* A `range` shot that starts on the plane and does not rise has landed already. */
DRAG_INLINE lane_mask TYPED(lands_at_once)(const real *world, lane height, lane angle, lane speed) {
    return at_most(magnitude(height), splat(0)) &
           at_most(TYPED(rise_of)(world, angle, speed), splat(0));
}
