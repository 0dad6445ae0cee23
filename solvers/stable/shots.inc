/* From shots to results and statuses, for either problem. The common outcomes are settled in the
 * lanes, and every other shot goes to drag_solve_with_care on its own. */

typedef struct TYPED(results) {
    real *value, *time;
    uint8_t *status;
} TYPED(results);

DRAG_INLINE lane TYPED(value_of_reach)(drag_problem problem, const TYPED(shot) *shot,
                                       const TYPED(work) *in, TYPED(dd) reach) {
    return problem == DRAG_SPEED
               ? TYPED(rounded_quotient)(in->line.slant, reach)
               : TYPED(dd_rounded_product)(TYPED(dd_product)(shot->given, in->from.level), reach);
}

DRAG_INLINE lane TYPED(drop_of)(drag_problem problem, lane height, const TYPED(work) *in) {
    return problem == DRAG_SPEED ? in->line.drop : height;
}

DRAG_INLINE unsigned TYPED(dive_flags)(drag_problem problem, lane height, const TYPED(work) *in) {
    return in->steep & flags(less(splat(0), TYPED(drop_of)(problem, height, in)));
}

DRAG_INLINE void TYPED(begin_dive)(const real *world, drag_problem problem, const TYPED(shot) *shot,
                                   const TYPED(work) *in, TYPED(dive_work) *dive) {
    lane drop = TYPED(drop_of)(problem, shot->height, in);
    TYPED(dd) rise = problem == DRAG_SPEED ? TYPED(dd_of)(splat(world[WORLD_RISE_AT_REST]))
                                           : TYPED(precise_rise)(world, shot->given, in->from);
    dive->dives = TYPED(is_steep)(world, problem, shot->height, in) & less(splat(0), drop);
    dive->shot = TYPED(describe_dive)(world, rise.high, rise.low, drop);
}

DRAG_INLINE void TYPED(end_dive)(const real *world, drag_problem problem, drag_landing landing,
                                 const TYPED(shot) *shot, const TYPED(dive_work) *dive,
                                 TYPED(work) *in) {
    TYPED(dd) reach = TYPED(land_dives)(world, landing, dive, &in->dived);
    in->dived.value = TYPED(value_of_reach)(problem, shot, in, reach);
}

DRAG_INLINE void TYPED(dive_for)(const real *world, drag_problem problem, drag_landing landing,
                                 const TYPED(shot) *shot, TYPED(work) *in) {
    TYPED(dive_work) dive;
    TYPED(begin_dive)(world, problem, shot, in, &dive);
    DRAG_UNROLL
    for (int stage = 0; stage < DIVE_STAGE_COUNT; stage++)
        TYPED(run_dive_stage)(stage, world, &dive);
    TYPED(end_dive)(world, problem, landing, shot, &dive, in);
}

/* For shots that were aimed. `is_staged` says that they have been through the stages too. */
DRAG_INLINE void TYPED(answer_of)(const real *world, drag_problem problem, drag_landing landing,
                                  TYPED(shot) shot, TYPED(work) *in, int is_staged,
                                  TYPED(answer) *answer) {
    unsigned steep = in->steep;
    TYPED(answer) found = {splat(0), splat(0), splat(0), splat(0)};
    if (!DRAG_RARELY(steep == all_lanes)) {
        if (!is_staged)
            TYPED(loft)(world, problem, landing, shot, in);
        TYPED(lofted_answer)(world, problem, shot, in, &found);
    }
    if (DRAG_RARELY(steep)) {
        lane_mask mask = TYPED(is_steep)(world, problem, shot.height, in);
        found.clearance = pick(mask, TYPED(drop_of)(problem, shot.height, in), found.clearance);
        found.time = pick(mask, splat((real)NAN), found.time);
        if (TYPED(dive_flags)(problem, shot.height, in)) {
            if (!is_staged)
                TYPED(dive_for)(world, problem, landing, &shot, in);
            found.value = pick(mask, in->dived.value, found.value);
            found.time = pick(mask, in->dived.time, found.time);
            found.sink = pick(mask, in->dived.sink, found.sink);
        }
    }
    if (problem == DRAG_RANGE && landing == DRAG_LAND_STEP)
        TYPED(land_by_step)(world, shot.height, TYPED(dd_product)(shot.given, in->from.level),
                            &found);
    if (DRAG_RARELY(TYPED(is_blunt)(world))) {
        /* The lambda*t from which spent_reach is the better, by a count of roundings. It is needed
         * sooner where steps can cancel what dt does to a range. */
        real decay = problem == DRAG_SPEED        ? (real)1.5
                     : landing == DRAG_LAND_CURVE ? 1
                                                  : FITTED(log_two);
        lane_mask is_spent = less(splat(decay * world[WORLD_COAST_TIME]), found.time);
        if (flags(is_spent))
            found.value =
                pick(is_spent,
                     TYPED(value_of_reach)(problem, &shot, in,
                                           TYPED(spent_reach)(world, landing, found.time)),
                     found.value);
    }
    *answer = found;
}

/* Whether the lanes can answer at all. */
DRAG_INLINE int TYPED(serves)(const drag_world *world, drag_problem problem) {
    return TYPED(constants_of)(world)[WORLD_IS_READY] > 0 &&
           (problem == DRAG_RANGE || world->settings.landing != DRAG_LAND_STEP);
}

/* A closer test of the cap than WORLD_CAP_GAIN gives, for ground that does not fall away. Drag only
 * takes energy from the curve, whose velocity is gamma*v less delta. */
DRAG_INLINE lane_mask TYPED(stays_below_cap)(const real *world, TYPED(shot) shot, lane speed) {
    lane launch = speed + world[WORLD_CAP_OFFSET],
         most = splat(world[WORLD_CAP_CLEAR] - world[WORLD_CAP_OFFSET]);
    lane gain = greater(splat(0), shot.height) * world[WORLD_CAP_ENERGY];
    return at_most(splat(0), shot.slope) & less(launch, most) &
           less(fused(launch, launch, gain), most * most);
}

/* Stores what the lanes can decide, and returns the flags of the other shots. */
DRAG_INLINE unsigned TYPED(settle)(const real *world, drag_problem problem, TYPED(shot) shot,
                                   const TYPED(work) *in, const TYPED(answer) *found,
                                   TYPED(results) out, int count) {
    /* The inputs are valid and of a size that the kernel is good for. */
    lane_mask usual = TYPED(no_larger)(shot.angle, UPRIGHT) &
                      TYPED(no_larger)(shot.height, GREATEST_INPUT) &
                      TYPED(between)(LEAST_GIVEN, shot.given, GREATEST_INPUT);
    if (LANE_IS_SCALAR && DRAG_RARELY(!flags(usual)))
        return 1;
    lane speed = problem == DRAG_SPEED ? found->value : shot.given;
    lane_mask in_time = TYPED(between)(LEAST_TIME, found->time, world[WORLD_LONGEST_TIME]);
    lane_mask is_clear = less(fused(found->time, splat(world[WORLD_CAP_GAIN]), speed),
                              splat(world[WORLD_CAP_CLEAR]));
    lane_mask plain = usual & in_time & is_clear;
    unsigned present = (1u << count) - 1;
    if (!DRAG_RARELY(present & ~flags(plain))) {
        TYPED(store)(out.value, found->value, count);
        TYPED(store)(out.time, found->time, count);
        if (count == lane_count)
            memset(out.status, DRAG_OK, lane_count);
        else
            TYPED(store_bytes)(out.status, splat(DRAG_OK), count);
        return 0;
    }
    if (world[WORLD_IS_READY] <= 0)
        return present;

    plain = plain | (usual & in_time & TYPED(stays_below_cap)(world, shot, speed));

    /* The margins leave out whatever underflow could have decided. */
    lane_mask missed = usual & less(found->clearance, splat(-LEAST_TIME * LEAST_TIME));
    lane_mask capped = usual & in_time & less(splat(world[WORLD_CAP_CERTAIN]), speed);
    lane_mask settled = plain | missed | capped;
    lane nothing = splat((real)NAN);
    if (problem == DRAG_RANGE) {
        lane_mask at_once = usual & TYPED(lands_at_once)(shot, in->from) &
                            less(in->from.up, splat(-LEAST_TIME)) &
                            less(speed, splat(world[WORLD_CAP_CLEAR]));
        nothing = pick(at_once, splat(0), nothing);
        settled = settled | at_once;
    }
    lane status = pick(missed, splat(DRAG_UNREACHABLE),
                       pick(capped, splat(DRAG_SPEED_CAPPED), splat(DRAG_OK)));
    TYPED(store)(out.value, pick(plain, found->value, nothing), count);
    TYPED(store)(out.time, pick(plain, found->time, nothing), count);
    TYPED(store_bytes)(out.status, status, count);
    return present & ~flags(settled);
}

#define SOLVE_WITH_CARE BY_PRECISION(drag_solve_with_caref, drag_solve_with_care)
