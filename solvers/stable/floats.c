/* The float forms of `position`, `velocity` and `reach`. */
#include "inputs.h"
#include "narrow.h"

static drag_state widen_state(drag_statef state) {
    drag_state wide = {(double)state.x, (double)state.y, (double)state.vx, (double)state.vy};
    return wide;
}

static drag_status narrow_state(drag_status status, const drag_state *state, drag_statef *narrow) {
    double wide[] = {state->x, state->y, state->vx, state->vy};
    float *results[] = {&narrow->x, &narrow->y, &narrow->vx, &narrow->vy};
    return drag_narrow(status, 4, wide, results);
}

drag_status drag_positionf(const drag_world *world, drag_statef start, float time,
                           drag_statef *state) {
    drag_state wide;
    drag_status status = drag_position(world, widen_state(start), (double)time, &wide);
    return narrow_state(status, &wide, state);
}

drag_status drag_position_at_stepf(const drag_world *world, drag_statef start, int64_t step,
                                   drag_statef *state) {
    drag_state wide;
    drag_status status = drag_position_at_step(world, widen_state(start), step, &wide);
    return narrow_state(status, &wide, state);
}

drag_status drag_pathf(const drag_world *world, drag_statef start, float interval, size_t count,
                       drag_statef *points) {
    drag_state from = widen_state(start), wide = from;
    drag_status status = drag_path(world, from, (double)interval, 0, NULL);
    for (size_t i = 0; i < count; i++) {
        if (status == DRAG_OK)
            status = drag_position(world, from, (double)i * (double)interval, &wide);
        status = narrow_state(status, &wide, &points[i]);
    }
    return status;
}

drag_status drag_apexf(const drag_world *world, drag_statef start, drag_statef *state,
                       float *time) {
    drag_state apex;
    double apex_time;
    drag_status status = drag_apex(world, widen_state(start), &apex, &apex_time);
    double wide[] = {apex.x, apex.y, apex.vx, apex.vy, apex_time};
    float *results[] = {&state->x, &state->y, &state->vx, &state->vy, time};
    return drag_narrow(status, 5, wide, results);
}

drag_status drag_restf(const drag_world *world, drag_statef start, drag_statef *state) {
    drag_state wide;
    drag_status status = drag_rest(world, widen_state(start), &wide);
    return narrow_state(status, &wide, state);
}

drag_status drag_velocityf(const drag_world *world, float height, float distance, float time,
                           float *vx, float *vy) {
    double wide[2];
    float *results[] = {vx, vy};
    drag_status status =
        drag_velocity(world, (double)height, (double)distance, (double)time, &wide[0], &wide[1]);
    return drag_narrow(status, 2, wide, results);
}

typedef drag_status reach_function(const drag_world *, double, double, double *, double *,
                                   double *);

static drag_status narrow_reach(reach_function *function, const drag_world *world, float height,
                                float given, float *value, float *angle, float *time) {
    double wide[3];
    float *results[] = {value, angle, time};
    drag_status status =
        function(world, (double)height, (double)given, &wide[0], &wide[1], &wide[2]);
    wide[1] = drag_keep_upright(wide[1]);
    return drag_narrow(status, 3, wide, results);
}

drag_status drag_greatest_rangef(const drag_world *world, float height, float speed,
                                 float *distance, float *angle, float *time) {
    return narrow_reach(drag_greatest_range, world, height, speed, distance, angle, time);
}

drag_status drag_least_speedf(const drag_world *world, float height, float distance, float *speed,
                              float *angle, float *time) {
    return narrow_reach(drag_least_speed, world, height, distance, speed, angle, time);
}
