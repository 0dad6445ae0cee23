/* Sums and products of midpoints of 127 bits, the ladder's first level, where MPFR's calls cost
 * several times as much as the arithmetic.
 *
 * Accuracy: the result is cut short, by less than an ulp. Each returns whether anything was cut.
 *           The spare 128th bit makes a difference exact whenever it cancels. */
#ifndef REFERENCE_BALL_TWO_LIMBS_H
#define REFERENCE_BALL_TWO_LIMBS_H

#include <mpfr.h>
#include <stdint.h>

static_assert(GMP_NUMB_BITS == 64);

constexpr mpfr_prec_t TWO_LIMB_PRECISION = 127;

__extension__ typedef unsigned __int128 two_limbs;

/* Zero, and exponents that a product could take out of MPFR's range, are left to MPFR. */
static inline bool has_two_limbs(mpfr_srcptr x) {
    return mpfr_get_prec(x) == TWO_LIMB_PRECISION &&
           (uint64_t)mpfr_get_exp(x) + (1 << 28) < 1 << 29;
}

/* The first 128 bits of any number but zero that has so many limbs. */
static inline two_limbs two_limbs_of(mpfr_srcptr x) {
    const mp_limb_t *top = (const mp_limb_t *)mpfr_custom_get_significand(x) +
                           (uint64_t)(mpfr_get_prec(x) - 1) / GMP_NUMB_BITS;
    return (two_limbs)top[0] << 64 | top[-1];
}

static inline bool two_limbs_store(mpfr_ptr x, int sign, two_limbs bits, mpfr_exp_t exponent) {
    mp_limb_t *limbs = mpfr_custom_get_significand(x);
    limbs[0] = (mp_limb_t)bits & ~(mp_limb_t)1;
    limbs[1] = (mp_limb_t)(bits >> 64);
    mpfr_custom_init_set(x, sign * MPFR_REGULAR_KIND, exponent, TWO_LIMB_PRECISION, limbs);
    return bits & 1;
}

static inline bool two_limbs_mul(mpfr_ptr x, mpfr_srcptr a, mpfr_srcptr b) {
    const mp_limb_t *p = mpfr_custom_get_significand(a), *q = mpfr_custom_get_significand(b);
    two_limbs low = (two_limbs)p[0] * q[0], one = (two_limbs)p[1] * q[0] + (low >> 64);
    two_limbs other = (two_limbs)p[0] * q[1] + (uint64_t)one;
    two_limbs high = (two_limbs)p[1] * q[1] + (one >> 64) + (other >> 64);
    int shift = !(high >> 127);
    return two_limbs_store(x, MPFR_SIGN(a) * MPFR_SIGN(b), shift ? high << 1 : high,
                           mpfr_get_exp(a) + mpfr_get_exp(b) - shift) |
           (((uint64_t)other | (uint64_t)low) != 0);
}

/* a + sign*b */
static inline bool two_limbs_add(mpfr_ptr x, mpfr_srcptr a, int sign, mpfr_srcptr b) {
    two_limbs p = two_limbs_of(a), q = two_limbs_of(b);
    mpfr_exp_t gap = mpfr_get_exp(a) - mpfr_get_exp(b);
    bool is_a_larger = gap > 0 || (gap == 0 && p >= q);
    two_limbs large = is_a_larger ? p : q, small = is_a_larger ? q : p;
    mpfr_exp_t exponent = mpfr_get_exp(is_a_larger ? a : b), apart = gap < 0 ? -gap : gap;
    two_limbs kept = apart < 128 ? small >> apart : 0;
    bool is_cut = apart >= 128 || kept << apart != small;
    int sign_of_b = sign * MPFR_SIGN(b), sign_of_x = is_a_larger ? MPFR_SIGN(a) : sign_of_b;
    if (MPFR_SIGN(a) == sign_of_b) {
        two_limbs sum = large + kept;
        if (sum >= large)
            return two_limbs_store(x, sign_of_x, sum, exponent) | is_cut;
        is_cut |= sum & 1;
        return two_limbs_store(x, sign_of_x, sum >> 1 | (two_limbs)1 << 127, exponent + 1) | is_cut;
    }
    two_limbs rest = large - kept;
    if (rest == 0) {
        mpfr_set_zero(x, 1);
        return false;
    }
    int shift = __builtin_clzg(rest);
    return two_limbs_store(x, sign_of_x, rest << shift, exponent - shift) | is_cut;
}

#endif
