#include "reference/ball/ball.h"

#include "reference/ball/pool.h"
#include "reference/ball/two_limbs.h"

constexpr int MAX_DEGREE = 4;

static inline struct ball *take(ball a, bound by_a, ball b, bound by_b) {
    struct ball *x = pool_take();
    x->from[0] = a;
    x->from[1] = b;
    x->slope[0] = by_a;
    x->slope[1] = by_b;
    return x;
}

static inline struct ball *take_from(ball a, bound by_a) {
    return take(a, by_a, nullptr, (bound){});
}

static inline struct ball *take_constant(void) {
    return take_from(nullptr, (bound){});
}

static inline bool is_zero(ball x) {
    return x == &open_pool->zero;
}

/* |midpoint| < 2^size */
static inline long size(ball x) {
    return mpfr_zero_p(x->mid) ? BALL_EXACT : mpfr_get_exp(x->mid);
}

static inline mp_limb_t top_limb(ball x) {
    const mp_limb_t *limbs = mpfr_custom_get_significand(x->mid);
    return limbs[(size_t)(mpfr_get_prec(x->mid) - 1) / GMP_NUMB_BITS];
}

static inline bound power_of_2(long exponent) {
    return (bound){1, exponent};
}

static inline bound magnitude(ball x) {
    return mpfr_zero_p(x->mid) ? power_of_2(BALL_EXACT)
                               : (bound){(double)(int64_t)(top_limb(x) >> 1) * 0x1p-63, size(x)};
}

static inline bound with_sign(bound magnitude, ball of) {
    return (bound){magnitude.share * MPFR_SIGN(of->mid), magnitude.exponent};
}

bound ball_rough(ball x) {
    return mpfr_zero_p(x->mid) ? (bound){0, BALL_EXACT} : with_sign(magnitude(x), x);
}

static inline bound error_of(ball x) {
    return (bound){x->share, x->radius};
}

static inline long bits_used(ball x) {
    const mp_limb_t *limbs = mpfr_custom_get_significand(x->mid);
    return open_pool->precision == TWO_LIMB_PRECISION
               ? 128 - __builtin_ctzg((two_limbs)limbs[1] << 64 | limbs[0])
               : mpfr_min_prec(x->mid);
}

static inline bool are_quick(ball a, ball b) {
    return open_pool->precision == TWO_LIMB_PRECISION && has_two_limbs(a->mid) &&
           has_two_limbs(b->mid);
}

/* Adds an ulp of the midpoint, if that was rounded, to the inherited error. The two special radii
 * absorb whatever was added to them on the way here. */
static inline struct ball *finish(struct ball *x, int inexact, bound error, long height) {
    if (!mpfr_regular_p(x->mid) && (inexact || !mpfr_zero_p(x->mid))) {
        mpfr_set_zero(x->mid, 1);
        error = power_of_2(BALL_UNBOUNDED);
    } else if (inexact) {
        error = bound_add(error, power_of_2(size(x) - open_pool->precision));
    }
    error = bound_normalise(error);
    x->share = error.share;
    x->radius = error.exponent > BALL_UNBOUNDED / 2 ? BALL_UNBOUNDED : error.exponent;
    x->height = MIN(height, BALL_UNBOUNDED);
    if (error.exponent < BALL_EXACT / 2) {
        x->radius = BALL_EXACT;
        x->height = mpfr_zero_p(x->mid) ? 0 : labs(size(x)) + bits_used(x);
    }
    return x;
}

ball ball_of(double exact) {
    return exact == 0 ? &open_pool->zero : exact == 1 ? &open_pool->one : ball_of_input(exact);
}

/* A normal double is written straight into the top limb, at a third of mpfr_set_d's cost. */
ball ball_of_input(double exact) {
    if (exact == 0)
        return &open_pool->zero;
    struct ball *x = take_constant();
    if (!isnormal(exact))
        return finish(x, mpfr_set_d(x->mid, exact, MPFR_RNDN), power_of_2(BALL_EXACT), 0);
    uint64_t bits;
    memcpy(&bits, &exact, sizeof bits);
    mp_limb_t top = bits << 11 | UINT64_C(1) << 63, *limbs = mpfr_custom_get_significand(x->mid);
    long exponent = (long)(bits >> 52 & 0x7ff) - 1022;
    long last = (open_pool->precision - 1) / GMP_NUMB_BITS;
    mpn_zero(limbs, last);
    limbs[last] = top;
    mpfr_custom_init_set(x->mid, exact < 0 ? -MPFR_REGULAR_KIND : MPFR_REGULAR_KIND, exponent,
                         open_pool->precision, limbs);
    x->share = 1;
    x->radius = BALL_EXACT;
    x->height = labs(exponent) + GMP_NUMB_BITS - __builtin_ctzl(top);
    return x;
}

ball ball_of_integer(mpz_srcptr mid, long power_of_two, long radius) {
    struct ball *x = take_constant();
    return finish(x, mpfr_set_z_2exp(x->mid, mid, power_of_two, MPFR_RNDN), power_of_2(radius),
                  BALL_UNBOUNDED);
}

ball ball_of_long_double(long double near) {
    int exponent = 0;
    long double fraction = isfinite(near) ? frexpl(near, &exponent) : 0;
    mp_limb_t limb = (mp_limb_t)(fabsl(fraction) * 0x1p64L);
    mpz_t whole;
    return ball_of_integer(mpz_roinit_n(whole, &limb, near < 0 ? -1 : 1), exponent - 64,
                           BALL_EXACT);
}

ball ball_of_constant(int (*constant)(mpfr_ptr, mpfr_rnd_t)) {
    struct ball *x = take_constant();
    return finish(x, constant(x->mid, MPFR_RNDN), power_of_2(BALL_EXACT), BALL_UNBOUNDED);
}

static struct ball *copy(struct ball *to, ball from, bound error, long height) {
    int inexact = are_quick(from, from) ? two_limbs_store(to->mid, MPFR_SIGN(from->mid),
                                                          two_limbs_of(from->mid), size(from))
                                        : mpfr_set(to->mid, from->mid, MPFR_RNDN);
    return finish(to, inexact, error, height);
}

ball ball_midpoint(ball x) {
    return copy(take_constant(), x, power_of_2(BALL_EXACT), 0);
}

ball ball_widen(ball x, long radius) {
    return copy(take_from(x, power_of_2(0)), x, bound_add(error_of(x), power_of_2(radius)),
                BALL_UNBOUNDED);
}

ball ball_with_height(ball x, long height) {
    return height < x->height ? copy(take_from(x, power_of_2(0)), x, error_of(x), height) : x;
}

ball ball_sharpen(ball x, ball equal) {
    return copy(take_from(x, power_of_2(0)), equal, error_of(equal), equal->height);
}

static ball add_with_sign(ball a, int sign, ball b) {
    struct ball *x = take(a, power_of_2(0), b, (bound){sign, 0});
    int inexact = are_quick(a, b)
                      ? two_limbs_add(x->mid, a->mid, sign, b->mid)
                      : (sign > 0 ? mpfr_add : mpfr_sub)(x->mid, a->mid, b->mid, MPFR_RNDN);
    return finish(x, inexact, bound_add(error_of(a), error_of(b)), a->height + b->height + 1);
}

ball ball_add(ball a, ball b) {
    return is_zero(a) ? b : is_zero(b) ? a : add_with_sign(a, 1, b);
}

ball ball_sub(ball a, ball b) {
    if (a == b)
        return &open_pool->zero;
    return is_zero(a) ? ball_neg(b) : is_zero(b) ? a : add_with_sign(a, -1, b);
}

/* |a*b - ma*mb| <= (|ma| + ra)*rb + |mb|*ra */
ball ball_mul(ball a, ball b) {
    if (is_zero(a) || is_zero(b))
        return &open_pool->zero;
    if (a == &open_pool->one || b == &open_pool->one)
        return a == &open_pool->one ? b : a;
    bound of_a = magnitude(a), of_b = magnitude(b);
    struct ball *x = take(a, with_sign(of_b, b), b, with_sign(of_a, a));
    bound error = bound_add(bound_mul(bound_add(of_a, error_of(a)), error_of(b)),
                            bound_mul(of_b, error_of(a)));
    return finish(x,
                  are_quick(a, b) ? two_limbs_mul(x->mid, a->mid, b->mid)
                                  : mpfr_mul(x->mid, a->mid, b->mid, MPFR_RNDN),
                  error, a->height + b->height);
}

/* |a/b - ma/mb| <= (ra + |ma/mb|*rb)/(|mb| - rb) */
ball ball_div(ball a, ball b) {
    if (!ball_evident_sign(b))
        return ball_widen(&open_pool->zero, BALL_UNBOUNDED);
    if (is_zero(a) || b == &open_pool->one)
        return a;
    bound of_b = magnitude(b), inverse = bound_div(power_of_2(0), with_sign(of_b, b));
    struct ball *x = take(a, inverse, b, (bound){-inverse.share, inverse.exponent});
    int inexact = mpfr_div(x->mid, a->mid, b->mid, MPFR_RNDN);
    bound of_x = magnitude(x), least = bound_add(of_b, (bound){-b->share, b->radius});
    x->slope[1] = bound_mul(x->slope[1], with_sign(of_x, x));
    bound error = bound_div(bound_add(error_of(a), bound_mul(of_x, error_of(b))), least);
    return finish(x, inexact, error, a->height + b->height);
}

ball ball_neg(ball x) {
    if (is_zero(x))
        return x;
    struct ball *result = copy(take_from(x, (bound){-1, 0}), x, error_of(x), x->height);
    MPFR_SIGN(result->mid) *= -1;
    return result;
}

ball ball_scale(ball x, long power_of_two) {
    if (is_zero(x))
        return x;
    struct ball *result = take_from(x, power_of_2(power_of_two));
    return finish(result, mpfr_mul_2si(result->mid, x->mid, power_of_two, MPFR_RNDN),
                  bound_mul(error_of(x), power_of_2(power_of_two)), x->height + labs(power_of_two));
}

ball ball_apply(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), ball x, long steepest) {
    struct ball *result = take_constant();
    bound error = steepest > BALL_UNBOUNDED / 2 ? power_of_2(BALL_UNBOUNDED)
                                                : bound_mul(error_of(x), power_of_2(steepest));
    return finish(result, function(result->mid, x->mid, MPFR_RNDN), error, BALL_UNBOUNDED);
}

ball ball_following(ball fresh, ball x, bound slope) {
    struct ball *result = (struct ball *)fresh;
    result->from[0] = x;
    result->from[1] = nullptr;
    result->slope[0] = slope;
    return result;
}

long ball_ceiling(ball x) {
    return MAX(size(x), x->radius) + 1;
}

long ball_floor(ball x) {
    return ball_evident_sign(x) ? size(x) - 2 : BALL_EXACT;
}

int ball_evident_sign(ball x) {
    return x->radius <= size(x) - 2 ? mpfr_sgn(x->mid) : 0;
}

bool ball_evident_zero(ball x) {
    long ceiling = ball_ceiling(x);
    return ceiling < -MAX_DEGREE * x->height ||
           (ceiling < -open_pool->precision / 2 && !ball_evident_sign(x) && ball_invoke_rule());
}

int ball_sign(ball x) {
    if (x->from[0] && open_pool->decision_count < MAX_DECISIONS)
        open_pool->decisions[open_pool->decision_count++] = x;
    int sign = ball_evident_sign(x);
    if (!sign && !ball_evident_zero(x))
        ball_give_up();
    return sign;
}

/* Reading the top limb is many times faster than mpfr_get_ld. */
long double ball_estimate(ball x) {
    if (mpfr_zero_p(x->mid))
        return 0;
    return top_limb(x) * bound_value((bound){MPFR_SIGN(x->mid), size(x) - GMP_NUMB_BITS});
}
