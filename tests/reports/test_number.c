#include "tests/support/testing.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "reports/number.h"

static bool reads_back(const char *text, double value, bool single) {
    return (single ? (double)strtof(text, nullptr) : strtod(text, nullptr)) == value;
}

static int significant_digits(const char *text) {
    int count = 0, up_to_last = 0;
    for (text += strspn(text, "-0."); *text && *text != 'e'; text++) {
        count += *text != '.';
        if (*text >= '1')
            up_to_last = count;
    }
    return up_to_last;
}

static void assert_shortest(double value, bool single) {
    if (!isfinite(value) || value == 0)
        return;
    number_text written = single ? number_exactf((float)value) : number_exact(value);
    char by_printf[320];
    int digits = significant_digits(written.text);
    assert_int_equal(written.length, strlen(written.text));
    assert_true(reads_back(written.text, value, single));
    snprintf(by_printf, sizeof by_printf, "%.*g", digits - 1, value);
    assert_true(digits == 1 || !reads_back(by_printf, value, single));
    snprintf(by_printf, sizeof by_printf, "%.*g", digits, value);
    if (reads_back(by_printf, value, single))
        assert_true(strtold(by_printf, nullptr) == strtold(written.text, nullptr));
}

static void random_bits_get_the_shortest_and_nearest_digits(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 30000; i++) {
        union {
            uint32_t bits[2];
            double f64;
            float f32;
        } drawn = {{g_rand_int(random), g_rand_int(random)}};
        assert_shortest(drawn.f64, false);
        assert_shortest((double)drawn.f32, true);
    }
}

static void so_do_powers_of_two_and_their_neighbours(void **) {
    for (int exponent = -1074; exponent <= 1024; exponent++) {
        assert_shortest(ldexp(1, exponent), false);
        assert_shortest(nextafter(ldexp(1, exponent), 0), false);
        assert_shortest((double)ldexpf(1, exponent), true);
        assert_shortest((double)nextafterf(ldexpf(1, exponent), 0), true);
    }
}

static void exact_numbers_read_naturally(void **) {
    assert_string_equal(number_exact(9.81).text, "9.81");
    assert_string_equal(number_exactf(9.81F).text, "9.81");
    assert_string_equal(number_exact(1e7).text, "10000000");
    assert_string_equal(number_exact(1e23).text, "1e23");
    assert_string_equal(number_exact(-0.00025).text, "-0.00025");
    assert_string_equal(number_exact(-DBL_MIN).text, "-2.2250738585072014e-308");
    assert_string_equal(number_exact(-(double)NAN).text, "nan");
    assert_string_equal(number_integer(INT64_MIN).text, "-9223372036854775808");
    assert_string_equal(number_integer(100).text, "100");
}

static void rounding_keeps_significant_zeros_and_short_whole_parts(void **) {
    assert_string_equal(number_rounded(0.49996, 3).text, "0.500");
    assert_string_equal(number_rounded(0.5, 3).text, "0.5");
    assert_string_equal(number_rounded(9.996, 3).text, "10.0");
    assert_string_equal(number_rounded(18234.6, 3).text, "18235");
    assert_string_equal(number_rounded(182345, 3).text, "1.82e5");
    assert_string_equal(number_rounded(1.2345e-9, 2).text, "1.2e-9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bits_get_the_shortest_and_nearest_digits),
        cmocka_unit_test(so_do_powers_of_two_and_their_neighbours),
        cmocka_unit_test(exact_numbers_read_naturally),
        cmocka_unit_test(rounding_keeps_significant_zeros_and_short_whole_parts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
