/* The curve through a model's steps, in ball arithmetic. With
 *
 *     left  = exp(-lambda*t)       reach = gamma*coast
 *     coast = (1 - left)/lambda    drop  = delta*coast + fall*(t - coast)/lambda
 *
 * a shot is at x = vx*reach, y = height + vy*reach - drop. */
#ifndef REFERENCE_MODEL_CURVE_H
#define REFERENCE_MODEL_CURVE_H

#include "reference/ball/elementary.h"
#include "reference/model/rule.h"

/* One run of the whole rule: a substep, or else the step. */
typedef struct turn {
    ball step, r, beta;
} turn;

typedef struct curve {
    drag_settings settings; /* of the world; a second body has its own gravity and drag below */
    drag_rule rule;
    ball gravity, drag, dt;          /* everything else derives from these; drag may be nullptr */
    bool has_drag;                   /* r < 1, which a setting of 0 does not rule out */
    ball lambda, fall, gamma, delta; /* nullptr if the world is overdamped */
    ball r, loss, beta, c, e;        /* engines only: a whole step, with loss = 1 - r */
    turn turn;
} curve;

/* DRAG_OK, DRAG_INVALID or DRAG_OVERDAMPED. Gravity may be zero. */
drag_status curve_check(const drag_settings *settings);

/* For settings that are not invalid. The balls are taken from the open pool. An overdamped world
 * has r = 0, and only curve_at_step serves it. */
curve curve_of(const drag_settings *settings);

/* The same two for a second body under the same rule and dt. A drag of NaN, or of nullptr, is no
 * drag at all. It has no cap and does not sleep. */
drag_status curve_check_body(const drag_settings *settings, double gravity, double drag);
curve curve_of_body(const curve *world, ball gravity, ball drag);

bool curve_is_stepped(const curve *path);

typedef struct moment {
    ball time, left, coast, reach, drop;
} moment;

moment curve_at(const curve *path, ball time);

/* After a whole number of steps. */
moment curve_at_step(const curve *path, ball steps);

/* The time derivative of `drop`. That of `reach` is gamma*left. */
ball curve_drop_rate(const curve *path, const moment *now);

/* `reach` and `drop` and their derivatives by time, from order 0 up to `order`. */
void curve_derivatives(const curve *path, const moment *now, int order, ball *reach, ball *drop);

#endif
