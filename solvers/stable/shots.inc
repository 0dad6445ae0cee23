/* From columns of shots to results and statuses. The common outcomes are settled in the lanes, and
 * every other shot goes to drag_solve_with_care on its own. */

typedef struct TYPED(columns) {
    const real *height, *angle, *given;
    real *value, *time;
    uint8_t *status;
} TYPED(columns);

static drag_status TYPED(solve_with_care)(const drag_world *world, drag_problem problem,
                                          real height, real angle, real given, real *value,
                                          real *time) {
    double wide_value = 0, wide_time = 0;
    drag_status status = drag_solve_with_care(world, problem, (double)height, (double)angle,
                                              (double)given, &wide_value, &wide_time);
    if (status == DRAG_OK && !(isfinite((real)wide_value) && isfinite((real)wide_time)))
        status = DRAG_OUT_OF_RANGE;
    *value = status == DRAG_OK ? (real)wide_value : (real)NAN;
    *time = status == DRAG_OK ? (real)wide_time : (real)NAN;
    return status;
}

DRAG_INLINE TYPED(columns) TYPED(columns_from)(TYPED(columns) shots, size_t first) {
    TYPED(columns) rest = {shots.height + first, shots.angle + first, shots.given + first,
                           shots.value + first,  shots.time + first,  shots.status + first};
    return rest;
}

/* One register's worth of shots, and what the kernel made of them. */
typedef struct TYPED(lanes) {
    lane height, angle, given, speed;
    TYPED(answer) found;
    lane_mask usual; /* the inputs are valid and of a size that the kernel is good for */
    lane_mask flies; /* and so is the time */
    lane_mask plain; /* and the speed cap is out of reach */
} TYPED(lanes);

/* The lowest four flags as four bytes of 0 or 1, which is quicker than a lane at a time. */
DRAG_INLINE uint32_t TYPED(flag_bytes)(unsigned set) {
    static const uint8_t bytes[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                         {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                         {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                         {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    uint32_t word;
    memcpy(&word, bytes[set & 15], sizeof word);
    return word;
}

/* Stores what the lanes can decide, and returns the flags of those shots. The margins leave out
 * whatever underflow could have decided. */
DRAG_INLINE unsigned TYPED(settle_lanes)(const real *world, drag_problem problem,
                                         const TYPED(lanes) *in, TYPED(columns) out, int count) {
    unsigned missed = flags(in->usual & less(in->found.clearance, splat(-LEAST_TIME * LEAST_TIME)));
    unsigned capped = flags(in->flies & less(splat(world[WORLD_CAP_CERTAIN]), in->speed));
    unsigned settled = flags(in->plain) | missed | capped;
    lane nothing = splat((real)NAN);
    if (problem == DRAG_RANGE) {
        lane_mask at_once =
            in->usual & TYPED(lands_at_once)(world, in->height, in->angle, in->speed) &
            less(in->angle, splat(-LEAST_TIME)) & less(in->speed, splat(world[WORLD_CAP_CLEAR]));
        nothing = pick(at_once, splat(0), nothing);
        settled |= flags(at_once);
    }
    TYPED(store)(out.value, pick(in->plain, in->found.value, nothing), count);
    TYPED(store)(out.time, pick(in->plain, in->found.time, nothing), count);
    uint32_t statuses[(lane_count + 3) / 4];
    DRAG_UNROLL
    for (int i = 0; i < (lane_count + 3) / 4; i++)
        statuses[i] = TYPED(flag_bytes)(missed >> 4 * i) * DRAG_UNREACHABLE +
                      TYPED(flag_bytes)(capped >> 4 * i) * DRAG_SPEED_CAPPED;
    memcpy(out.status, statuses, (size_t)count);
    return settled;
}

/* The inputs come from the lanes, since results may have overwritten them in memory. */
DRAG_INLINE void TYPED(settle_each)(const drag_world *world, drag_problem problem,
                                    const TYPED(lanes) *in, TYPED(columns) out,
                                    unsigned unsettled) {
    real height[lane_count], angle[lane_count], given[lane_count];
    TYPED(store)(height, in->height, lane_count);
    TYPED(store)(angle, in->angle, lane_count);
    TYPED(store)(given, in->given, lane_count);
    for (int i = 0; i < lane_count; i++)
        if (unsettled >> i & 1)
            out.status[i] = (uint8_t)TYPED(solve_with_care)(world, problem, height[i], angle[i],
                                                            given[i], out.value + i, out.time + i);
}

DRAG_INLINE void TYPED(solve_lanes)(const drag_world *prepared, drag_problem problem,
                                    TYPED(columns) shots, int count) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(lanes) in;
    in.height = TYPED(load)(shots.height, count);
    in.angle = TYPED(load)(shots.angle, count);
    in.given = TYPED(load)(shots.given, count);
    in.usual = TYPED(no_larger)(in.angle, UPRIGHT) & TYPED(no_larger)(in.height, GREATEST_INPUT) &
               TYPED(between)(LEAST_GIVEN, in.given, GREATEST_INPUT);
    in.found = TYPED(answer_problem)(world, problem, in.height, in.angle, in.given);
    in.speed = problem == DRAG_SPEED ? in.found.value : in.given;
    in.flies = in.usual & TYPED(between)(LEAST_TIME, in.found.time, GREATEST_TIME);
    in.plain = in.flies & less(fused(in.found.time, splat(world[WORLD_CAP_GAIN]), in.speed),
                               splat(world[WORLD_CAP_CLEAR]));

    unsigned present = (1u << count) - 1;
    if (DRAG_RARELY(present & ~flags(in.plain))) {
        unsigned unsettled = present & ~TYPED(settle_lanes)(world, problem, &in, shots, count);
        if (DRAG_RARELY(unsettled))
            TYPED(settle_each)(prepared, problem, &in, shots, unsettled);
        return;
    }
    TYPED(store)(shots.value, in.found.value, count);
    TYPED(store)(shots.time, in.found.time, count);
    memset(shots.status, DRAG_OK, (size_t)count);
}

DRAG_INLINE void TYPED(solve_columns)(const drag_world *world, drag_problem problem,
                                      TYPED(columns) shots, size_t count) {
    size_t done = 0;
    if (DRAG_RARELY(TYPED(constants_of)(world)[WORLD_IS_PLAIN] <= 0))
        for (; done < count; done++)
            shots.status[done] = (uint8_t)TYPED(solve_with_care)(
                world, problem, shots.height[done], shots.angle[done], shots.given[done],
                shots.value + done, shots.time + done);
    for (; count - done >= lane_count; done += lane_count)
        TYPED(solve_lanes)(world, problem, TYPED(columns_from)(shots, done), lane_count);
    if (lane_count > 1 && done < count)
        TYPED(solve_lanes)(world, problem, TYPED(columns_from)(shots, done), (int)(count - done));
}

DRAG_INLINE TYPED(columns) TYPED(columns_of)(const drag_shots *shots) {
    TYPED(columns) typed = {(const real *)shots->input[0], (const real *)shots->input[1],
                            (const real *)shots->input[2], (real *)shots->result[0],
                            (real *)shots->result[1],      shots->status[0]};
    return typed;
}

DRAG_OUT_OF_LINE void TYPED(solve_speeds)(const drag_world *world, double tolerance,
                                          const drag_shots *shots) {
    (void)tolerance;
    TYPED(solve_columns)(world, DRAG_SPEED, TYPED(columns_of)(shots), shots->count);
}

DRAG_OUT_OF_LINE void TYPED(solve_ranges)(const drag_world *world, double tolerance,
                                          const drag_shots *shots) {
    (void)tolerance;
    TYPED(solve_columns)(world, DRAG_RANGE, TYPED(columns_of)(shots), shots->count);
}
