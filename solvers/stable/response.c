#include "response.h"

drag_response drag_overdamped_response(const drag_world *world, double share, double more) {
    const drag_recurrence *rule = &world->recurrence;
    double dt = rule->step, gain = world->settings.gravity * dt;
    double first = share * dt, later = more * dt, begun = share > 0;
    drag_response made = {(share + more) * dt,
                          first * rule->c,
                          first * (1 - rule->c) + later,
                          gain * (first * rule->e + later * (rule->c * rule->beta + rule->e)),
                          1 - begun,
                          1,
                          begun,
                          begun * gain * rule->beta};
    return made;
}

static drag_response overdamped_response(const drag_world *world, double steps) {
    return drag_overdamped_response(world, lesser(steps, 1), greater(steps - 1, 0));
}

drag_response drag_response_at_time(const drag_world *world, double time) {
    drag_response made = world->status == DRAG_OK
                             ? drag_response_on_curve(world, time)
                             : overdamped_response(world, time / world->settings.dt);
    made.time = time;
    return made;
}

static double whole_power(double base, double exponent) {
    double power = 1;
    for (unsigned rest = (unsigned)lesser(exponent, 4096); rest > 0; rest /= 2) {
        power *= rest % 2 ? base : 1;
        base *= base;
    }
    return power;
}

drag_response drag_response_at_step(const drag_world *world, double step) {
    const drag_recurrence *rule = &world->recurrence;
    if (world->status != DRAG_OK)
        return overdamped_response(world, step);
    drag_response made = drag_response_on_curve(world, step * rule->step);
    if (step == 1) {
        made.drop = world->settings.gravity * rule->step * rule->step * rule->e;
        /* The wind does not move a body that moves before it is damped. */
        if (made.drift < 4 * DBL_EPSILON * rule->loss * rule->step)
            made.drift = 0;
    }
    /* The exponential would magnify the rounding of a large ln(r). */
    if (rule->r < 0.25) {
        made.left = whole_power(rule->r, floor(step / 2));
        made.faded = whole_power(rule->r, ceil(step / 2));
    }
    return made;
}
