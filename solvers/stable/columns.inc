/* The entry points that take columns of shots. */

typedef struct TYPED(columns) {
    const real *height, *angle, *given, *slope;
    TYPED(results) out;
} TYPED(columns);

DRAG_INLINE TYPED(columns) TYPED(columns_of)(drag_problem problem, const drag_shots *shots) {
    TYPED(columns) all = {(const real *)shots->input[0],
                          (const real *)shots->input[1],
                          (const real *)shots->input[2],
                          problem == DRAG_RANGE ? (const real *)shots->input[3] : NULL,
                          {(real *)shots->result[0], (real *)shots->result[1], shots->status[0]}};
    return all;
}

#if LANE_IS_SCALAR

DRAG_INLINE void TYPED(solve_columns)(const drag_world *world, drag_problem problem,
                                      const drag_shots *shots) {
    TYPED(columns) all = TYPED(columns_of)(problem, shots);
    size_t count = shots->count;
    drag_status (*solve)(const drag_world *, real, real, real, real *, real *) =
        kernels_for(world)->BY_PRECISION(shotf, shot)[problem];
    if (all.slope)
        for (size_t i = 0; i < count; i++)
            all.out.status[i] =
                (uint8_t)TYPED(one_range)(world, all.height[i], all.angle[i], all.given[i],
                                          all.slope[i], all.out.value + i, all.out.time + i);
    else
        for (size_t i = 0; i < count; i++)
            all.out.status[i] = (uint8_t)solve(world, all.height[i], all.angle[i], all.given[i],
                                               all.out.value + i, all.out.time + i);
}

#else

DRAG_INLINE TYPED(shot) TYPED(shots_at)(TYPED(columns) all, size_t first, int count) {
    TYPED(shot) shot = {TYPED(load)(all.height + first, count),
                        TYPED(load)(all.angle + first, count),
                        TYPED(load)(all.given + first, count),
                        all.slope ? TYPED(load)(all.slope + first, count) : splat(0)};
    return shot;
}

DRAG_INLINE TYPED(results) TYPED(results_at)(TYPED(columns) all, size_t first) {
    TYPED(results) out = {all.out.value + first, all.out.time + first, all.out.status + first};
    return out;
}

/* The inputs come from the lanes, since results may have overwritten them in memory. */
DRAG_INLINE void TYPED(settle_each)(const drag_world *world, drag_problem problem, TYPED(shot) shot,
                                    TYPED(results) out, unsigned unsettled) {
    for (int i = 0; i < lane_count; i++)
        if (unsettled >> i & 1)
            out.status[i] =
                (uint8_t)SOLVE_WITH_CARE(world, problem, shot.height[i], shot.angle[i],
                                         shot.given[i], shot.slope[i], out.value + i, out.time + i);
}

DRAG_INLINE void TYPED(finish_register)(const drag_world *prepared, const real *world,
                                        drag_problem problem, drag_landing landing,
                                        TYPED(shot) shot, TYPED(work) *in, int is_staged,
                                        TYPED(results) out, int count) {
    TYPED(answer) found;
    TYPED(answer_of)(world, problem, landing, shot, in, is_staged, &found);
    unsigned unsettled = TYPED(settle)(world, problem, shot, in, &found, out, count);
    if (DRAG_RARELY(unsettled))
        TYPED(settle_each)(prepared, problem, shot, out, unsettled);
}

/* At most one register, with nothing to set up. */
DRAG_INLINE void TYPED(solve_register)(const drag_world *prepared, drag_problem problem,
                                       const drag_shots *shots, size_t first) {
    const real *world = TYPED(constants_of)(prepared);
    int count = shots->count - first < lane_count ? (int)(shots->count - first) : lane_count;
    TYPED(columns) all = TYPED(columns_of)(problem, shots);
    TYPED(shot) shot = TYPED(shots_at)(all, first, count);
    TYPED(work) in;
    TYPED(aim)(world, problem, shot, all.slope != NULL, &in);
    TYPED(finish_register)(prepared, world, problem, prepared->settings.landing, shot, &in, 0,
                           TYPED(results_at)(all, first), count);
}

#define BLOCK_SHOTS (16 * (size_t)lane_count)

/* Inlined in the loop over blocks, the dive's many constants would all be set up before it began.
 */
DRAG_OUT_OF_LINE void TYPED(dive_block)(const drag_world *prepared, drag_problem problem,
                                        TYPED(columns) all, size_t first, size_t registers,
                                        TYPED(work) *block) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(dive_work) dives[BLOCK_SHOTS / lane_count];
    size_t which[BLOCK_SHOTS / lane_count], count = 0;
    for (size_t i = 0; i < registers; i++) {
        which[count] = i;
        count +=
            TYPED(dive_flags)(problem, TYPED(load)(all.height + first + i * lane_count, lane_count),
                              block + i) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        TYPED(shot) shot = TYPED(shots_at)(all, first + which[i] * lane_count, lane_count);
        TYPED(begin_dive)(world, problem, &shot, block + which[i], dives + i);
    }
    DRAG_UNROLL
    for (int stage = 0; stage < DIVE_STAGE_COUNT; stage++)
        for (size_t i = 0; i < count; i++)
            TYPED(run_dive_stage)(stage, world, dives + i);
    for (size_t i = 0; i < count; i++) {
        TYPED(shot) shot = TYPED(shots_at)(all, first + which[i] * lane_count, lane_count);
        TYPED(end_dive)(world, problem, prepared->settings.landing, &shot, dives + i,
                        block + which[i]);
    }
}

/* A register's work is one long chain of dependent steps, of which a processor overlaps only two.
 * So a block of whole registers passes through one stage before the next begins. */
DRAG_INLINE void TYPED(solve_blocks)(const drag_world *prepared, drag_problem problem,
                                     drag_landing landing, TYPED(columns) all, size_t count) {
    real
        world[WORLD_CONSTANT_COUNT]; /* a copy, which no result can overwrite, stays in registers */
    memcpy(world, TYPED(constants_of)(prepared), sizeof world);
    for (size_t first = 0; first < count; first += BLOCK_SHOTS) {
        size_t end = count - first < BLOCK_SHOTS ? count : first + BLOCK_SHOTS;
        TYPED(work) block[BLOCK_SHOTS / lane_count], *in = block;
        unsigned steep = 0;
        for (size_t i = first; i < end; i += lane_count, in++) {
            TYPED(aim)(world, problem, TYPED(shots_at)(all, i, lane_count), all.slope != NULL, in);
            steep |= in->steep;
        }
        if (DRAG_RARELY(steep))
            TYPED(dive_block)(prepared, problem, all, first, (end - first) / lane_count, block);
        DRAG_UNROLL
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            in = block;
            for (size_t i = first; i < end && has_stage(landing, stage); i += lane_count, in++)
                if (!DRAG_RARELY(in->steep == all_lanes))
                    TYPED(run_stage)(stage, world, problem, TYPED(shots_at)(all, i, lane_count),
                                     in);
        }
        in = block;
        for (size_t i = first; i < end; i += lane_count)
            TYPED(finish_register)(prepared, world, problem, landing,
                                   TYPED(shots_at)(all, i, lane_count), in++, 1,
                                   TYPED(results_at)(all, i), lane_count);
    }
}

/* Returns how many shots it solved. */
DRAG_INLINE size_t TYPED(solve_whole)(const drag_world *world, drag_problem problem,
                                      const drag_shots *shots) {
    TYPED(columns) all = TYPED(columns_of)(problem, shots);
    size_t count = shots->count - shots->count % lane_count;
    if (world->settings.landing == DRAG_LAND_CURVE && !all.slope)
        TYPED(solve_blocks)(world, problem, DRAG_LAND_CURVE, all, count);
    else
        TYPED(solve_blocks)(world, problem, world->settings.landing, all, count);
    return count;
}

DRAG_OUT_OF_LINE size_t TYPED(solve_many)(const drag_world *world, drag_problem problem,
                                          const drag_shots *shots) {
    return problem == DRAG_SPEED ? TYPED(solve_whole)(world, DRAG_SPEED, shots)
                                 : TYPED(solve_whole)(world, DRAG_RANGE, shots);
}

DRAG_OUT_OF_LINE void TYPED(solve_few)(const drag_world *world, drag_problem problem,
                                       const drag_shots *shots, size_t first) {
    if (problem == DRAG_SPEED)
        TYPED(solve_register)(world, DRAG_SPEED, shots, first);
    else
        TYPED(solve_register)(world, DRAG_RANGE, shots, first);
}

DRAG_INLINE void TYPED(solve_columns)(const drag_world *world, drag_problem problem,
                                      const drag_shots *shots) {
    const size_t least_for_blocks = 4 * (size_t)lane_count; /* by measurement */
    if (shots->count == 1 || !TYPED(serves)(world, problem)) {
        kernels_for(world)->shot_by_shot[problem][BY_PRECISION(DRAG_F32, DRAG_F64)](world, 0,
                                                                                    shots);
        return;
    }
    size_t done = shots->count < least_for_blocks ? 0 : TYPED(solve_many)(world, problem, shots);
    for (; done < shots->count; done += lane_count)
        TYPED(solve_few)(world, problem, shots, done);
}

#endif

DRAG_OUT_OF_LINE void TYPED(solve_speeds)(const drag_world *world, double tolerance,
                                          const drag_shots *shots) {
    (void)tolerance;
    TYPED(solve_columns)(world, DRAG_SPEED, shots);
}

DRAG_OUT_OF_LINE void TYPED(solve_ranges)(const drag_world *world, double tolerance,
                                          const drag_shots *shots) {
    (void)tolerance;
    TYPED(solve_columns)(world, DRAG_RANGE, shots);
}
