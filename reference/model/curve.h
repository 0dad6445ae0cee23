/* The curve through a model's steps, in ball arithmetic. With
 *
 *     left  = exp(-lambda*t)       reach = gamma*coast
 *     coast = (1 - left)/lambda    drop  = delta*coast + fall*(t - coast)/lambda
 *
 * a shot is at x = vx*reach, y = height + vy*reach - drop. */
#ifndef REFERENCE_MODEL_CURVE_H
#define REFERENCE_MODEL_CURVE_H

#include "reference/ball/elementary.h"
#include "reference/model/rules.h"

typedef struct curve {
    drag_settings settings;
    const model_rules *rules;
    ball lambda, fall, gamma, delta;
    ball step, r, loss, beta, c, e; /* engines only; loss = 1 - r */
    ball rho, eta;                  /* -ln(r)/loss and (rho - 1)/loss */
} curve;

/* DRAG_OK, DRAG_INVALID or DRAG_OVERDAMPED. Gravity may be zero. */
drag_status curve_check(const drag_settings *settings);

/* For settings that pass curve_check. The balls are taken from the open pool. */
curve curve_of(const drag_settings *settings);

bool curve_is_stepped(const curve *path);

typedef struct moment {
    ball time, left, coast, reach, drop;
} moment;

moment curve_at(const curve *path, ball time);

/* After a whole number of the recurrence's steps, which are substeps in Box2D 3. */
moment curve_at_step(const curve *path, ball steps);

/* The moment `shift` after `from`, without a new exponential. Tight only for a tiny shift. */
moment curve_near(const curve *path, const moment *from, ball shift);

/* The time derivative of `drop`. That of `reach` is gamma*left. */
ball curve_drop_rate(const curve *path, const moment *now);

#endif
