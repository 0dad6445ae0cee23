#include "tests/support/testing.h"

#define CHOOSE                                                                                     \
    "dragbench choose --problem speed --model unity --precision f32 --drag 0.3 --points 500 "

static void csv_lists_only_those_that_qualify_at_the_loosest_tolerance(void **) {
    const char *out = output_of(
        CHOOSE "--max-miss 0.03 --solver vacuum,discrete-bisection,stable-batch --format csv");
    assert_int_equal(csv_row_count(out), 1);
    assert_string_equal(csv_cell(out, 0, "solver"), "discrete-bisection@1e-3");
    assert_within(csv_number(out, 0, "max_miss"), 0, 0.03);
    assert_true(csv_number(out, 0, "engine_drift") > 0 && csv_number(out, 0, "ns_per_solve") > 0);
}

static void the_table_says_why_each_one_lost(void **) {
    const char *out = output_of(CHOOSE "--max-miss 0.01 --solver vacuum,stable,stable-batch");
    assert_contains(out, "Use stable for speed, physx, f32");
    assert_contains(out, "is over the limit of 0.01");
    assert_contains(out, "competes only with --batch");
}

static void with_no_qualifier_it_says_what_can_be_reached(void **) {
    outcome ended = run(CHOOSE "--max-ulp 0.1 --solver vacuum,stable --format csv");
    assert_int_equal(ended.exit_code, 1);
    assert_int_equal(csv_row_count(ended.out), 0);
    assert_contains(ended.err, "can be reached is by stable");
}

static void it_needs_a_budget_and_shots_that_land(void **) {
    assert_refused(run(CHOOSE), "--max-miss");
    assert_refused(run(CHOOSE "--max-miss 1 --solver stable --height -1e6"), "no shot");
}

static void it_times_calls_as_the_user_makes_them(void **) {
    const char *both = CHOOSE "--max-miss 1 --solver stable,stable-batch --format csv";
    const char *single = output_of("%s", both), *many = output_of("%s --batch", both);
    assert_int_equal(csv_row_count(single), 1);
    assert_string_equal(csv_cell(single, 0, "batch"), "1");
    assert_int_equal(csv_row_count(many), 2);
    assert_string_equal(csv_cell(many, 0, "batch"), "256");
}

static double drift(const char *options) {
    return csv_number(output_of("dragbench choose --model unity --solver stable --points 100 "
                                "--max-miss 1 --drag 0.01 --format csv %s",
                                options),
                      0, "engine_drift");
}

static void the_drift_covers_the_lob_and_the_origin(void **) {
    double flat = drift("--problem range --speed 90 --angle 1 --height 0"),
           lob = drift("--problem angle --speed 90 --distance 29 --height 0");
    assert_true(lob > 20 * flat);
    assert_true(drift("--problem range --speed 90 --angle 1 --height 0 --origin 1e4") > 20 * flat);
    assert_true(drift("--problem intercept --speed 90 --target-x 29 --target-vx 0") > 20 * flat);
}

static void it_states_the_region_and_the_shots_scored(void **) {
    const char *capped = "dragbench choose --problem range --model box2d2 --drag 0.1 --vary "
                         "speed=119.9:1000 --max-miss 0.01 --solver stable --points 1000";
    const char *csv = output_of("%s --format csv", capped);
    assert_in_range((int)csv_number(csv, 0, "scored"), 1, 499);
    assert_contains(csv_cell(csv, 0, "inputs"), "speed=119.9:1000");
    assert_contains(output_of("%s", capped), "speed=119.9:1000 angle=5:85; only ");
}

static void units_and_drift_are_the_models_own(void **) {
    const char *out = output_of("dragbench choose --problem range --model minecraft-arrow --solver "
                                "stable --points 100 --max-miss 1");
    assert_contains(out, "per solve (ns)");
    assert_contains(out, "max_miss (block)");
    assert_null(strstr(out, "f32 arithmetic"));
}

static void a_plugin_that_is_wrong_in_long_calls_does_not_win(void **) {
    output_of("cc -std=c23 -D_GNU_SOURCE -shared -fPIC -I. tests/bench/solvers/faulty.c "
              "$BUILD/libdrag.a -lm -o $TMP/faulty.so");
    const char *choose = "dragbench choose --problem range --plugin $TMP/faulty.so --points 500 "
                         "--max-miss 1e-6";
    output_of("%s", choose);
    assert_int_equal(run("FAULT=from-17 %s", choose).exit_code, 1);
    assert_int_equal(run("FAULT=in-tail %s --batch", choose).exit_code, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_lists_only_those_that_qualify_at_the_loosest_tolerance),
        cmocka_unit_test(the_table_says_why_each_one_lost),
        cmocka_unit_test(with_no_qualifier_it_says_what_can_be_reached),
        cmocka_unit_test(units_and_drift_are_the_models_own),
        cmocka_unit_test(a_plugin_that_is_wrong_in_long_calls_does_not_win),
        cmocka_unit_test(it_needs_a_budget_and_shots_that_land),
        cmocka_unit_test(it_times_calls_as_the_user_makes_them),
        cmocka_unit_test(the_drift_covers_the_lob_and_the_origin),
        cmocka_unit_test(it_states_the_region_and_the_shots_scored),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
