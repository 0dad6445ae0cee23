/* `dragbench solve` on the problems that typed functions answer. */
#include "tests/support/testing.h"

#define SOLVE "dragbench solve --format csv "

static void velocity_feeds_position_through_a_pipe(void **) {
    const char *out = output_of(SOLVE "velocity --model godot --drag 0.1 --height 2 --distance 30 "
                                      "--time 2 | " SOLVE "position --input -");
    assert_within(csv_number(out, 0, "x"), 30, 1e-12);
    assert_within(csv_number(out, 0, "y"), 0, 1e-12);
}

static void position_without_a_time_gives_the_resting_place(void **) {
    const char *out = output_of(
        SOLVE "position --model unity --no-sleep --gravity 0 --drag 2 --speed 10 --angle 0");
    assert_string_equal(csv_cell(out, 0, "status"), "ok");
    assert_relative(csv_number(out, 0, "rest_x"), 4.8, 1e-15);
    assert_string_equal(csv_cell(out, 0, "x"), "");
}

static void reach_answers_what_each_row_asks(void **) {
    const char *out = output_of("printf 'speed,distance,height\\n10,,0\\n,10,0\\n1,,-5\\n' | " SOLVE
                                "reach --gravity 10 --drag 0 --input -");
    assert_relative(csv_number(out, 0, "greatest_range"), 10, 1e-15);
    assert_string_equal(csv_cell(out, 0, "status_least"), "");
    assert_relative(csv_number(out, 1, "angle_least"), 45, 1e-15);
    assert_string_equal(csv_cell(out, 2, "status"), "unreachable");
}

static void the_reference_gives_more_digits(void **) {
    const char *out = output_of(SOLVE "intercept --gravity 0 --drag 1 --speed 2 --target-y 1 "
                                      "--solver reference --digits 30");
    assert_string_equal(csv_cell(out, 0, "time"), "0.693147180559945309417232121458");
}

static void mistakes_are_refused(void **) {
    assert_refused(run(SOLVE "position --drag 1 --speed 1 --angle 1 --time 1 --step 2"),
                   "keep one");
    assert_refused(run(SOLVE "position --drag 1 --speed 1 --angle 1 --step 2.5"), "whole number");
    assert_refused(run(SOLVE "velocity --drag 1 --distance 1"), "--time");
    assert_refused(run(SOLVE "reach --drag 1"), "--distance");
    assert_refused(run(SOLVE "reach --drag 1 --speed 1 --model unity --landing step"), "--landing");
    assert_refused(run(SOLVE "intercept --drag 1 --speed 1"), "--target-x");
    assert_refused(run(SOLVE "intercept --drag 1 --speed 1 --target-x 1 --height 1"), "height");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(velocity_feeds_position_through_a_pipe),
        cmocka_unit_test(position_without_a_time_gives_the_resting_place),
        cmocka_unit_test(reach_answers_what_each_row_asks),
        cmocka_unit_test(the_reference_gives_more_digits),
        cmocka_unit_test(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
