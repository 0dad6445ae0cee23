#include "tests/support/testing.h"

#define CHOOSE                                                                                     \
    "dragbench choose --problem speed --model unity --precision f32 --drag 0.3 --points 500 "

static void csv_lists_only_those_that_qualify_at_the_loosest_tolerance(void **state) {
    (void)state;
    const char *out = output_of(
        CHOOSE "--max-miss 0.03 --solver vacuum,discrete-bisection,stable-batch --format csv");
    assert_int_equal(csv_row_count(out), 1);
    assert_string_equal(csv_cell(out, 0, "solver"), "discrete-bisection@0.01");
    assert_within(csv_number(out, 0, "max_miss"), 0, 0.03);
    assert_true(csv_number(out, 0, "engine_drift") > 0 && csv_number(out, 0, "ns_per_solve") > 0);
}

static void the_table_says_why_each_one_lost(void **state) {
    (void)state;
    const char *out = output_of(CHOOSE "--max-miss 0.01 --solver vacuum,stable,stable-batch");
    assert_contains(out, "Use stable for speed, physx, f32");
    assert_contains(out, "is over the limit of 0.01");
    assert_contains(out, "competes only with --batch");
}

static void with_no_qualifier_it_says_what_can_be_reached(void **state) {
    (void)state;
    outcome ended = run(CHOOSE "--max-ulp 0.1 --solver vacuum,stable --format csv");
    assert_int_equal(ended.exit_code, 1);
    assert_int_equal(csv_row_count(ended.out), 0);
    assert_contains(ended.err, "can be reached is by stable");
}

static void it_needs_a_budget_and_shots_that_land(void **state) {
    (void)state;
    assert_refused(run(CHOOSE), "--max-miss");
    assert_refused(run(CHOOSE "--max-miss 1 --solver stable --height -1e6"), "no shot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_lists_only_those_that_qualify_at_the_loosest_tolerance),
        cmocka_unit_test(the_table_says_why_each_one_lost),
        cmocka_unit_test(with_no_qualifier_it_says_what_can_be_reached),
        cmocka_unit_test(it_needs_a_budget_and_shots_that_land),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
