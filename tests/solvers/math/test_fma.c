/* The software multiply-add against MPFR, on the inputs where rounding twice would show. */
#include <mpfr.h>

#include "solvers/math/scalar.h"
#include "tests/support/testing.h"

static constexpr int DRAWS = 200000;

static void check_both_precisions(double a, double b, double c) {
    MPFR_DECL_INIT(exact, 4400);
    MPFR_DECL_INIT(product, 106);
    mpfr_set_d(product, a, MPFR_RNDN);
    mpfr_mul_d(product, product, b, MPFR_RNDN);
    mpfr_add_d(exact, product, c, MPFR_RNDN);
    double wide[] = {drag_soft_fma(a, b, c), mpfr_get_d(exact, MPFR_RNDN)};
    if (to_bits(wide[0]) != to_bits(wide[1]) && !(isnan(wide[0]) && isnan(wide[1])))
        fail_msg("%a*%a + %a gave %a for %a", a, b, c, wide[0], wide[1]);

    float x = (float)a, y = (float)b, z = (float)c;
    mpfr_set_d(product, (double)x * (double)y, MPFR_RNDN);
    mpfr_add_d(exact, product, (double)z, MPFR_RNDN);
    double narrow[] = {(double)drag_soft_fmaf(x, y, z), (double)mpfr_get_flt(exact, MPFR_RNDN)};
    if (to_bits(narrow[0]) != to_bits(narrow[1]) && !(isnan(narrow[0]) && isnan(narrow[1])))
        fail_msg("in float, %a*%a + %a gave %a for %a", a, b, c, narrow[0], narrow[1]);
}

/* 1 with a few bits set or borrowed, so that products lie on and just beside midpoints. */
static double sparse(GRand *random, int digits, int exponent) {
    double value = 1;
    for (int bit = g_rand_int_range(random, 0, 4); bit > 0; bit--)
        value += ldexp(g_rand_boolean(random) ? 1 : -1, -g_rand_int_range(random, 1, digits));
    return ldexp(g_rand_boolean(random) ? value : -value, exponent);
}

static void check_near(int digits, int least_exponent, int greatest_exponent) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int draw = 0; draw < DRAWS; draw++) {
        int exponent = g_rand_int_range(random, least_exponent, greatest_exponent);
        int share = exponent / 2 + g_rand_int_range(random, -8, 8) * digits * (draw % 5 == 0);
        double a = sparse(random, digits, share), b = sparse(random, digits, exponent - share);
        int gap = draw % 2 ? digits + g_rand_int_range(random, -2, 3)
                           : g_rand_int_range(random, -3 * digits, 3 * digits);
        double c = sparse(random, digits, exponent + gap);
        check_both_precisions(draw % 7 ? a : a * g_rand_double(random), b, draw % 11 ? c : -a * b);
    }
}

static void ties_round_once(void **) {
    check_near(53, -20, 20);
    check_near(24, -20, 20);
}

static void subnormal_and_huge_results_round_once(void **) {
    check_near(53, -1140, -940);
    check_near(53, 940, 1030);
    check_near(24, -180, -100);
}

static void zeros_infinities_and_nans_follow_ieee(void **) {
    const double sizes[] = {0,       0x1p-1074, 0x1.8p-540,       3,
                            0x1p600, DBL_MAX,   (double)INFINITY, (double)NAN};
    for (int i = 0; i < 16 * 16 * 16; i++)
        check_both_precisions(sizes[i & 7] * (i & 8 ? -1 : 1),
                              sizes[i >> 4 & 7] * (i & 128 ? -1 : 1),
                              sizes[i >> 8 & 7] * (i & 2048 ? -1 : 1));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_round_once),
        cmocka_unit_test(subnormal_and_huge_results_round_once),
        cmocka_unit_test(zeros_infinities_and_nans_follow_ieee),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
