/* A body's velocity moves along a straight line, from launch towards terminal velocity. Its length
 * is convex along that line, so only the first and the last that the engine tests can be largest.
 */
#include "cap.h"

#include <float.h>
#include <math.h>

#include "../math/vector.h"

typedef struct capped_flight {
    const drag_world *world;
    drag_vector airspeed, gravity, wind;
} capped_flight;

/* Tests the velocity after `time` and a further `undamped` seconds of gravity alone. */
static int is_over_cap(const capped_flight *flight, double time, double undamped) {
    const drag_recurrence *rule = &flight->world->recurrence;
    double lambda = flight->world->curve.lambda, lost = -expm1(-lambda * time);
    double pull = rule->beta * (rule->loss > 0 ? rule->step * lost / rule->loss : time);
    drag_vector velocity = drag_add_scaled(flight->wind, 1 - lost, flight->airspeed);
    velocity = drag_add_scaled(velocity, pull + undamped, flight->gravity);
    /* The margin keeps a launch at exactly the cap from passing it by rounding alone. */
    double cap = flight->world->settings.max_speed;
    return drag_dot(velocity, velocity) > cap * cap * (1 + 2 * DBL_EPSILON);
}

/* Rapier tests each quarter of a step, before it damps. */
static int rapier_step_is_over_cap(const capped_flight *flight, double start) {
    double dt = flight->world->settings.dt;
    return is_over_cap(flight, start, dt / 4) || is_over_cap(flight, start, dt);
}

int drag_cap_acts_in_space(const drag_world *world, drag_vector velocity, drag_vector gravity,
                           drag_vector wind, double time) {
    capped_flight flight = {world, drag_add_scaled(velocity, -1, wind), gravity, wind};
    drag_model model = world->settings.model;
    if (model == DRAG_CONTINUOUS)
        return is_over_cap(&flight, 0, 0) || is_over_cap(&flight, time, 0);

    /* A time that is a rounded multiple of dt belongs to the step that it ends. */
    double dt = world->settings.dt, end = dt * fmax(1, ceil(time / dt * (1 - 2 * DBL_EPSILON)));
    if (model == DRAG_RAPIER)
        return rapier_step_is_over_cap(&flight, 0) || rapier_step_is_over_cap(&flight, end - dt);
    double first = model == DRAG_JOLT ? 0 : world->recurrence.step;
    return is_over_cap(&flight, first, 0) || is_over_cap(&flight, end, 0);
}

int drag_cap_acts(const drag_world *world, double vx, double vy, double time) {
    return drag_cap_is_near(world, fabs(vx) + fabs(vy), time) &&
           drag_cap_acts_in_space(world, drag_vector_of(vx, vy, 0),
                                  drag_vector_of(0, -world->settings.gravity, 0),
                                  drag_vector_of(0, 0, 0), time);
}
