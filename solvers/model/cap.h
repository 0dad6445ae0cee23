/* Whether an engine's speed cap would act on a flight, which then leaves the curve. */
#ifndef DRAG_CAP_H
#define DRAG_CAP_H

#include <math.h>

#include "../drag_aim.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A screen with no false negatives: drag only slows a body, and gravity adds at most g*t. */
static inline int drag_cap_is_near(const drag_world *world, double speed, double time) {
    const drag_settings *settings = &world->settings;
    return speed + settings->gravity * (time + settings->dt) > settings->max_speed;
}

/* For a flight that lasts `time`, to the end of the step in which that falls. */
int drag_cap_acts(const drag_world *world, double vx, double vy, double time);
int drag_cap_acts_in_space(const drag_world *world, drag_vector velocity, drag_vector gravity,
                           drag_vector wind, double time);

/* The same for a launch by angle, whose sine and cosine are seldom needed. */
static inline int drag_cap_acts_on_shot(const drag_world *world, double angle, double speed,
                                        double time) {
    return drag_cap_is_near(world, speed, time) &&
           drag_cap_acts(world, speed * cos(angle), speed * sin(angle), time);
}

#ifdef __cplusplus
}
#endif

#endif
