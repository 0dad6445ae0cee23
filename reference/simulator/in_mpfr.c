/* The operations of loops.inc on 256-bit MPFR numbers that are passed by value. */
#include <mpfr.h>

/* Through the macros of these names, the analyser takes a view for an address that escapes. */
#undef mpfr_custom_init_set
#undef mpfr_custom_get_kind
#undef mpfr_custom_get_exp

constexpr int BITS = 256;

/* It holds no pointer, so it may be copied. MPFR sees it through a view that is made for one call.
 */
typedef struct number {
    mp_limb_t limbs[BITS / GMP_NUMB_BITS];
    int kind; /* with the sign */
    mpfr_exp_t exponent;
} number;

static mpfr_ptr view(number *x, mpfr_ptr head) {
    mpfr_custom_init_set(head, x->kind, x->exponent, BITS, x->limbs);
    return head;
}

/* `head` is a view of `x`, and has been written to. */
static number updated(number *x, mpfr_srcptr head) {
    x->kind = mpfr_custom_get_kind(head);
    x->exponent = mpfr_custom_get_exp(head);
    return *x;
}

static number combine(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), number a,
                      number b) {
    mpfr_t first, second;
    operation(view(&a, first), first, view(&b, second), MPFR_RNDN);
    return updated(&a, first);
}

static number apply(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), number x) {
    mpfr_t head;
    operation(view(&x, head), head, MPFR_RNDN);
    return updated(&x, head);
}

#define plus(a, b) combine(mpfr_add, a, b)
#define times(a, b) combine(mpfr_mul, a, b)
#define over(a, b) combine(mpfr_div, a, b)
#define power(a, b) combine(mpfr_pow, a, b)
#define root(x) apply(mpfr_sqrt, x)
#define exponential(x) apply(mpfr_exp, x)

static bool exceeds(number a, number b) {
    mpfr_t first, second;
    return mpfr_greater_p(view(&a, first), view(&b, second));
}

static number number_of_mpfr(mpfr_srcptr x) {
    number result = {.kind = MPFR_ZERO_KIND};
    mpfr_t head;
    mpfr_set(view(&result, head), x, MPFR_RNDN);
    return updated(&result, head);
}

static number number_of(double x) {
    number result = {.kind = MPFR_ZERO_KIND};
    mpfr_t head;
    mpfr_set_d(view(&result, head), x, MPFR_RNDN);
    return updated(&result, head);
}

static double to_double(number x) {
    mpfr_t head;
    return mpfr_get_d(view(&x, head), MPFR_RNDN);
}

#define RUN run_in_mpfr

#include "reference/simulator/loops.inc"
