/* The operations of loops.inc on 256-bit MPFR numbers that are passed by value. */
#include <math.h>
#include <mpfr.h>

constexpr int BITS = 256;

typedef struct number {
    mpfr_t head;
    mp_limb_t limbs[BITS / GMP_NUMB_BITS];
} number;

/* A copy still points at the limbs of its original. */
static mpfr_ptr view(number *x) {
    mpfr_custom_move(x->head, x->limbs);
    return x->head;
}

static mpfr_ptr fresh(number *x) {
    (mpfr_custom_init_set)(x->head, MPFR_ZERO_KIND, 0, BITS, x->limbs);
    return x->head;
}

static number combine(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), number a,
                      number b) {
    number result;
    operation(fresh(&result), view(&a), view(&b), MPFR_RNDN);
    return result;
}

#define plus(a, b) combine(mpfr_add, a, b)
#define times(a, b) combine(mpfr_mul, a, b)
#define over(a, b) combine(mpfr_div, a, b)
#define power(a, b) combine(mpfr_pow, a, b)

static number root(number x) {
    mpfr_sqrt(view(&x), view(&x), MPFR_RNDN);
    return x;
}

static bool exceeds(number a, number b) {
    return mpfr_greater_p(view(&a), view(&b));
}

static number number_of(double x) {
    number result;
    mpfr_set_d(fresh(&result), x, MPFR_RNDN);
    return result;
}

static number number_of_mpfr(mpfr_srcptr x) {
    number result;
    mpfr_set(fresh(&result), x, MPFR_RNDN);
    return result;
}

static double to_double(number x) {
    return mpfr_get_d(view(&x), MPFR_RNDN);
}

#define RUN run_in_mpfr

#include "reference/simulator/loops.inc"
