#include "reference/ball/rounding.h"

#include <float.h>
#include <glib.h>
#include <math.h>

#include "reference/ball/elementary.h"

/* A result is known to this many bits beyond its last. */
constexpr int GUARD_BITS = 13;

static ball round_to_units(ball units, int lean) {
    if (units->radius > -GUARD_BITS)
        ball_give_up();
    return ball_round(units, lean);
}

/* A result that cannot be told from a power of two takes that power's ulp. */
bool round_result(ball exact, int lean, drag_precision precision, reference_result *result) {
    bool single = precision == DRAG_F32;
    long digits = single ? FLT_MANT_DIG : DBL_MANT_DIG, least = single ? FLT_MIN_EXP : DBL_MIN_EXP;
    long most = single ? FLT_MAX_EXP : DBL_MAX_EXP;
    if (ball_floor(exact) >= most)
        return false;
    long exponent =
        mpfr_zero_p(exact->mid) ? least : CLAMP(mpfr_get_exp(exact->mid), least, most + 1);
    ball units = ball_scale(exact, digits - exponent);
    ball whole = round_to_units(units, lean), rest = ball_sub(units, whole);
    double count = mpfr_get_d(whole->mid, MPFR_RNDN);
    result->ulp = ldexp(1, (int)(exponent - digits));
    result->value = count * result->ulp;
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
