/* From columns of shots to results and statuses. The common outcomes are settled in the lanes, and
 * every other shot goes to drag_solve_with_care on its own. */

typedef struct TYPED(results) {
    real *value, *time;
    uint8_t *status;
} TYPED(results);

/* Shots whose sines and cosines have been taken. Of `line` and `from`, the problem picks one. */
typedef struct TYPED(aimed) {
    TYPED(shot) shot;
    TYPED(line_of_fire) line;
    TYPED(launch) from;
} TYPED(aimed);

DRAG_INLINE TYPED(aimed) TYPED(aim)(const real *world, TYPED(shot) shot, int on_slope) {
    TYPED(aimed) in = {shot, TYPED(aim_along)(shot), TYPED(launch_of)(world, shot, on_slope)};
    return in;
}

DRAG_INLINE TYPED(answer) TYPED(answer_of)(const real *world, drag_problem problem,
                                           drag_landing landing, const TYPED(aimed) *in) {
    return problem == DRAG_SPEED ? TYPED(answer_speed)(world, landing, in->line)
                                 : TYPED(answer_range)(world, landing, in->shot, in->from);
}

/* The inputs come from the lanes, since results may have overwritten them in memory. */
DRAG_INLINE void TYPED(settle_each)(const drag_world *world, drag_problem problem, TYPED(shot) shot,
                                    TYPED(results) out, unsigned unsettled) {
    real height[lane_count], angle[lane_count], given[lane_count], slope[lane_count];
    TYPED(store)(height, shot.height, lane_count);
    TYPED(store)(angle, shot.angle, lane_count);
    TYPED(store)(given, shot.given, lane_count);
    TYPED(store)(slope, shot.slope, lane_count);
    for (int i = 0; i < lane_count; i++)
        if (unsettled >> i & 1)
            out.status[i] = (uint8_t)BY_PRECISION(drag_solve_with_caref, drag_solve_with_care)(
                world, problem, height[i], angle[i], given[i], slope[i], out.value + i,
                out.time + i);
}

DRAG_INLINE void TYPED(settle)(const drag_world *prepared, drag_problem problem,
                               drag_landing landing, const TYPED(aimed) *in, TYPED(results) out,
                               int count) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(shot) shot = in->shot;
    /* The inputs are valid and of a size that the kernel is good for. */
    lane_mask usual = TYPED(no_larger)(shot.angle, UPRIGHT) &
                      TYPED(no_larger)(shot.height, GREATEST_INPUT) &
                      TYPED(between)(LEAST_GIVEN, shot.given, GREATEST_INPUT);
    TYPED(answer) found = TYPED(answer_of)(world, problem, landing, in);
    lane speed = problem == DRAG_SPEED ? found.value : shot.given;
    /* So is the time, which is also too short for sleep. */
    lane_mask flies = usual & TYPED(between)(LEAST_TIME, found.time, world[WORLD_LONGEST_TIME]);
    lane_mask plain = flies & less(fused(found.time, splat(world[WORLD_CAP_GAIN]), speed),
                                   splat(world[WORLD_CAP_CLEAR]));
    unsigned present = (1u << count) - 1;
    if (!DRAG_RARELY(present & ~flags(plain))) {
        TYPED(store)(out.value, found.value, count);
        TYPED(store)(out.time, found.time, count);
        TYPED(store_bytes)(out.status, splat(DRAG_OK), count);
        return;
    }

    /* The margins leave out whatever underflow could have decided. */
    lane_mask missed = usual & less(found.clearance, splat(-LEAST_TIME * LEAST_TIME));
    lane_mask capped = flies & less(splat(world[WORLD_CAP_CERTAIN]), speed);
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
    TYPED(store)(out.value, pick(plain, found.value, nothing), count);
    TYPED(store)(out.time, pick(plain, found.time, nothing), count);
    TYPED(store_bytes)(out.status, status, count);
    if (DRAG_RARELY(present & ~flags(settled)))
        TYPED(settle_each)(prepared, problem, shot, out, present & ~flags(settled));
}
