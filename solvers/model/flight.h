/* Whether a body stays on its curve: an engine may cap its speed, or put it to sleep.
 * Each call serves a world whose status is DRAG_OK or DRAG_OVERDAMPED. */
#ifndef DRAG_FLIGHT_H
#define DRAG_FLIGHT_H

#include <math.h>

#include "../drag_aim.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A screen, for still air and a launch no faster than `speed`: if it passes, the status is DRAG_OK.
 * Drag only slows a body, and gravity adds at most g*t. */
static inline int drag_flight_is_clear(const drag_world *world, double speed, double time) {
    const drag_settings *settings = &world->settings;
    return !(speed + settings->gravity * (time + settings->dt) > settings->max_speed) &&
           !(world->may_sleep && time > world->rule.sleep_time);
}

/* In any wind slower than this, gravity takes a body through all slow speeds before it can fall
 * asleep. Not positive if it may sleep in still air. */
static inline double drag_calm_wind(const drag_world *world) {
    const drag_recurrence *step = &world->recurrence;
    double slow = world->rule.sleep_speed, wait = world->rule.sleep_time - step->step;
    if (slow == 0 || wait <= 0)
        return slow == 0 ? (double)INFINITY : 0;
    double spare = (step->beta * world->settings.gravity - 2.01 * slow / wait) * step->step;
    return spare > 0 ? spare / step->loss - slow : 0;
}

/* For a flight that lasts `time`, to the end of the step in which that falls. */
int drag_cap_acts_in_space(const drag_world *world, drag_vector velocity, drag_vector gravity,
                           drag_vector wind, double time);

/* The step from which the body lies where that step left it, with no velocity; or INFINITY. */
double drag_sleep_step(const drag_world *world, drag_vector velocity, drag_vector gravity,
                       drag_vector wind);

/* DRAG_SPEED_CAPPED, else DRAG_ASLEEP, else DRAG_OK: in space, in the xy plane, and by angle. */
drag_status drag_flight_status(const drag_world *world, drag_vector velocity, drag_vector gravity,
                               drag_vector wind, double time);
drag_status drag_plane_status(const drag_world *world, double vx, double vy, double time);
drag_status drag_shot_status(const drag_world *world, double angle, double speed, double time);

#ifdef __cplusplus
}
#endif

#endif
