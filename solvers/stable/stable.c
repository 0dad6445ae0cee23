/* `stable`: the production solver for `speed` and `range`.
 *
 * Method:    a table for the branch of Lambert's W that is left after the cancelling terms are
 *            taken out (lofted.inc), or a fixed number of corrections for downward shots
 *            (dive.inc), written once over a lane type and compiled for each instruction set.
 * Accuracy:  scaled error <= 4 in f32 and f64, in every landing, with the same bits on every
 *            instruction set. lofted.inc, dive.inc and landing.inc give their worst known shots. */
#include "kernels.h"

drag_status drag_speed(const drag_world *world, double height, double angle, double distance,
                       double *speed, double *time) {
    return kernels_for(world)->shot[DRAG_SPEED](world, height, angle, distance, speed, time);
}

drag_status drag_speedf(const drag_world *world, float height, float angle, float distance,
                        float *speed, float *time) {
    return kernels_for(world)->shotf[DRAG_SPEED](world, height, angle, distance, speed, time);
}

drag_status drag_range(const drag_world *world, double height, double angle, double speed,
                       double *distance, double *time) {
    return kernels_for(world)->shot[DRAG_RANGE](world, height, angle, speed, distance, time);
}

drag_status drag_rangef(const drag_world *world, float height, float angle, float speed,
                        float *distance, float *time) {
    return kernels_for(world)->shotf[DRAG_RANGE](world, height, angle, speed, distance, time);
}

drag_status drag_range_on_slope(const drag_world *world, double height, double angle, double speed,
                                double slope, double *distance, double *time) {
    return kernels_for(world)->on_slope(world, height, angle, speed, slope, distance, time);
}

drag_status drag_range_on_slopef(const drag_world *world, float height, float angle, float speed,
                                 float slope, float *distance, float *time) {
    return kernels_for(world)->on_slopef(world, height, angle, speed, slope, distance, time);
}

/* Only the columns that the kernel reads are set: clearing the others would cost a short batch
 * more than its shots. */
static inline void solve_arrays(const drag_world *world, drag_problem problem,
                                drag_precision precision, size_t count, const void *height,
                                const void *angle, const void *given, const void *slope,
                                void *value, void *time, uint8_t *status) {
    drag_shots shots;
    shots.count = count;
    shots.input[0] = height;
    shots.input[1] = angle;
    shots.input[2] = given;
    shots.input[3] = slope;
    shots.result[0] = value;
    shots.result[1] = time;
    shots.status[0] = status;
    kernels_for(world)->batch[problem][precision](world, 0, &shots);
}

void drag_speed_batch(const drag_world *world, size_t count, const double *height,
                      const double *angle, const double *distance, double *speed, double *time,
                      uint8_t *status) {
    solve_arrays(world, DRAG_SPEED, DRAG_F64, count, height, angle, distance, NULL, speed, time,
                 status);
}

void drag_speed_batchf(const drag_world *world, size_t count, const float *height,
                       const float *angle, const float *distance, float *speed, float *time,
                       uint8_t *status) {
    solve_arrays(world, DRAG_SPEED, DRAG_F32, count, height, angle, distance, NULL, speed, time,
                 status);
}

void drag_range_batch(const drag_world *world, size_t count, const double *height,
                      const double *angle, const double *speed, double *distance, double *time,
                      uint8_t *status) {
    solve_arrays(world, DRAG_RANGE, DRAG_F64, count, height, angle, speed, NULL, distance, time,
                 status);
}

void drag_range_batchf(const drag_world *world, size_t count, const float *height,
                       const float *angle, const float *speed, float *distance, float *time,
                       uint8_t *status) {
    solve_arrays(world, DRAG_RANGE, DRAG_F32, count, height, angle, speed, NULL, distance, time,
                 status);
}

void drag_range_on_slope_batch(const drag_world *world, size_t count, const double *height,
                               const double *angle, const double *speed, const double *slope,
                               double *distance, double *time, uint8_t *status) {
    solve_arrays(world, DRAG_RANGE, DRAG_F64, count, height, angle, speed, slope, distance, time,
                 status);
}

void drag_range_on_slope_batchf(const drag_world *world, size_t count, const float *height,
                                const float *angle, const float *speed, const float *slope,
                                float *distance, float *time, uint8_t *status) {
    solve_arrays(world, DRAG_RANGE, DRAG_F32, count, height, angle, speed, slope, distance, time,
                 status);
}
