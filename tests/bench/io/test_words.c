#include "tests/support/testing.h"

#include <math.h>

#include "bench/io/words.h"

static void numbers_may_be_decimal_or_hexadecimal(void **) {
    const char *const texts[] = {"5.",      ".5",  "+1",   "-1e-3",
                                 "0x1.8p1", "inf", "1/60", "\u22123 / 4"};
    const double values[] = {5, 0.5, 1, -0.001, 3, (double)INFINITY, 1.0 / 60, -0.75};
    double parsed;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_true(parse_number(texts[i], &parsed) && parsed == values[i]);
}

static void other_text_is_not_a_number(void **) {
    const char *const texts[] = {"",    "-",   ".",   "-.", "400x",  "1.2.3",    "1 2",   "1e",
                                 "--1", "1,5", "1/0", "1/", "1/inf", "1/2/2027", "1 1/2", "m/s"};
    double parsed;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_false(parse_number(texts[i], &parsed));
}

static void a_slip_finds_its_name(void **) {
    const char *const names[] = {"height", "speed", "max_speed", nullptr};
    assert_true(same_name("Max Speed", "max-speed"));
    assert_false(same_name("speed", "speeds"));
    assert_int_equal(edit_distance("heigth", "height"), 1);
    assert_int_equal(edit_distance("kitten", "sitting"), 3);
    assert_string_equal(nearest_name("sped", names), "speed");
    assert_null(nearest_name("colour", names));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_may_be_decimal_or_hexadecimal),
        cmocka_unit_test(other_text_is_not_a_number),
        cmocka_unit_test(a_slip_finds_its_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
