/* Whether a body stays on its curve: an engine may cap its speed, or put it to sleep. */
#ifndef REFERENCE_MODEL_FLIGHT_H
#define REFERENCE_MODEL_FLIGHT_H

#include "reference/ball/vector.h"
#include "reference/model/curve.h"

/* All that the size of a body's velocity depends on: products of its velocity v at launch, the
 * wind w and the direction d of gravity. `vv` is often exact where the parts of v are not. */
typedef struct takeoff {
    ball vv, vd;
    ball vw, wd, ww; /* nullptr in still air */
} takeoff;

/* `speed` is the length of the velocity, or nullptr. `down` has length 1. */
takeoff takeoff_in_space(ball speed, vector velocity, vector wind, vector down);
takeoff takeoff_in_plane(ball speed, ball vy);

/* To the end of the step in which `time` falls. */
bool cap_acts(const curve *path, const takeoff *body, ball time);

/* The step from which the body lies where that step left it, with no velocity; or nullptr. */
ball sleep_step(const curve *path, const takeoff *body);

/* DRAG_SPEED_CAPPED, else DRAG_ASLEEP, else DRAG_OK, for a flight that needs `time`. */
drag_status flight_status(const curve *path, takeoff body, ball time);

#endif
