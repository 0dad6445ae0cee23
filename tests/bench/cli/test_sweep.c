#include "tests/support/testing.h"

#include <math.h>

#define SWEEP "dragbench sweep --format csv "
#define RANGES SWEEP "--problem range --solver lambert --points 100 "

static void threads_change_nothing(void **state) {
    (void)state;
    const char *const forms[] = {"", "--by speed", "--per-point"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_string_equal(output_of(RANGES "--points 700 --threads 1 %s", forms[i]),
                            output_of(RANGES "--points 700 --threads 3 %s", forms[i]));
    assert_string_not_equal(output_of(RANGES), output_of(RANGES "--seed 2"));
}

static void lists_give_a_row_for_each_combination(void **state) {
    (void)state;
    const char *out = output_of(SWEEP "--problem speed,range --model continuous,unity,physx "
                                      "--precision f32,f64 --solver reference --points 20");
    assert_int_equal(csv_row_count(out), 8);
    for (size_t row = 0; row < 8; row++) {
        assert_within(csv_number(out, row, "max_ulp"), 0.4, 0.1);
        assert_string_equal(csv_cell(out, row, "failures"), "0");
    }
}

static void problems_follow_from_the_inputs(void **state) {
    (void)state;
    const char *out = output_of(SWEEP "--solver stable --points 5 --speed 20 --vary angle=5:85");
    assert_int_equal(csv_row_count(out), 1);
    assert_string_equal(csv_cell(out, 0, "problem"), "range");
}

static void the_summary_is_that_of_the_points(void **state) {
    (void)state;
    const char *whole = output_of(RANGES), *points = output_of(RANGES "--per-point");
    double most = 0, median = csv_number(whole, 0, "median_ulp");
    int below = 0, near_or_below = 0;
    for (size_t row = 0; row < 100; row++) {
        double ulps = csv_number(points, row, "ulp");
        most = fmax(most, ulps);
        below += ulps < 0.99 * median;
        near_or_below += ulps <= 1.01 * median;
    }
    assert_within(csv_number(whole, 0, "max_ulp"), most, 0);
    assert_true(below < 50 && near_or_below >= 50);
}

static void the_worst_input_replays_exactly(void **state) {
    (void)state;
    const char *const setups[] = {"--precision f32 --model godot --landing chord", "--mass 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(setups); i++) {
        const char *found = output_of(RANGES "%s", setups[i]);
        const char *again =
            output_of("%s --format csv | " SWEEP "--problem range --solver lambert --input - %s",
                      csv_cell(found, 0, "replay"), i == 0 ? setups[i] : "");
        assert_string_equal(csv_cell(again, 0, "max_scaled"), csv_cell(found, 0, "max_scaled"));
    }
}

static void bins_show_where_a_solver_breaks(void **state) {
    (void)state;
    const char *out =
        output_of(SWEEP "--problem range --model physx --solver distance-newton --drag 1 "
                        "--angle 60 --vary speed=10:1e4:log --by speed --bins 3 --points 300");
    assert_string_equal(csv_cell(out, 1, "bin_low"), "100");
    assert_string_equal(csv_cell(out, 0, "failures"), "0");
    assert_within(csv_number(out, 2, "points"), 100, 30);
    assert_string_equal(csv_cell(out, 2, "failures"), csv_cell(out, 2, "points"));
}

static void firing_in_another_engine_misses_by_the_gap_between_them(void **state) {
    (void)state;
    const char *shot =
        RANGES "--solver stable --drag 1 --speed 20 --angle 45 --dt 0.02 --fire-in physx";
    assert_within(csv_number(output_of("%s", shot), 1, "max_miss"), 12.511 - 12.270, 2e-3);
    assert_within(csv_number(output_of("%s --model physx", shot), 1, "max_miss"), 0, 1e-3);
}

static void a_file_is_scored_for_each_of_its_models(void **state) {
    (void)state;
    const char *out = output_of(
        SWEEP
        "--problem speed --solver stable --max-speed inf --input tests/data/golden-speed.csv");
    double points = 0;
    for (size_t row = 0; row < csv_row_count(out); row++)
        points += csv_number(out, row, "points");
    assert_true(csv_row_count(out) > 1);
    assert_within(points, csv_row_count(output_of("cat tests/data/golden-speed.csv")), 0);
}

static void rows_of_a_file_state_the_rule_that_sets_them_apart(void **) {
    const char *out = output_of(
        "printf 'damping,substeps\\ndivide,4\\nsubtract,4\\ndivide,2\\n' | " SWEEP
        "--problem range --model box2d3 --drag 1 --speed 20 --angle 30 --solver stable --input - "
        "--fire-in physx --origin 100");
    const char *const rules[] = {"divide substeps=4", "subtract substeps=4", "divide substeps=2"};
    for (size_t row = 0; row < G_N_ELEMENTS(rules); row++) {
        assert_contains(csv_cell(out, row, "spans"), rules[row]);
        assert_contains(csv_cell(out, row, "spans"), "origin=100");
    }
}

static outcome sweep_study(const char *escaped_text, const char *options) {
    return run("printf '%s' > $TMP/s.ini; " SWEEP "--solver stable --study $TMP/s.ini %s",
               escaped_text, options);
}

static void a_study_names_regions_and_the_command_line_wins(void **state) {
    (void)state;
    const char *study =
        "\\357\\273\\277points = 9\\r\\nProblem = range\\r\\ndrag = 1\\r\\n[region slow] ; "
        "m/s\\r\\n"
        "  vary = speed=1:2\\r\\n  height = 3\\r\\n[fast]\\r\\npoints = 5\\r\\ndrag = 2";
    const char *out = sweep_study(study, "--height 4").out;
    assert_string_equal(csv_cell(out, 0, "region"), "slow");
    assert_string_equal(csv_cell(out, 0, "points"), "9");
    assert_within(csv_number(out, 0, "speed"), 1.5, 0.5);
    assert_string_equal(csv_cell(out, 0, "height"), "4");
    assert_string_equal(csv_cell(out, 1, "points"), "5");
    assert_string_equal(csv_cell(out, 1, "drag"), "2");
}

static void a_mistake_in_a_study_names_its_line(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"[a]\\n\\npionts = 5\\n", "s.ini, line 3: unknown key 'pionts'; did you mean 'points'?"},
        {"[a]\\ndrag = 1\\ndrag = 2\\n", "line 3: drag was already given on line 2"},
        {"[a]\\n[a]\\n", "line 2: the heading [a]"},
        {"[a]\\ndrag 1\\n", "line 2: expected 'key = value'"},
        {"[a] drag = 1\\n", "line 1: 'drag = 1' follows a heading"},
        {"model = fizzx\\n", "line 1: unknown model"},
        {"; nothing\\n", "holds no study or region"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(sweep_study(cases[i][0], ""), cases[i][1]);
}

static void what_does_not_apply_is_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"--vary speed=5", "NAME=LO:HI"},
        {"--vary speed=9:5", "the lower first"},
        {"--vary drag=0:1:log", "never reaches 0"},
        {"--vary drag=-1:1", "must not be negative"},
        {"--vary sped=1:2", "did you mean 'speed'?"},
        {"--drag 1 --vary drag=1:2", "either set it or vary it"},
        {"--vary distance=1:2", "not an input of `range`"},
        {"--points 0", "from 1 to"},
        {"--points 1e13", "from 1 to"},
        {"--by gravity", "cannot bin by gravity"},
        {"--bins 3", "--by"},
        {"--by speed --per-point", "does not apply with"},
        {"--input shots.csv", "--points does not apply with --input"},
        {"--problem speed --model physx --landing step", "step"},
        {"--shard 0/4", "from 1 to 4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run(RANGES "%s", cases[i][0]), cases[i][1]);
    assert_refused(run(SWEEP "--problem angle --solver lambert,stable"),
                   "lambert does not serve this problem and precision; it serves speed, range in "
                   "f32; speed, range in f64");
}

static void a_study_bins_and_fires_as_options_do(void **state G_GNUC_UNUSED) {
    const char *keys = "problem=speed solver=stable points=200 fire-in=unity by=drag bins=2";
    assert_string_equal(
        output_of("dragbench sweep --format csv --study <(printf '%%s\\n' version=2 %s)", keys),
        output_of("dragbench sweep --format csv $(printf -- '--%%s ' %s)", keys));
    assert_refused(run("dragbench worst --study <(printf '%%s\\n' %s)", keys), "fire-in");
    assert_refused(run("dragbench sweep --study <(printf 'by=drag\\n[a]\\ndrag=1\\n[b]')"),
                   "cannot bin");
    output_of("dragbench sweep --problem range --points 9 --per-point --format csv | dragbench "
              "solve range --input -");
    assert_refused(run("dragbench sweep --points 10.000"), "whole number");
}

static void a_continuous_answer_is_fired_with_step_landing(void **state G_GNUC_UNUSED) {
#define SHOT "--drag 0.5 --speed 40 --angle 30 --format csv"
    double aimed = csv_number(output_of("dragbench solve range " SHOT), 0, "distance");
    double landed = csv_number(output_of("dragbench solve range --model jolt --landing step " SHOT),
                               0, "distance");
    const char *fired = output_of("dragbench sweep --problem range --solver stable --points 1 "
                                  "--fire-in jolt --landing step " SHOT);
    assert_string_equal(csv_cell(fired, 0, "fired_in"), "jolt by step");
    assert_within(csv_number(fired, 0, "max_miss"), aimed - landed, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(lists_give_a_row_for_each_combination),
        cmocka_unit_test(problems_follow_from_the_inputs),
        cmocka_unit_test(the_summary_is_that_of_the_points),
        cmocka_unit_test(rows_of_a_file_state_the_rule_that_sets_them_apart),
        cmocka_unit_test(the_worst_input_replays_exactly),
        cmocka_unit_test(bins_show_where_a_solver_breaks),
        cmocka_unit_test(firing_in_another_engine_misses_by_the_gap_between_them),
        cmocka_unit_test(a_file_is_scored_for_each_of_its_models),
        cmocka_unit_test(a_study_names_regions_and_the_command_line_wins),
        cmocka_unit_test(a_mistake_in_a_study_names_its_line),
        cmocka_unit_test(what_does_not_apply_is_refused),
        cmocka_unit_test(a_study_bins_and_fires_as_options_do),
        cmocka_unit_test(a_continuous_answer_is_fired_with_step_landing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
