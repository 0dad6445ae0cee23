/* The kinds flight, budget, convergence and crossfire. */
#include "tests/support/testing.h"

static outcome run_study(const char *keys, const char *exhibit) {
    return run("printf '%s\\n' > $TMP/s.ini && dragbench report $TMP/s.ini --out $TMP/out "
               ">/dev/null && cat $TMP/out/%s.csv",
               keys, exhibit);
}

static void the_gap_shrinks_with_the_step(void **) {
    const char *gaps =
        run_study(
            "kind=flight\\nmodel=physx\\ndrag=1\\nspeed=20\\nangle=45\\nvary=dt=0.002:0.02:log",
            "s-gap")
            .out;
    size_t last = csv_row_count(gaps) - 1;
    assert_within(csv_number(gaps, last, "gap"), 12.511 - 12.270, 2e-3);
    assert_relative(csv_number(gaps, 0, "gap"), csv_number(gaps, last, "gap") / 10, 0.02);
}

static void the_wrong_model_costs_k_dt_of_a_fast_shot(void **) {
    const char *parts = run_study("kind=budget\\nmodel=physx\\nsolver=reference\\ndrag=1\\nangle="
                                  "60\\nvary=speed=500:1000\\nbins=1",
                                  "s")
                            .out;
    assert_string_equal(csv_cell(parts, 0, "cause"), "wrong model");
    assert_relative(csv_number(parts, 0, "part"), 0.02 * 500, 1e-9);
}

/* Without drag, Rapier's four substeps quarter the error of one step. */
static void engines_converge_at_first_order(void **) {
    const char *orders = run_study("kind=convergence\\nmodel=physx,rapier\\ndrag=0\\nspeed="
                                   "20\\nangle=45\\nvary=dt=1e-6:1e-3:log",
                                   "s-order")
                             .out;
    assert_within(csv_number(orders, 0, "order"), 1, 1e-6);
    assert_relative(csv_number(orders, 0, "constant"), 4 * csv_number(orders, 1, "constant"), 1e-5);
}

static void a_caption_gives_the_varied_input_no_value(void **) {
    run_study("kind=convergence\\nsolver=vacuum\\nspeed=20\\nangle=45\\nvary=drag=1e-6:1e-3:log",
              "s-order");
    assert_contains(output_of("cat $TMP/out/manifest.json"),
                    "against drag, with gravity 9.81 m/s², height 0 m, speed 20 m/s and");
}

static void only_the_right_model_hits(void **) {
    const char *misses = run_study("kind=crossfire\\nproblem=range\\nsolver=stable\\nmodel=physx,"
                                   "godot\\ndrag=1\\ndt=0.02\\nspeed=20\\nangle=45\\npoints=1",
                                   "s")
                             .out;
    assert_within(csv_number(misses, 0, "physx"), 0, 1e-3);
    assert_within(csv_number(misses, 0, "godot"), 12.270 - 12.212, 2e-3);
}

static void a_caption_names_the_precision_that_an_engine_runs_in(void **) {
    run_study("problem=range\\nsolver=stable\\nfire-in=mujoco\\npoints=1\\nshow=table", "s");
    assert_contains(output_of("cat $TMP/out/manifest.json"), "fired in f64 through");
}

static void the_inputs_of_a_study_include_a_custom_rules_shares(void **) {
    run_study("problem=range\\nsolver=stable\\nmodel=custom\\ndamping-share=0.25\\n"
              "gravity-share=0.5\\npoints=1\\nshow=table",
              "s");
    assert_contains(output_of("grep -o '\"inputs\":\"[^\"]*' $TMP/out/manifest.json"),
                    "damping-share=0.25 gravity-share=0.5");
}

static void a_study_that_cannot_run_is_refused(void **) {
    const char *const cases[][2] = {
        {"kind=flight\\nmodel=physx\\ndrag=1\\nspeed=1\\nangle=1", "varies dt"},
        {"kind=flight\\ndrag=1\\nspeed=1\\nangle=1\\nvary=dt=0.1:1", "only engines"},
        {"kind=budget\\nmodel=physx\\ndrag=1\\nvary=speed=1:2", "angle"},
        {"kind=convergence\\npoints=5", "line 2"},
        {"kind=crossfire\\nproblem=range", "one solver"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        outcome got = run_study(cases[i][0], "s");
        assert_int_equal(got.exit_code, 2);
        assert_contains(got.err, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gap_shrinks_with_the_step),
        cmocka_unit_test(the_wrong_model_costs_k_dt_of_a_fast_shot),
        cmocka_unit_test(engines_converge_at_first_order),
        cmocka_unit_test(a_caption_gives_the_varied_input_no_value),
        cmocka_unit_test(only_the_right_model_hits),
        cmocka_unit_test(a_caption_names_the_precision_that_an_engine_runs_in),
        cmocka_unit_test(the_inputs_of_a_study_include_a_custom_rules_shares),
        cmocka_unit_test(a_study_that_cannot_run_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
