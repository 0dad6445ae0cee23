/* A body's velocity moves along a straight line, from launch towards terminal velocity, and its
 * length is convex along that line. So only the first and the last that the engine tests can be the
 * largest, and the body is slow during one stretch of time at most. */
#include "flight.h"

#include "../math/scalar.h"
#include "../math/vector.h"

typedef struct free_flight {
    const drag_world *world;
    drag_vector velocity, gravity, wind;
} free_flight;

/* The share of gravity that a velocity gains on the curve. */
static double gravity_felt(const drag_world *world) {
    return world->recurrence.beta / world->recurrence.c * world->curve.gamma;
}

/* Its square, after `time` and a further `undamped` seconds of gravity alone. */
static double speed_after(const free_flight *flight, double time, double undamped) {
    const drag_world *world = flight->world;
    double left = time == 0, lost = 1 - left;
    double pulled = lost * world->recurrence.beta * world->recurrence.step;
    if (world->status != DRAG_OVERDAMPED) {
        drag_decay now = drag_decay_at(world->curve.lambda, time);
        left = now.left;
        lost = world->curve.lambda * now.coast;
        pulled = gravity_felt(world) * now.coast;
    }
    drag_vector velocity = drag_add_scaled(drag_scale(left, flight->velocity), lost, flight->wind);
    velocity = drag_add_scaled(velocity, pulled + undamped, flight->gravity);
    return drag_dot(velocity, velocity);
}

/* A time that is a rounded multiple of dt belongs to the step that it ends. */
static double steps_begun(double time, double dt) {
    return ceil(time / dt * (1 - 2 * DBL_EPSILON));
}

int drag_cap_acts_in_space(const drag_world *world, drag_vector velocity, drag_vector gravity,
                           drag_vector wind, double time) {
    const drag_rule *rule = &world->rule;
    double cap = world->settings.max_speed, dt = world->settings.dt, part = dt / rule->substeps;
    if (drag_extent(velocity) + drag_extent(wind) + world->settings.gravity * (time + dt) < cap)
        return 0;
    /* The margin keeps a launch at exactly the cap from passing it by rounding alone. */
    double limit = cap * cap * (1 + 2 * DBL_EPSILON);
    free_flight flight = {world, velocity, gravity, wind};
    if (rule->caps_launch && drag_dot(velocity, velocity) > limit)
        return 1;
    if (rule->order == DRAG_ORDER_CONTINUOUS)
        return speed_after(&flight, time, 0) > limit;
    double end = dt * greater(steps_begun(time, dt), 1);
    if (!rule->damps_once)
        return speed_after(&flight, part, 0) > limit || speed_after(&flight, end, 0) > limit;
    return speed_after(&flight, 0, part) > limit || speed_after(&flight, 0, dt) > limit ||
           speed_after(&flight, end - dt, part) > limit ||
           speed_after(&flight, end - dt, dt) > limit;
}

/* When the speed falls through `slow`, or INFINITY. The velocity changes at pull - lambda*v, so its
 * part along that line obeys an equation in one dimension, and the rest of it stays. `spell` is
 * how long it then remains slow. */
static double time_to_slow(const free_flight *flight, double slow, double *spell) {
    double lambda = flight->world->curve.lambda;
    drag_vector pull = drag_add_scaled(drag_scale(lambda, flight->wind),
                                       gravity_felt(flight->world), flight->gravity);
    drag_vector change = drag_add_scaled(pull, -lambda, flight->velocity);
    double size = drag_length(change), along = drag_dot(flight->velocity, change) / size;
    if (!(along < 0))
        return (double)INFINITY;
    double across = drag_length(drag_cross(flight->velocity, pull)) / size;
    if (!(across < slow))
        return (double)INFINITY;
    double entry = -sqrt((slow - across) * (slow + across));
    double slowing = drag_dot(pull, change) / size - lambda * entry;
    double leaving = slowing + 2 * lambda * entry;
    *spell = leaving > 0 ? drag_time_to_grow(lambda, -2 * entry / leaving) : (double)INFINITY;
    /* A body that only tends to that speed must not pass it by rounding. */
    double noise = -4 * DBL_EPSILON * lambda * slow * slow / entry;
    return slowing > noise && entry > along ? drag_time_to_grow(lambda, (entry - along) / slowing)
                                            : (double)INFINITY;
}

/* A screen: drag takes at most lambda*t of the speed through the air, and gravity g*t. */
static int stays_awake(const drag_world *world, drag_vector velocity, drag_vector wind,
                       double time) {
    double speed = drag_length(velocity), slow = world->rule.sleep_speed;
    double slowing = world->curve.lambda * (speed + drag_extent(wind)) +
                     gravity_felt(world) * world->settings.gravity;
    return world->status == DRAG_OK && speed - slowing * time > 2 * slow;
}

double drag_sleep_step(const drag_world *world, drag_vector velocity, drag_vector gravity,
                       drag_vector wind) {
    double slow = world->rule.sleep_speed, dt = world->settings.dt, first = 1, spell = 0;
    if (slow == 0 || drag_extent(wind) < world->calm_wind)
        return (double)INFINITY;
    free_flight flight = {world, velocity, gravity, wind};
    if (stays_awake(world, velocity, wind, dt) || !(speed_after(&flight, dt, 0) < slow * slow))
        first = world->status == DRAG_OK ? floor(time_to_slow(&flight, slow, &spell) / dt) + 1
                                         : (double)INFINITY;
    /* A step given as a float is a little short, and must not count once more for that. */
    double last = first - 1 + ceil(world->rule.sleep_time / dt * (1 - 0x1p-20));
    /* So late, the rounding of the time would hide whether it is still slow. */
    double wait = greater(world->rule.sleep_time, dt);
    if (first * dt > 0x1p44 * wait || isinf(spell))
        return spell > wait ? last : (double)INFINITY;
    return speed_after(&flight, last * dt, 0) < slow * slow ? last : (double)INFINITY;
}

drag_status drag_flight_status(const drag_world *world, drag_vector velocity, drag_vector gravity,
                               drag_vector wind, double time) {
    double wait = world->rule.sleep_time, last = (double)INFINITY, dt = world->settings.dt;
    if (wait > 0 && time > wait && drag_extent(wind) >= world->calm_wind &&
        !stays_awake(world, velocity, wind, time))
        last = drag_sleep_step(world, velocity, gravity, wind);
    if (drag_cap_acts_in_space(world, velocity, gravity, wind, lesser(time, last * dt)))
        return DRAG_SPEED_CAPPED;
    return isfinite(last) && steps_begun(time, dt) > last ? DRAG_ASLEEP : DRAG_OK;
}

drag_status drag_plane_status(const drag_world *world, double vx, double vy, double time) {
    if (drag_flight_is_clear(world, fabs(vx) + fabs(vy), time))
        return DRAG_OK;
    return drag_flight_status(world, drag_vector_of(vx, vy, 0),
                              drag_vector_of(0, -world->settings.gravity, 0),
                              drag_vector_of(0, 0, 0), time);
}

drag_status drag_shot_status(const drag_world *world, double angle, double speed, double time) {
    if (drag_flight_is_clear(world, speed, time))
        return DRAG_OK;
    return drag_plane_status(world, speed * drag_cos(angle), speed * drag_sin(angle), time);
}
