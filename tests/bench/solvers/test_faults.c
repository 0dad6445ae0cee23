/* Wrong and unruly solvers, given as a user would give them. */
#include "tests/support/testing.h"

#define FAULTY "FAULT=%s dragbench %s --plugin $TMP/faulty.so "
#define RANGE "--problem range --points 2000 "

static int build_plugin(void **) {
    return run("cc -std=c23 -D_GNU_SOURCE -shared -fPIC -I. tests/bench/solvers/faulty.c "
               "$BUILD/libdrag.a -lm -o $TMP/faulty.so")
        .exit_code;
}

static int check(const char *fault, const char *options) {
    return run(FAULTY "--max-miss 1e-6 %s", fault, "check", options).exit_code;
}

static void a_sound_plugin_passes(void **) {
    assert_int_equal(check("", "--problem range,angle --points 2000"), 0);
    assert_int_equal(check("", RANGE "--vary slope=-20:20"), 0);
}

static void every_length_and_place_of_a_call_is_scored(void **) {
    const char *faults[] = {"from-17", "from-257", "alone", "in-tail", "unaligned"};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_int_equal(check(faults[i], RANGE), 1);
        const char *swept = output_of(FAULTY RANGE "--format csv", faults[i], "sweep");
        assert_true(csv_number(swept, 0, "max_miss") > 1e-3);
        assert_contains(csv_cell(swept, 0, "replay"), "of a call of");
    }
}

static void a_fault_of_the_call_is_placed_truly(void **) {
    const char *faults[][2] = {{"first-height", "from shot 2 of a call on"},
                               {"from-17", "from shot 17"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_contains(run(FAULTY RANGE "--max-miss 1e-6", faults[i][0], "check").out,
                        faults[i][1]);
}

static void the_answer_that_was_given_is_judged(void **) {
    assert_int_equal(check("once", RANGE "--threads 1"), 1);
}

static double timed_error(const char *fault, const char *options) {
    return csv_number(
        output_of(FAULTY "--problem range --repetitions 3 --format csv %s", fault, "time", options),
        0, "max_scaled");
}

static void the_answers_of_timed_calls_are_scored(void **) {
    assert_true(timed_error("", "--points 512") <= 4);
    assert_true(timed_error("when-timed", "--points 512") > 1e9);
    assert_true(timed_error("from-5000", "--points 5001 --batch 5001") > 1e9);
}

static void a_limit_on_the_miss_covers_every_result(void **) {
    assert_int_equal(check("wrong-time", RANGE), 1);
    assert_int_equal(check("wrong-time", RANGE "--results distance"), 0);
    assert_int_equal(check("swaps-arcs", "--problem angle --points 200"), 1);
    assert_int_equal(check("low-twice", "--problem angle --points 200"), 1);
    assert_int_equal(check("low-twice", "--points 200 --results angle_low,time_low"), 0);
    assert_refused(run("dragbench sweep --problem range --results distnace"), "distance");
}

static void an_ignored_input_shows(void **) {
    assert_int_equal(check("ignores-height", RANGE), 1);
    assert_int_equal(check("ignores-slope", RANGE "--vary slope=-20:20"), 1);
    assert_int_equal(check("", "--points 100"), 0);
    assert_int_equal(check("ignores-vz", "--points 100"), 1);
}

static void junk_fails_under_a_status_that_is_excused(void **) {
    const char *junk = "--command 'echo distance,time; sed -e 1d -e s/.*/123,4/'";
    for (const char *const *type = (const char *[]){"f32", "f64", nullptr}; *type; type++)
        assert_int_equal(run("dragbench check --problem range --model jolt --dt 0.01 --drag 100 "
                             "--max-scaled 1 --points 100 --precision %s %s",
                             *type, junk)
                             .exit_code,
                         1);
}

static void a_fault_is_the_plugins_own(void **) {
    const char *cases[][2] = {
        {"rounds-up", "rounding mode"},         {"flushes", "flush-to-zero"},
        {"flushes-on-load", "flush-to-zero"},   {"writes-inputs", "wrote to its inputs"},
        {"writes-world", "wrote to its world"}, {"overruns", "past its last shot"},
        {"exits", "exited with status 0"},      {"crashes", "crashed"}};
    const char *beside = "--problem range --points 300 --solver faulty,stable --format csv";
    const char *sound = output_of(FAULTY "%s", "", "sweep", beside);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        outcome ended = run(FAULTY "%s", cases[i][0], "sweep", beside);
        assert_int_equal(ended.exit_code, 2);
        assert_contains(ended.err, "faulty.so");
        assert_contains(csv_cell(ended.out, 0, "fault"), cases[i][1]);
        assert_within(csv_number(ended.out, 0, "failures"), 300, 0);
        assert_string_equal(csv_cell(ended.out, 1, "max_ulp"), csv_cell(sound, 1, "max_ulp"));
        assert_string_equal(csv_cell(ended.out, 1, "failures"), "0");
    }
}

static void a_plugin_that_ends_or_hangs_passes_nothing(void **) {
    assert_refused(run(FAULTY RANGE, "exits-on-load", "sweep"), "exited with status 0");
    assert_int_equal(check("exits", RANGE), 2);
    outcome hung = run(FAULTY RANGE "--timeout 0.5", "hangs", "worst");
    assert_int_equal(hung.exit_code, 2);
    assert_contains(hung.err, "timed out");
    outcome timed =
        run(FAULTY RANGE "--solver stable --repetitions 3 --format csv", "crashes", "time");
    assert_int_equal(timed.exit_code, 2);
    assert_int_equal(csv_row_count(timed.out), 1);
    outcome compared = run(FAULTY RANGE "--solver stable", "crashes", "compare");
    assert_int_equal(compared.exit_code, 2);
    assert_contains(compared.out, "faulty is worse");
    assert_null(strstr(compared.out, "times the time"));
    assert_null(strstr(compared.out, "all over the region"));
}

static void printing_stays_out_of_the_results(void **) {
    outcome ended = run(FAULTY RANGE "--format json", "prints", "sweep");
    assert_string_equal(ended.out, output_of(FAULTY RANGE "--format json", "", "sweep"));
    assert_contains(ended.err, "faulty.so prints");
    assert_contains(ended.err, "debugging");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_plugin_passes),
        cmocka_unit_test(every_length_and_place_of_a_call_is_scored),
        cmocka_unit_test(a_fault_of_the_call_is_placed_truly),
        cmocka_unit_test(the_answer_that_was_given_is_judged),
        cmocka_unit_test(the_answers_of_timed_calls_are_scored),
        cmocka_unit_test(a_limit_on_the_miss_covers_every_result),
        cmocka_unit_test(an_ignored_input_shows),
        cmocka_unit_test(junk_fails_under_a_status_that_is_excused),
        cmocka_unit_test(a_fault_is_the_plugins_own),
        cmocka_unit_test(a_plugin_that_ends_or_hangs_passes_nothing),
        cmocka_unit_test(printing_stays_out_of_the_results),
    };
    return cmocka_run_group_tests(tests, build_plugin, nullptr);
}
