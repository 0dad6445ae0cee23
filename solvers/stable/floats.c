/* The float forms of `position`, `velocity` and `reach`. */
#include "inputs.h"
#include "narrow.h"
#include "track.h"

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

static drag_launch widen_launch(const drag_launchf *launch) {
    drag_launch wide = {drag_widen_vector(launch->position),
                        drag_widen_vector(launch->velocity),
                        drag_widen_vector(launch->wind),
                        drag_widen_vector(launch->down),
                        {0}};
    return wide;
}

/* An infinite time is an answer, and not an overflow. */
static drag_status narrow_timed(drag_status status, double *wide, float *const *results) {
    int never = isinf(wide[0]);
    wide[0] = never ? 0 : wide[0];
    status = drag_narrow(status, 7, wide, results);
    if (never && status == DRAG_OK)
        *results[0] = INFINITY;
    return status;
}

static drag_status narrow_body(drag_status status, const drag_body *body, drag_bodyf *narrow) {
    double wide[] = {body->time,       body->position.x, body->position.y, body->position.z,
                     body->velocity.x, body->velocity.y, body->velocity.z};
    float *results[] = {&narrow->time,       &narrow->position.x, &narrow->position.y,
                        &narrow->position.z, &narrow->velocity.x, &narrow->velocity.y,
                        &narrow->velocity.z};
    return narrow_timed(status, wide, results);
}

drag_status drag_body_at_timef(const drag_world *world, const drag_launchf *launch, float time,
                               drag_bodyf *body) {
    drag_launch from = widen_launch(launch);
    drag_body wide;
    return narrow_body(drag_body_at_time(world, &from, (double)time, &wide), &wide, body);
}

drag_status drag_body_at_stepf(const drag_world *world, const drag_launchf *launch, int64_t step,
                               drag_bodyf *body) {
    drag_launch from = widen_launch(launch);
    drag_body wide;
    return narrow_body(drag_body_at_step(world, &from, step, &wide), &wide, body);
}

drag_status drag_body_at_distancef(const drag_world *world, const drag_launchf *launch,
                                   float distance, drag_bodyf *body) {
    drag_launch from = widen_launch(launch);
    drag_body wide;
    return narrow_body(drag_body_at_distance(world, &from, (double)distance, &wide), &wide, body);
}

drag_status drag_body_at_apexf(const drag_world *world, const drag_launchf *launch,
                               drag_bodyf *body) {
    drag_launch from = widen_launch(launch);
    drag_body wide;
    return narrow_body(drag_body_at_apex(world, &from, &wide), &wide, body);
}

drag_status drag_body_at_restf(const drag_world *world, const drag_launchf *launch,
                               drag_bodyf *body) {
    drag_launch from = widen_launch(launch);
    drag_body wide;
    return narrow_body(drag_body_at_rest(world, &from, &wide), &wide, body);
}

drag_status drag_terminal_speedf(const drag_world *world, float *speed) {
    double wide;
    drag_status status = drag_terminal_speed(world, &wide);
    return drag_narrow(status, 1, &wide, &speed);
}

typedef drag_status throw_function(const drag_world *, const drag_encounter *, double,
                                   drag_throw *);

static drag_status narrow_throw(throw_function *function, const drag_world *world,
                                const drag_encounterf *encounter, float given,
                                drag_throwf *narrow) {
    drag_encounter asked = drag_widen_encounter(encounter);
    drag_throw thrown;
    drag_status status = function(world, &asked, (double)given, &thrown);
    double wide[] = {thrown.time,       thrown.velocity.x, thrown.velocity.y,
                     thrown.velocity.z, thrown.speed,      drag_keep_upright(thrown.angle),
                     thrown.heading};
    float *results[] = {&narrow->time,       &narrow->velocity.x, &narrow->velocity.y,
                        &narrow->velocity.z, &narrow->speed,      &narrow->angle,
                        &narrow->heading};
    return narrow_timed(status, wide, results);
}

drag_status drag_throw_by_timef(const drag_world *world, const drag_encounterf *encounter,
                                float time, drag_throwf *thrown) {
    return narrow_throw(drag_throw_by_time, world, encounter, time, thrown);
}

drag_status drag_throw_by_apexf(const drag_world *world, const drag_encounterf *encounter,
                                float apex, drag_throwf *thrown) {
    return narrow_throw(drag_throw_by_apex, world, encounter, apex, thrown);
}

drag_status drag_throw_by_anglef(const drag_world *world, const drag_encounterf *encounter,
                                 float angle, drag_throwf *thrown) {
    return narrow_throw(drag_throw_by_angle, world, encounter, angle, thrown);
}
