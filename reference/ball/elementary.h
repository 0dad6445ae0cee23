/* Elementary functions of balls. */
#ifndef REFERENCE_BALL_ELEMENTARY_H
#define REFERENCE_BALL_ELEMENTARY_H

#include "reference/ball/ball.h"

ball ball_square(ball x);
ball ball_sqrt(ball x);
ball ball_log(ball x);
ball ball_log1p(ball x);
ball ball_pi(void);
void ball_sin_cos(ball angle, ball *sine, ball *cosine);

/* Above -pi and up to pi; 0 if both are zero. */
ball ball_atan2(ball y, ball x);

/* (x - ln(1 + x))/x^2 for x > -1; 1/2 at x = 0. */
ball ball_log_tail(ball x);

/* For x >= 0: exp(-x), (1 - exp(-x))/x and (x - 1 + exp(-x))/x^2, with their limits at 0. */
typedef struct decay {
    ball left, mean, tail;
} decay;

decay ball_decay(ball x);
ball ball_exp_minus(ball x); /* `left` alone */

/* Exact integers. The first claims nothing about the true value; the other two are proven.
 * In ball_round a tie goes up if lean > 0, down if lean < 0, and otherwise to even. */
ball ball_round_midpoint(ball x);
ball ball_round_up(ball x);
ball ball_round(ball x, int lean);

/* ball_round_midpoint, but it gives up if the integers next to x are not told apart. */
ball ball_integer_beside(ball x);

#endif
