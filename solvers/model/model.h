/* From a model's settings to its recurrence and the curve through its steps. */
#ifndef DRAG_MODEL_H
#define DRAG_MODEL_H

#include "../drag.h"
#include "../math/dd.h"

/* drag_curve before rounding, so that what is derived from it is rounded only once. */
typedef struct precise_curve {
    dd lambda, fall, gamma, delta;
} precise_curve;

static inline drag_curve drag_round_curve(const precise_curve *curve) {
    drag_curve rounded = {curve->lambda.high, curve->fall.high, curve->gamma.high,
                          curve->delta.high};
    return rounded;
}

double drag_usual_step(drag_model model);
double drag_own_speed_cap(drag_model model, double dt);

/* DRAG_OK or DRAG_OVERDAMPED, for valid settings. */
drag_status drag_derive_model(const drag_settings *settings, drag_recurrence *recurrence,
                              precise_curve *curve);

/* (-ln(1 - x) - x)/x^2 for x < 1, without cancellation; 1/2 at x = 0. */
dd drag_log_tail(dd x);

#endif
