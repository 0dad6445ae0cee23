/* `stable` as the harness sees it. */
#include "../stable/kernels.h"
#include "columns.h"

#define ENTRY(table, problem, precision)                                                           \
    static void table##_##problem##_##precision(const drag_world *world, double tolerance,         \
                                                const drag_shots *shots) {                         \
        kernels_for(world)->table[DRAG_##problem][DRAG_##precision](world, tolerance, shots);      \
    }

#define ENTRIES(table)                                                                             \
    ENTRY(table, SPEED, F32)                                                                       \
    ENTRY(table, SPEED, F64) ENTRY(table, RANGE, F32) ENTRY(table, RANGE, F64)

ENTRIES(shot_by_shot)
ENTRIES(batch)

const drag_solver drag_stable = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "stable",
    .summary = "libdrag's own, built for production",
    .solve = {[DRAG_SPEED] = {shot_by_shot_SPEED_F32, shot_by_shot_SPEED_F64},
              [DRAG_RANGE] = {shot_by_shot_RANGE_F32, shot_by_shot_RANGE_F64},
              [DRAG_ANGLE] = {drag_angle_columnsf, drag_angle_columns},
              [DRAG_VELOCITY] = {drag_velocity_columnsf, drag_velocity_columns},
              [DRAG_POSITION] = {drag_position_columnsf, drag_position_columns},
              [DRAG_REACH] = {drag_reach_columnsf, drag_reach_columns},
              [DRAG_INTERCEPT] = {drag_intercept_columnsf, drag_intercept_columns}},
    .max_scaled_error = {[DRAG_SPEED] = 4,
                         [DRAG_RANGE] = 4,
                         [DRAG_ANGLE] = 8,
                         [DRAG_VELOCITY] = 8,
                         [DRAG_POSITION] = 8,
                         [DRAG_REACH] = 8,
                         [DRAG_INTERCEPT] = 8},
};

const drag_solver drag_stable_batch = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "stable-batch",
    .summary = "stable on vectors, for arrays of shots",
    .solve = {[DRAG_SPEED] = {batch_SPEED_F32, batch_SPEED_F64},
              [DRAG_RANGE] = {batch_RANGE_F32, batch_RANGE_F64},
              [DRAG_ANGLE] = {drag_angle_batch_columnsf, drag_angle_batch_columns},
              [DRAG_INTERCEPT] = {drag_intercept_batch_columnsf, drag_intercept_batch_columns}},
    .max_scaled_error = {[DRAG_SPEED] = 4,
                         [DRAG_RANGE] = 4,
                         [DRAG_ANGLE] = 8,
                         [DRAG_INTERCEPT] = 8},
    .is_batch = 1,
};
