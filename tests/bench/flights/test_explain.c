#include "tests/support/testing.h"

#include <math.h>

static void the_parts_add_up_to_the_engines_own_landing(void **state) {
    (void)state;
    const char *shot =
        "--model jolt --drag 0.01 --speed 600 --angle 45 --precision f32 --format csv";
    const char *parts = run("dragbench explain %s --solver discrete-bisection", shot).out;
    const char *steps = run("dragbench simulate %s | sed -n '1p;$p'", shot).out;
    double reached = csv_number(parts, 0, "distance");
    int causes = 0;
    for (size_t row = 1; row < csv_row_count(parts); row++)
        if (*csv_cell(parts, row, "cause")) {
            assert_true(fabs(csv_number(parts, row, "part")) > 0);
            reached += csv_number(parts, row, "part");
            causes++;
        }
    assert_int_equal(causes, 6);
    assert_relative(reached, (float)csv_number(steps, 0, "x"), 1e-14);
}

static void each_cause_is_named_when_it_is_the_largest(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"--model unity --drag 1 --speed 20 --angle 45", "wrong model"},
        {"--model unity --drag 1 --speed 20 --angle 45 --solver quadratic", "method's error"},
        {"--drag 1e-7 --speed 20 --angle 45 --solver lambert", "solver's rounding"},
        {"--model jolt --drag 0.05 --speed 900 --angle 45", "speed cap"},
        {"--model rapier --drag 0 --speed 300 --angle -45 --height 1", "landing convention"},
        {"--model unity --drag 0.001 --speed 1e5 --angle 45", "engine's f32 drift"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *verdict = g_strconcat("the largest part is the ", cases[i][1], nullptr);
        assert_contains(run("dragbench explain %s", cases[i][0]).out, verdict);
    }
}

static void shots_off_the_curve_are_explained_too(void **state) {
    (void)state;
    const char *shot = "dragbench explain --drag 70 --speed 5 --angle 10 --height 1";
    assert_contains(run("%s --model physx", shot).out, "hangs");
    assert_contains(run("%s --model godot", shot).out, "lands at 0 m");
}

static void the_flight_is_drawn(void **state) {
    (void)state;
    outcome got = run("dragbench explain --model godot --drag 1 --speed 20 --angle 45 --figure "
                      "$TMP/flight.svg >/dev/null && cat $TMP/flight.svg");
    assert_contains(got.out, "godot");
    assert_contains(got.out, "continuous");
}

static void what_does_not_apply_is_refused(void **state) {
    (void)state;
    const char *const extras[] = {"", "--speed 1 --distance 1", "--speed 1 --landing step",
                                  "--speed 1 --solver newton,lambert"};
    for (size_t i = 0; i < G_N_ELEMENTS(extras); i++)
        assert_int_equal(run("dragbench explain --drag 1 --angle 1 %s", extras[i]).exit_code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_add_up_to_the_engines_own_landing),
        cmocka_unit_test(each_cause_is_named_when_it_is_the_largest),
        cmocka_unit_test(shots_off_the_curve_are_explained_too),
        cmocka_unit_test(the_flight_is_drawn),
        cmocka_unit_test(what_does_not_apply_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
