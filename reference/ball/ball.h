/* Ball arithmetic: a ball is an MPFR midpoint that is within share*2^radius of the true value,
 * with share <= 1. Every operation returns a ball that holds the true result.
 *
 * Balls are never changed or freed one by one. They live in the pool that the thread last opened,
 * whose precision they have. A question that this precision cannot settle marks the pool as
 * undecided; the caller carries on, and then repeats the whole computation in a finer pool. */
#ifndef REFERENCE_BALL_BALL_H
#define REFERENCE_BALL_BALL_H

#include <mpfr.h>
#include <stddef.h>

#include "reference/ball/bound.h"

/* `height` bounds the Weil height, in bits, of a value that is algebraic of degree 4 at most. Such
 * a value is zero or at least 2^(-4*height) in size, which is how an exact zero is proven. */
typedef const struct ball {
    mpfr_t mid;
    double share;
    long radius, height;
    const struct ball *from[2]; /* its operands, or nullptr, */
    bound slope[2];             /* and its derivatives by them, for gradient.h */
    unsigned memo;
} *ball;

constexpr long BALL_EXACT = -(1L << 40);  /* the radius of a ball that has no error */
constexpr long BALL_UNBOUNDED = 1L << 38; /* a radius or a height about which nothing is known */

typedef struct ball_pool ball_pool;

ball_pool *ball_pool_new(mpfr_prec_t precision);
void ball_pool_free(ball_pool *pool);

/* Makes `pool` this thread's, decided, and empty but for its first `kept` balls. */
void ball_pool_open(ball_pool *pool, size_t kept);
size_t ball_pool_used(void);
mpfr_prec_t ball_precision(void);
bool ball_undecided(void);
void ball_give_up(void);

/* Until the pool is next opened, the rule for ties of docs/method.md settles what no proof does. */
void ball_allow_rule(void);
bool ball_invoke_rule(void); /* whether it is allowed; if so, it counts as used */
bool ball_used_rule(void);

/* The balls whose signs ball_sign has been asked for since the pool was opened. */
size_t ball_decisions(const ball **list);

ball ball_of(double exact);
ball ball_of_input(double exact); /* the same, but a ball of its own, to differentiate by */
ball ball_of_long_double(long double near); /* exactly its first 64 bits */
ball ball_of_integer(mpz_srcptr mid, long power_of_two, long radius);
ball ball_of_constant(int (*constant)(mpfr_ptr, mpfr_rnd_t));
ball ball_midpoint(ball x);
ball ball_widen(ball x, long radius); /* by 2^radius */
ball ball_with_height(ball x, long height);
ball ball_sharpen(ball x, ball equal); /* the value of `equal`, with the derivatives of `x` */

ball ball_add(ball a, ball b);
ball ball_sub(ball a, ball b);
ball ball_mul(ball a, ball b);
ball ball_div(ball a, ball b);
ball ball_neg(ball x);
ball ball_scale(ball x, long power_of_two);

/* An MPFR function at `x`, given that its slope over `x` is at most 2^steepest in size. The result
 * counts as a constant until it is passed to ball_following. */
ball ball_apply(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), ball x, long steepest);

/* Makes `fresh`, which has not been used yet, a function of `x` with this derivative. */
ball ball_following(ball fresh, ball x, bound slope);

/* Bounds on log2 |x|: from above, and from below (BALL_EXACT if `x` may be zero). */
long ball_ceiling(ball x);
long ball_floor(ball x);

/* The sign if it is evident, otherwise 0. */
int ball_evident_sign(ball x);
bool ball_evident_zero(ball x);

/* The proven sign, 0 meaning exactly zero unless the pool is now undecided. */
int ball_sign(ball x);

/* The midpoint: to about 64 bits, and to 53 with an exponent that cannot overflow. */
long double ball_estimate(ball x);
bound ball_rough(ball x);

#endif
