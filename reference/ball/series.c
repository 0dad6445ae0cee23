/* Method:   Horner's rule on fractions of 2^128. The terms shrink, so every partial sum stays
 *           between 0 and its leading coefficient.
 * Accuracy: in units of 2^-128, a coefficient is short by less than 2 and a product by less than 3,
 *           and x < 1 magnifies neither. With at most 33 terms, 1 for x and 2 for the terms left
 *           out, that is under 2^8. The sum's slope is below 1 for -1/2 < x < 3/2. */
#include "reference/ball/series.h"

#include <glib.h>

#include "reference/ball/two_limbs.h"

typedef two_limbs fraction;

constexpr int BITS = 128;
constexpr int ERROR_BITS = 8;
constexpr int LAST_FACTORIAL = 34; /* 35! > 2^128 */

static fraction inverse_factorial[LAST_FACTORIAL + 1];
static int bits_of[LAST_FACTORIAL + 1]; /* of each of those */
static double rough_inverse_factorial[LAST_FACTORIAL + 1];

[[gnu::constructor]] static void fill_table(void) {
    inverse_factorial[0] = ~(fraction)0;
    for (unsigned n = 1; n <= LAST_FACTORIAL; n++) {
        inverse_factorial[n] = inverse_factorial[n - 1] / n;
        bits_of[n] = BITS - __builtin_clzg(inverse_factorial[n]);
        rough_inverse_factorial[n] = (double)inverse_factorial[n] * 0x1p-128;
    }
}

static fraction product(fraction a, fraction b) {
    fraction a_high = a >> 64, b_high = b >> 64;
    return a_high * b_high + (a_high * (uint64_t)b >> 64) + (b_high * (uint64_t)a >> 64);
}

static fraction fraction_of(mpfr_srcptr x) {
    if (mpfr_zero_p(x) || mpfr_get_exp(x) <= -BITS)
        return 0;
    return two_limbs_of(x) >> -mpfr_get_exp(x);
}

bool series_suffices(void) {
    return ball_precision() == TWO_LIMB_PRECISION;
}

ball series_sum(ball x, int first, int stride) {
    fraction argument = fraction_of(x->mid), sum = 0;
    double rough_argument = (double)(uint64_t)(argument >> 65) * 0x1p-63, rough_sum = 0, slope = 0;
    int gain = argument ? __builtin_clzg(argument) : BITS, last = first; /* x < 2^-gain */
    for (int lost = gain; last + stride <= LAST_FACTORIAL && lost < bits_of[last + stride];
         lost += gain)
        last += stride;
    for (int n = last; n >= first; n -= stride) {
        sum = inverse_factorial[n] - product(argument, sum);
        slope = -rough_sum - rough_argument * slope;
        rough_sum = rough_inverse_factorial[n] - rough_argument * rough_sum;
    }
    const mp_limb_t limbs[] = {(mp_limb_t)sum, (mp_limb_t)(sum >> 64)};
    mpz_t whole;
    long radius = MAX(x->radius, ERROR_BITS - BITS) + 1;
    return ball_following(ball_of_integer(mpz_roinit_n(whole, limbs, 2), -BITS, radius), x,
                          (bound){slope, 0});
}
