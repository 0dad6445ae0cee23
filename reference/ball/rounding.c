#include "reference/ball/rounding.h"

#include <float.h>
#include <glib.h>
#include <math.h>

#include "reference/ball/elementary.h"
#include "reference/ball/two_limbs.h"

/* A result is known to this many bits beyond its last. */
constexpr int GUARD_BITS = 13;

static ball round_to_units(ball units, int lean) {
    if (units->radius > -GUARD_BITS)
        ball_give_up();
    return ball_round(units, lean);
}

double spacing_at(double size, drag_precision precision) {
    bool single = precision == DRAG_F32;
    double least = single ? (double)FLT_MIN : DBL_MIN;
    return two_to_the(ilogb(CLAMP(size, least, DBL_MAX))) *
           (single ? (double)FLT_EPSILON : DBL_EPSILON);
}

/* Most results lie far from any whole or half ulp, so that their first 128 bits settle all. */
static bool round_plainly(ball exact, long digits, reference_result *result) {
    long exponent = mpfr_get_exp(exact->mid);
    if (mpfr_zero_p(exact->mid) || labs(exponent) >= -FLT_MIN_EXP ||
        exact->radius > exponent - digits - GUARD_BITS)
        return false;
    two_limbs bits = two_limbs_of(exact->mid);
    double rest = (double)(int64_t)(bits >> (64 - digits)) * 0x1p-64;
    if (fabs(fabs(rest) - 0.25) > 0.25 - 2 * two_to_the(-GUARD_BITS))
        return false;
    double sign = MPFR_SIGN(exact->mid),
           count = (double)((int64_t)(bits >> (128 - digits)) + (rest < 0));
    result->ulp = two_to_the(exponent - digits);
    result->value = sign * count * result->ulp;
    result->remainder = sign * rest;
    return true;
}

/* A result that cannot be told from a power of two takes that power's ulp. */
bool round_result(ball exact, int lean, drag_precision precision, reference_result *result) {
    bool single = precision == DRAG_F32;
    long digits = single ? FLT_MANT_DIG : DBL_MANT_DIG, least = single ? FLT_MIN_EXP : DBL_MIN_EXP;
    long most = single ? FLT_MAX_EXP : DBL_MAX_EXP;
    if (round_plainly(exact, digits, result))
        return true;
    if (ball_floor(exact) >= most)
        return false;
    if (!ball_evident_sign(exact) && ball_evident_zero(exact)) {
        *result = (reference_result){.ulp = single ? (double)FLT_TRUE_MIN : DBL_TRUE_MIN};
        return true;
    }
    long exponent =
        mpfr_zero_p(exact->mid) ? least : CLAMP(mpfr_get_exp(exact->mid), least, most + 1);
    ball units = ball_scale(exact, digits - exponent);
    ball whole = round_to_units(units, lean), rest = ball_sub(units, whole);
    double count = mpfr_get_d(whole->mid, MPFR_RNDN);
    result->ulp = ldexp(1, (int)(exponent - digits));
    result->value = count == 0 ? 0 : count * result->ulp;
    result->remainder = ball_evident_sign(rest) ? mpfr_get_d(rest->mid, MPFR_RNDN) : 0;
    if (result->remainder == 0 && fabs(count) == (double)(1LL << digits))
        result->ulp *= 2;
    return fabs(result->value) <= (single ? (double)FLT_MAX : DBL_MAX);
}

static ball power_of_ten(long exponent) {
    ball power = ball_of(1), base = ball_of(10);
    for (long rest = labs(exponent); rest; rest /= 2, base = ball_square(base))
        if (rest % 2)
            power = ball_mul(power, base);
    return exponent < 0 ? ball_div(ball_of(1), power) : power;
}

char *round_to_digits(ball exact, int lean, int digits) {
    if (!ball_sign(exact))
        return g_strdup("0");
    char leading[8];
    mpfr_exp_t exponent;
    mpfr_get_str(leading, &exponent, 10, 2, exact->mid, MPFR_RNDZ);
    ball scale = power_of_ten(digits - exponent);
    ball rounded = ball_div(round_to_units(ball_mul(exact, scale), lean), scale);
    size_t room = (size_t)digits + 32;
    char *text = g_malloc(room);
    int length = mpfr_snprintf(text, room, digits > 1 ? "%#.*Rg" : "%.*Rg", digits, rounded->mid);
    if (text[length - 1] == '.')
        text[length - 1] = '\0';
    return text;
}
