/* A free body at a time or at a step.
 *
 * Method:   response.h, with no root to find.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include <string.h>

#include "inputs.h"
#include "launch.h"
#include "track.h"

drag_status drag_no_body(drag_status status, drag_body *body) {
    drag_vector none = drag_vector_of((double)NAN, (double)NAN, (double)NAN);
    body->time = none.x;
    body->position = body->velocity = none;
    return status;
}

static int vector_is_finite(drag_vector a) {
    return a.x * 0 + a.y * 0 + a.z * 0 == 0;
}

drag_status drag_start_body(const drag_world *world, const drag_launch *launch, free_body *flier) {
    if (!(vector_is_finite(launch->position) && vector_is_finite(launch->velocity) &&
          vector_is_finite(launch->wind) && vector_is_finite(launch->down)))
        return DRAG_INVALID;
    if (world->status != DRAG_OK && world->status != DRAG_OVERDAMPED)
        return world->status;
    if (!drag_is_sizeable(drag_extent(launch->down)))
        return DRAG_OUT_OF_RANGE;
    flier->world = world;
    flier->launch = launch;
    flier->down = drag_unit_down(launch->down);
    flier->sleep_step = drag_sleep_step(
        world, launch->velocity, drag_scale(world->settings.gravity, flier->down), launch->wind);
    return DRAG_OK;
}

drag_status drag_follow_body(const free_body *flier, drag_response after, drag_body *body) {
    const drag_world *world = flier->world;
    const drag_launch *launch = flier->launch;
    double time = after.time;
    int is_asleep = time >= flier->sleep_step * world->settings.dt;
    if (is_asleep)
        after = drag_response_at_step(world, flier->sleep_step);
    drag_body reached = drag_respond(&after, launch, flier->down);
    if (!(after.time <= GREATEST_FLIGHT_TIME && vector_is_finite(reached.position) &&
          vector_is_finite(reached.velocity)))
        return drag_no_body(DRAG_OUT_OF_RANGE, body);
    if (drag_cap_acts_in_space(world, launch->velocity,
                               drag_scale(world->settings.gravity, flier->down), launch->wind,
                               after.time))
        return drag_no_body(DRAG_SPEED_CAPPED, body);
    reached.time = time;
    if (is_asleep)
        reached.velocity = drag_vector_of(0, 0, 0);
    *body = reached;
    return DRAG_OK;
}

drag_status drag_body_at_time(const drag_world *world, const drag_launch *launch, double time,
                              drag_body *body) {
    free_body flier;
    drag_status status =
        isfinite(time) && time >= 0 ? drag_start_body(world, launch, &flier) : DRAG_INVALID;
    if (status == DRAG_OK && time > 0 && time < LEAST_FLIGHT_TIME)
        status = DRAG_OUT_OF_RANGE;
    return status == DRAG_OK ? drag_follow_body(&flier, drag_response_at_time(world, time), body)
                             : drag_no_body(status, body);
}

drag_status drag_body_at_step(const drag_world *world, const drag_launch *launch, int64_t step,
                              drag_body *body) {
    free_body flier;
    drag_status status = step >= 0 ? drag_start_body(world, launch, &flier) : DRAG_INVALID;
    return status == DRAG_OK
               ? drag_follow_body(&flier, drag_response_at_step(world, (double)step), body)
               : drag_no_body(status, body);
}

drag_launch drag_launch_of_state(drag_state start) {
    drag_launch launch;
    memset(&launch, 0, sizeof launch);
    launch.position = drag_vector_of(start.x, start.y, 0);
    launch.velocity = drag_vector_of(start.vx, start.vy, 0);
    return launch;
}

drag_state drag_state_of_body(const drag_body *body) {
    drag_state state = {body->position.x, body->position.y, body->velocity.x, body->velocity.y};
    return state;
}

drag_status drag_position(const drag_world *world, drag_state start, double time,
                          drag_state *state) {
    if (drag_fly_in_plane(world, start, time, state))
        return DRAG_OK;
    drag_launch launch = drag_launch_of_state(start);
    drag_body body;
    drag_status status = drag_body_at_time(world, &launch, time, &body);
    *state = drag_state_of_body(&body);
    return status;
}

drag_status drag_position_at_step(const drag_world *world, drag_state start, int64_t step,
                                  drag_state *state) {
    if (step > 1 && world->recurrence.r >= 0.25 &&
        drag_fly_in_plane(world, start, (double)step * world->settings.dt, state))
        return DRAG_OK;
    drag_launch launch = drag_launch_of_state(start);
    drag_body body;
    drag_status status = drag_body_at_step(world, &launch, step, &body);
    *state = drag_state_of_body(&body);
    return status;
}

drag_status drag_path(const drag_world *world, drag_state start, double interval, size_t count,
                      drag_state *points) {
    drag_launch launch = drag_launch_of_state(start);
    free_body flier;
    drag_status status = isfinite(interval) && interval >= 0
                             ? drag_start_body(world, &launch, &flier)
                             : DRAG_INVALID;
    const drag_state none = {(double)NAN, (double)NAN, (double)NAN, (double)NAN};
    for (size_t i = 0; i < count; i++)
        if (status == DRAG_OK)
            status = drag_position(world, start, (double)i * interval, &points[i]);
        else
            points[i] = none;
    return status;
}
