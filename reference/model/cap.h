/* Whether an engine's speed cap would act on a flight. */
#ifndef REFERENCE_MODEL_CAP_H
#define REFERENCE_MODEL_CAP_H

#include "reference/model/curve.h"

/* For a shot launched at (vx, vy), to the end of the step in which `time` falls. `speed` is the
 * length of that velocity, passed apart because it is often exact where they are not. */
bool cap_acts(const curve *path, ball speed, ball vx, ball vy, ball time);

/* Seen with y up and the shot's velocity through the air in the xy plane. */
typedef struct cap_wind {
    ball speed, y;
    ball x_times_vx, level_squared; /* the second is x^2 + z^2 */
} cap_wind;

/* The same, with (vx, vy) through the air and `speed` over the ground. `wind` may be nullptr. */
bool cap_acts_in_wind(const curve *path, ball speed, ball vx, ball vy, ball time,
                      const cap_wind *wind);

#endif
