#include "reference/ball/ball.h"

#include <glib.h>
#include <math.h>

#include "reference/ball/bound.h"

constexpr int BLOCK_SIZE = 64;
constexpr int MAX_DEGREE = 4;

struct ball_pool {
    mpfr_prec_t precision;
    GPtrArray *blocks; /* each holds BLOCK_SIZE balls and then their limbs */
    size_t used;
    bool undecided;
};

static _Thread_local ball_pool *current;

ball_pool *ball_pool_new(mpfr_prec_t precision) {
    ball_pool *pool = g_new0(ball_pool, 1);
    pool->precision = precision;
    pool->blocks = g_ptr_array_new_with_free_func(g_free);
    return pool;
}

void ball_pool_free(ball_pool *pool) {
    g_ptr_array_unref(pool->blocks);
    g_free(pool);
}

void ball_pool_open(ball_pool *pool, size_t kept) {
    current = pool;
    pool->used = kept;
    pool->undecided = false;
}

size_t ball_pool_used(void) {
    return current->used;
}

mpfr_prec_t ball_precision(void) {
    return current->precision;
}

bool ball_undecided(void) {
    return current->undecided;
}

void ball_give_up(void) {
    current->undecided = true;
}

static void add_block(ball_pool *pool) {
    size_t bytes = mpfr_custom_get_size(pool->precision);
    struct ball *block = g_malloc(BLOCK_SIZE * (sizeof *block + bytes));
    char *limbs = (char *)(block + BLOCK_SIZE);
    for (size_t i = 0; i < BLOCK_SIZE; i++)
        (mpfr_custom_init_set)(block[i].mid, MPFR_ZERO_KIND, 0, pool->precision, limbs + i * bytes);
    g_ptr_array_add(pool->blocks, block);
}

static inline struct ball *take(void) {
    size_t index = current->used++;
    if (index / BLOCK_SIZE == current->blocks->len)
        add_block(current);
    return (struct ball *)current->blocks->pdata[index / BLOCK_SIZE] + index % BLOCK_SIZE;
}

/* |midpoint| < 2^size */
static inline long size(ball x) {
    return mpfr_zero_p(x->mid) ? BALL_EXACT : mpfr_get_exp(x->mid);
}

static inline mp_limb_t top_limb(ball x) {
    const mp_limb_t *limbs = mpfr_custom_get_significand(x->mid);
    return limbs[(mpfr_get_prec(x->mid) - 1) / GMP_NUMB_BITS];
}

static inline bound power_of_2(long exponent) {
    return (bound){1, exponent};
}

static inline bound magnitude(ball x) {
    return mpfr_zero_p(x->mid) ? power_of_2(BALL_EXACT)
                               : (bound){(double)(int64_t)(top_limb(x) >> 1) * 0x1p-63, size(x)};
}

static inline bound error_of(ball x) {
    return (bound){x->share, x->radius};
}

/* Adds the rounding of the midpoint to the inherited error. The two special radii absorb whatever
 * was added to them on the way here. */
static inline ball finish(struct ball *x, int inexact, bound error, long height) {
    if (!mpfr_regular_p(x->mid) && (inexact || !mpfr_zero_p(x->mid))) {
        mpfr_set_zero(x->mid, 1);
        error = power_of_2(BALL_UNBOUNDED);
    } else if (inexact) {
        error = bound_add(error, power_of_2(size(x) - current->precision - 1));
    }
    error = bound_normalise(error);
    x->share = error.share;
    x->radius = error.exponent > BALL_UNBOUNDED / 2 ? BALL_UNBOUNDED : error.exponent;
    x->height = MIN(height, BALL_UNBOUNDED);
    if (error.exponent < BALL_EXACT / 2) {
        x->radius = BALL_EXACT;
        x->height = mpfr_zero_p(x->mid) ? 0 : labs(size(x)) + mpfr_min_prec(x->mid);
    }
    return x;
}

ball ball_of(double exact) {
    struct ball *x = take();
    return finish(x, mpfr_set_d(x->mid, exact, MPFR_RNDN), power_of_2(BALL_EXACT), 0);
}

ball ball_of_integer(mpz_srcptr mid, long power_of_two, long radius) {
    struct ball *x = take();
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
    struct ball *x = take();
    return finish(x, constant(x->mid, MPFR_RNDN), power_of_2(BALL_EXACT), BALL_UNBOUNDED);
}

static ball copy(ball from, bound error, long height) {
    struct ball *x = take();
    return finish(x, mpfr_set(x->mid, from->mid, MPFR_RNDN), error, height);
}

ball ball_midpoint(ball x) {
    return copy(x, power_of_2(BALL_EXACT), 0);
}

ball ball_widen(ball x, long radius) {
    return copy(x, bound_add(error_of(x), power_of_2(radius)), BALL_UNBOUNDED);
}

ball ball_with_height(ball x, long height) {
    return copy(x, error_of(x), MIN(height, x->height));
}

ball ball_add(ball a, ball b) {
    struct ball *x = take();
    return finish(x, mpfr_add(x->mid, a->mid, b->mid, MPFR_RNDN),
                  bound_add(error_of(a), error_of(b)), a->height + b->height + 1);
}

ball ball_sub(ball a, ball b) {
    struct ball *x = take();
    return finish(x, mpfr_sub(x->mid, a->mid, b->mid, MPFR_RNDN),
                  bound_add(error_of(a), error_of(b)), a->height + b->height + 1);
}

/* |a*b - ma*mb| <= (|ma| + ra)*rb + |mb|*ra */
ball ball_mul(ball a, ball b) {
    struct ball *x = take();
    bound error = bound_add(bound_mul(bound_add(magnitude(a), error_of(a)), error_of(b)),
                            bound_mul(magnitude(b), error_of(a)));
    return finish(x, mpfr_mul(x->mid, a->mid, b->mid, MPFR_RNDN), error, a->height + b->height);
}

/* |a/b - ma/mb| <= (ra + |ma/mb|*rb)/(|mb| - rb) */
ball ball_div(ball a, ball b) {
    struct ball *x = take();
    int inexact = mpfr_div(x->mid, a->mid, b->mid, MPFR_RNDN);
    if (!ball_evident_sign(b))
        return finish(x, inexact, power_of_2(BALL_UNBOUNDED), BALL_UNBOUNDED);
    bound least = bound_add(magnitude(b), (bound){-b->share, b->radius});
    bound error = bound_div(bound_add(error_of(a), bound_mul(magnitude(x), error_of(b))), least);
    return finish(x, inexact, error, a->height + b->height);
}

ball ball_neg(ball x) {
    struct ball *result = take();
    return finish(result, mpfr_neg(result->mid, x->mid, MPFR_RNDN), error_of(x), x->height);
}

ball ball_scale(ball x, long power_of_two) {
    struct ball *result = take();
    return finish(result, mpfr_mul_2si(result->mid, x->mid, power_of_two, MPFR_RNDN),
                  bound_mul(error_of(x), power_of_2(power_of_two)), x->height + labs(power_of_two));
}

ball ball_apply(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), ball x, long slope) {
    struct ball *result = take();
    bound error = slope > BALL_UNBOUNDED / 2 ? power_of_2(BALL_UNBOUNDED)
                                             : bound_mul(error_of(x), power_of_2(slope));
    return finish(result, function(result->mid, x->mid, MPFR_RNDN), error, BALL_UNBOUNDED);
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
    return ball_ceiling(x) < -MAX_DEGREE * x->height;
}

int ball_sign(ball x) {
    int sign = ball_evident_sign(x);
    if (!sign && !ball_evident_zero(x))
        ball_give_up();
    return sign;
}

/* Reading the top limb is many times faster than mpfr_get_ld. */
long double ball_estimate(ball x) {
    if (mpfr_zero_p(x->mid))
        return 0;
    long double top = top_limb(x);
    return ldexpl(mpfr_signbit(x->mid) ? -top : top, (int)size(x) - GMP_NUMB_BITS);
}
