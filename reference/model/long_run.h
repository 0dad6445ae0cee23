/* What a flight under drag tends to. With left = exp(-lambda*t),
 *
 *     reach = limit.reach*(1 - left)      drop = limit.sinking*t - limit.lag*(1 - left)
 *
 * These are fractions of the step rule's own numbers, where the curve's coefficients are not, so
 * exact ties among them can be proven. */
#ifndef REFERENCE_MODEL_LONG_RUN_H
#define REFERENCE_MODEL_LONG_RUN_H

#include "reference/model/curve.h"

typedef struct long_run {
    ball reach, sinking, lag;
    ball speed; /* the terminal speed as the engine reports it */
} long_run;

/* For a world with drag, which may be overdamped. */
static inline long_run curve_long_run(const curve *path) {
    if (!curve_is_stepped(path)) {
        ball reach = ball_div(ball_of(1), path->lambda), speed = ball_mul(path->gravity, reach);
        return (long_run){reach, speed, ball_mul(speed, reach), speed};
    }
    ball span = ball_div(path->dt, path->loss), reach = ball_mul(path->c, span);
    ball speed = ball_mul(ball_mul(path->gravity, path->beta), span);
    ball kick = ball_mul(ball_mul(path->gravity, path->dt), path->e);
    return (long_run){reach, ball_add(kick, ball_mul(path->c, speed)), ball_mul(speed, reach),
                      speed};
}

#endif
