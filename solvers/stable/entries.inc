/* The ways in. Each has a lean copy of the kernel for the curve over level ground, and leaves the
 * rest to one that asks the world how it lands. */

/* Multiply-adds in software cost far more than a lean copy would save. */
DRAG_INLINE int TYPED(is_plain)(const drag_world *world) {
    real_bits is_plain;
    memcpy(&is_plain, TYPED(constants_of)(world) + WORLD_IS_PLAIN, sizeof is_plain);
    return (LANE_KIND != LANE_PORTABLE || DRAG_FMA_IS_GIVEN) && is_plain;
}

DRAG_INLINE void TYPED(solve_any)(const drag_world *prepared, drag_problem problem,
                                  TYPED(shot) shot, int on_slope, TYPED(results) out, int count) {
    const real *world = TYPED(constants_of)(prepared);
    drag_landing landing = prepared->settings.landing;
    if (DRAG_RARELY(world[WORLD_IS_READY] <= 0 ||
                    (problem == DRAG_SPEED && landing == DRAG_LAND_STEP))) {
        TYPED(settle_each)(prepared, problem, shot, out, (1u << count) - 1);
        return;
    }
    if (on_slope) /* A bad slope is as invalid as a bad angle. */
        shot.angle = pick(TYPED(no_larger)(shot.slope, UPRIGHT), shot.angle, splat((real)NAN));
    TYPED(aimed) in = TYPED(aim)(world, shot, on_slope);
    TYPED(settle)(prepared, problem, landing, &in, out, count);
}

DRAG_OUT_OF_LINE void TYPED(solve_any_speed)(const drag_world *world, lane height, lane angle,
                                             lane distance, real *speed, real *time,
                                             uint8_t *status, int count) {
    TYPED(shot) shot = {height, angle, distance, splat(0)};
    TYPED(results) out = {speed, time, status};
    TYPED(solve_any)(world, DRAG_SPEED, shot, 0, out, lane_count > 1 ? count : 1);
}

DRAG_OUT_OF_LINE void TYPED(solve_any_range)(const drag_world *world, lane height, lane angle,
                                             lane speed, lane slope, real *distance, real *time,
                                             uint8_t *status, int count) {
    TYPED(shot) shot = {height, angle, speed, slope};
    TYPED(results) out = {distance, time, status};
    int on_slope = flags(at_most(magnitude(slope), splat(0))) != all_lanes;
    TYPED(solve_any)(world, DRAG_RANGE, shot, on_slope, out, lane_count > 1 ? count : 1);
}

DRAG_INLINE void TYPED(leave_to_any)(const drag_world *world, drag_problem problem,
                                     TYPED(shot) shot, TYPED(results) out, int count) {
    if (problem == DRAG_SPEED)
        TYPED(solve_any_speed)(world, shot.height, shot.angle, shot.given, out.value, out.time,
                               out.status, count);
    else
        TYPED(solve_any_range)(world, shot.height, shot.angle, shot.given, shot.slope, out.value,
                               out.time, out.status, count);
}

typedef struct TYPED(columns) {
    const real *height, *angle, *given, *slope;
    TYPED(results) out;
} TYPED(columns);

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

/* A register's work is one long chain of dependent steps. Aiming the next one first gives the
 * processor a second chain to work on. `count` is a multiple of the lanes, and not 0. */
DRAG_INLINE void TYPED(solve_plain)(const drag_world *prepared, drag_problem problem,
                                    TYPED(columns) all, size_t count) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(aimed) next = TYPED(aim)(world, TYPED(shots_at)(all, 0, lane_count), 0);
    for (size_t done = 0; done < count; done += lane_count) {
        TYPED(aimed) in = next;
        size_t ahead = lane_count > 1 && done + lane_count < count ? done + lane_count : done;
        next = TYPED(aim)(world, TYPED(shots_at)(all, ahead, lane_count), 0);
        TYPED(settle)(prepared, problem, DRAG_LAND_CURVE, lane_count > 1 ? &in : &next,
                      TYPED(results_at)(all, done), lane_count);
    }
}

DRAG_INLINE void TYPED(solve_columns)(const drag_world *world, drag_problem problem,
                                      const drag_shots *shots) {
    TYPED(columns) all = {(const real *)shots->input[0],
                          (const real *)shots->input[1],
                          (const real *)shots->input[2],
                          problem == DRAG_RANGE ? (const real *)shots->input[3] : NULL,
                          {(real *)shots->result[0], (real *)shots->result[1], shots->status[0]}};
    size_t done = 0, count = shots->count;
    if (TYPED(is_plain)(world) && !all.slope && count >= lane_count) {
        done = count - count % lane_count;
        TYPED(solve_plain)(world, problem, all, done);
    }
    for (; done < count; done += lane_count) {
        int present = count - done < lane_count ? (int)(count - done) : lane_count;
        TYPED(leave_to_any)(world, problem, TYPED(shots_at)(all, done, present),
                            TYPED(results_at)(all, done), present);
    }
}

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

#if LANE_IS_SCALAR
#include "single.inc"
#endif
