#include "reference/ball/elementary.h"

#include <glib.h>
#include <math.h>

#include "reference/ball/series.h"

/* A series is summed when this many terms reach the precision. Otherwise the closed form is used,
 * which then cancels no more than precision/8 bits. */
constexpr int MAX_TERMS = 16;

/* exp(-x) is taken as 0 +- 2^(-2^24) from x = 2^24 on, long before MPFR would underflow. */
constexpr int NEGLIGIBLE_DECAY = 24;

ball ball_square(ball x) {
    return ball_mul(x, x);
}

static bound inverse_of(ball x) {
    return bound_div((bound){1, 0}, ball_rough(x));
}

static bound opposite_of(ball x) {
    return bound_mul((bound){-1, 0}, ball_rough(x));
}

ball ball_sqrt(ball x) {
    if (ball_evident_zero(x))
        return ball_of(0);
    ball root = ball_apply(mpfr_sqrt, x, -ball_floor(x) / 2 + 1);
    return ball_following(root, x, bound_mul((bound){1, -1}, inverse_of(root)));
}

ball ball_log(ball x) {
    return ball_following(ball_apply(mpfr_log, x, -ball_floor(x)), x, inverse_of(x));
}

/* Dividing by the exponential of a close guess leaves only a tiny logarithm. */
static ball log1p_by_series(ball x) {
    ball guess = ball_of((double)log1pl(ball_estimate(x)));
    decay undone = ball_decay(guess);
    ball rest = ball_sub(ball_mul(x, undone.left), ball_mul(guess, undone.mean));
    long square = 2 * ball_ceiling(rest); /* |log1p(rest) - rest| < rest^2 for |rest| < 1/2 */
    return ball_add(guess, ball_widen(rest, square < -2 ? square : BALL_UNBOUNDED));
}

ball ball_log1p(ball x) {
    if (series_suffices() && ball_evident_sign(x) > 0 && labs(ball_ceiling(x)) < 1000)
        return log1p_by_series(x);
    ball sum = ball_add(ball_of(1), x);
    return ball_following(ball_apply(mpfr_log1p, x, -ball_floor(sum)), x, inverse_of(sum));
}

ball ball_pi(void) {
    return ball_of_constant(mpfr_const_pi);
}

/* From the Taylor series, for |x| < 1. */
static void sin_cos_by_series(ball x, ball *sine, ball *cosine) {
    ball one = ball_of(1), square = ball_square(x);
    *sine = ball_mul(x, ball_sub(one, ball_mul(square, series_sum(square, 3, 2))));
    *cosine = ball_sub(one, ball_mul(square, series_sum(square, 2, 2)));
}

void ball_sin_cos(ball angle, ball *sine, ball *cosine) {
    bound rough = ball_rough(angle);
    if (rough.share == 0 && angle->radius == BALL_EXACT) {
        *sine = angle;
        *cosine = ball_of(1);
    } else if (!series_suffices() || rough.exponent > 1) {
        ball sin = ball_apply(mpfr_sin, angle, 0), cos = ball_apply(mpfr_cos, angle, 0);
        *sine = ball_following(sin, angle, ball_rough(cos));
        *cosine = ball_following(cos, angle, opposite_of(sin));
    } else if (rough.exponent < 1) {
        sin_cos_by_series(angle, sine, cosine);
    } else {
        ball size = rough.share > 0 ? angle : ball_neg(angle);
        sin_cos_by_series(ball_sub(ball_scale(ball_pi(), -1), size), cosine, sine);
        *sine = rough.share > 0 ? *sine : ball_neg(*sine);
    }
}

/* Turning back by a close guess leaves only a tiny angle. */
ball ball_atan2(ball y, ball x) {
    bool backward = ball_evident_sign(x) < 0;
    int side = backward ? ball_sign(y) : 0;
    if (!ball_evident_sign(y) && ball_evident_zero(y) && ball_sign(x) >= 0)
        return ball_evident_sign(x) ? ball_div(y, x) : ball_of(0);
    double rough = (double)atan2l(ball_estimate(y), ball_estimate(x));
    ball guess = ball_of(backward ? copysign(rough, side) : rough), sine, cosine;
    ball_sin_cos(guess, &sine, &cosine);
    ball rest = ball_div(ball_sub(ball_mul(y, cosine), ball_mul(x, sine)),
                         ball_add(ball_mul(x, cosine), ball_mul(y, sine)));
    if (series_suffices()) /* |atan(rest) - rest| < |rest|^3 */
        return ball_add(guess, ball_widen(rest, 3 * ball_ceiling(rest)));
    return ball_add(guess, ball_following(ball_apply(mpfr_atan, rest, 0), rest, (bound){1, 0}));
}

/* How many terms make |x|^terms negligible, or 0 if too many. Two give it a derivative. */
static long series_length(ball x) {
    long gain = -ball_ceiling(x);
    return gain * MAX_TERMS >= ball_precision() ? MAX(ball_precision() / gain + 1, 2) : 0;
}

/* Either series' rest is below |x|^terms, since |x| < 1/2 and no coefficient exceeds 1/2. */
static ball with_rest(ball sum, ball x, long terms) {
    return ball_widen(sum, terms * ball_ceiling(x));
}

ball ball_log_tail(ball x) {
    long terms = series_length(x);
    if (!terms)
        return ball_div(ball_sub(x, ball_log1p(x)), ball_square(x));
    ball one = ball_of(1), sum = ball_of(0);
    for (long i = terms + 1; i >= 2; i--)
        sum = ball_sub(ball_div(one, ball_of((double)i)), ball_mul(x, sum));
    return with_rest(sum, x, terms);
}

/* Horner's rule on integer coefficients, with one division at the end. 18! is below 2^53. */
static ball decay_tail_by_series(ball x, long terms) {
    double coefficient = 1;
    ball sum = ball_of(1);
    for (long i = terms + 1; i > 2; i--) {
        coefficient *= (double)i;
        sum = ball_sub(ball_of(coefficient), ball_mul(x, sum));
    }
    return with_rest(ball_div(sum, ball_of(2 * coefficient)), x, terms);
}

static decay decay_from_tail(ball x, ball tail) {
    ball one = ball_of(1), mean = ball_sub(one, ball_mul(x, tail));
    return (decay){ball_sub(one, ball_mul(x, mean)), mean, tail};
}

/* For an exact x > 0. Taking out halvings leaves between 0.06 and 0.77 for the series. */
static ball exp_of_minus_exact(ball x) {
    if (!series_suffices())
        return ball_apply(mpfr_exp, ball_neg(x), 0);
    double halvings = floor(mpfr_get_d(x->mid, MPFR_RNDN) / M_LN2 - 0.1);
    ball rest = ball_sub(x, ball_mul(ball_of(halvings), ball_of_constant(mpfr_const_log2)));
    return ball_scale(decay_from_tail(rest, series_sum(rest, 2, 1)).left, -(long)halvings);
}

/* For x >= 0 that is not tiny. Under the rule for ties it is never less than the precision can
 * show: from about 2^(-3/8*precision) on it falls like 1/x. */
static ball exp_of_minus(ball x) {
    long slowest = ball_precision() * 26 / 100;
    if (ball_floor(x) >= 0 && mpfr_cmp_si(x->mid, slowest) > 0 && ball_invoke_rule()) {
        ball from = ball_of((double)slowest);
        return ball_div(ball_mul(exp_of_minus_exact(from), from), x);
    }
    if (ball_floor(x) >= NEGLIGIBLE_DECAY)
        return ball_widen(ball_of(0), -(1L << NEGLIGIBLE_DECAY));
    if (x->radius > -1)
        return ball_widen(ball_of(0), BALL_UNBOUNDED);
    ball centre = exp_of_minus_exact(ball_midpoint(x));
    return ball_following(ball_widen(centre, ball_ceiling(centre) + x->radius + 1), x,
                          opposite_of(centre));
}

/* The tail for an x that is small enough to have a series, or else nullptr. */
static ball decay_tail_near_zero(ball x) {
    if (series_suffices() && ball_evident_sign(x) > 0 && mpfr_get_exp(x->mid) <= 0)
        return series_sum(x, 2, 1);
    long terms = series_length(x);
    return terms ? decay_tail_by_series(x, terms) : nullptr;
}

ball ball_exp_minus(ball x) {
    ball tail = decay_tail_near_zero(x);
    return tail ? decay_from_tail(x, tail).left : exp_of_minus(x);
}

decay ball_decay(ball x) {
    ball tail = decay_tail_near_zero(x);
    if (tail)
        return decay_from_tail(x, tail);
    ball one = ball_of(1), left = exp_of_minus(x), mean = ball_div(ball_sub(one, left), x);
    return (decay){left, mean, ball_div(ball_sub(one, mean), x)};
}

ball ball_round_midpoint(ball x) {
    return ball_apply(mpfr_rint_roundeven, ball_midpoint(x), 0);
}

ball ball_integer_beside(ball x) {
    if (x->radius > -3 || ball_ceiling(x) > ball_precision() - 2)
        ball_give_up();
    return ball_round_midpoint(x);
}

ball ball_round_up(ball x) {
    ball near = ball_integer_beside(x);
    bool is_above = ball_sign(ball_sub(x, near)) > 0;
    ball far = ball_add(near, ball_of(is_above ? 1 : -1));
    /* Never in doubt, but a decision all the same: a large x can be moved past either side. */
    (void)ball_sign(ball_sub(x, far));
    return is_above ? far : near;
}

ball ball_round(ball x, int lean) {
    ball near = ball_integer_beside(x), rest = ball_sub(x, near);
    if (ball_ceiling(rest) < -1)
        return near;
    double direction = mpfr_signbit(rest->mid) ? -1 : 1;
    ball half = ball_of(direction / 2);
    int side = ball_sign(ball_sub(rest, half));
    if (!side && !lean)
        return ball_round_midpoint(ball_add(near, half));
    return (side ? side : lean) * direction > 0 ? ball_add(near, ball_of(direction)) : near;
}
