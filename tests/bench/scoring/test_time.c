#include "tests/support/testing.h"

#define TIME "dragbench time --problem range --points 100 --repetitions 3 --format csv "

static void each_solver_gets_a_row(void **state) {
    (void)state;
    const char *out = output_of(TIME "--solver stable-batch,newton@1e-3 --batch 7 --isa portable");
    assert_int_equal(csv_row_count(out), 2);
    assert_string_equal(csv_cell(out, 1, "solver"), "newton@1e-3");
    assert_string_equal(csv_cell(out, 0, "batch"), "7");
    assert_string_equal(csv_cell(out, 0, "isa"), "portable");
    assert_within(csv_number(out, 0, "ok_percent"), 100, 0);
    assert_true(csv_number(out, 0, "min_ns") <= csv_number(out, 0, "ns_per_solve"));
    assert_true(csv_number(out, 0, "latency_ns") > 0 && csv_number(out, 0, "prepare_ns") > 0);
}

static void quick_refusals_do_not_pass_for_answers(void **state) {
    (void)state;
    assert_within(csv_number(output_of(TIME "--solver stable --height -1e5"), 0, "ok_percent"), 0,
                  0);
}

static void the_environment_cannot_change_the_protocol(void **state) {
    (void)state;
    const char *out = output_of("BENCHMARK_FILTER=x BENCHMARK_REPORT_AGGREGATES_ONLY=true " TIME
                                "--solver stable");
    assert_int_equal(csv_row_count(out), 1);
}

#ifndef __SANITIZE_ADDRESS__
#define UNDER_A_CAP "ulimit -v 1000000; "
#else
#define UNDER_A_CAP
#endif

static void the_most_points_fit_in_a_gigabyte(void **) {
    const char *most = UNDER_A_CAP "dragbench time --points 4000000 --repetitions 3 --format csv";
    const char *range = "--problem range --solver stable-batch";
    assert_true(csv_number(output_of("%s %s", most, range), 0, "points") > 0);
    assert_within(csv_number(output_of("%s %s --batch 4000000", most, range), 0, "points"), 4e6, 0);
    assert_refused(run("%s --problem intercept --batch 4000000", most), "lower --batch");
}

static void programs_are_never_timed(void **state) {
    (void)state;
    assert_refused(run(TIME "--command cat"), "not timed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solver_gets_a_row),
        cmocka_unit_test(quick_refusals_do_not_pass_for_answers),
        cmocka_unit_test(the_environment_cannot_change_the_protocol),
        cmocka_unit_test(the_most_points_fit_in_a_gigabyte),
        cmocka_unit_test(programs_are_never_timed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
