/* `dragbench fit` on flights logged from real engines. tests/data/README.md gives their truth. */
#include <math.h>
#include <string.h>

#include "tests/support/testing.h"

#define FIT "dragbench fit --format csv tests/data/flights/"
#define LAUNCH "--vx0 31 --vy0 27 --vz0 -14"

static size_t row_of(const char *matches, const char *model) {
    for (size_t row = 0; row < csv_row_count(matches); row++)
        if (strcmp(csv_cell(matches, row, "model"), model) == 0)
            return row;
    fail_msg("%s is not among\n%s", model, matches);
    return 0;
}

static void engines_are_named_with_their_damping(void **) {
    const struct {
        const char *arguments, *model, *up;
        double drag, dt;
    } logs[] = {
        {"physx.csv", "physx", "up_y", 0.23, 0.02},
        {"physx.csv " LAUNCH, "physx", "up_y", 0.23, 0.02},
        {"havok.csv --dt 1/60 " LAUNCH, "havok", "up_y", 0.23, 1.0 / 60},
        {"mujoco.csv --vx0 31 --vy0 14 --vz0 27", "mujoco", "up_z", 0.23, 0.01},
        {"godot3-own.csv", "godot", "up_y", 0.27, 1.0 / 60},
        {"godot3-bullet.csv --vx0 30 --vy0 25 --vz0 12", "godot", "up_y", 0.37, 1.0 / 60},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(logs); i++) {
        const char *matches = output_of(FIT "%s", logs[i].arguments);
        assert_string_equal(csv_cell(matches, 0, "model"), logs[i].model);
        assert_within(csv_number(matches, 0, logs[i].up), 1, 0);
        assert_within(csv_number(matches, 0, "drag"), logs[i].drag, 1e-4);
        assert_relative(csv_number(matches, 0, "dt"), logs[i].dt, 1e-9);
    }
    const char *matches = output_of(FIT "godot3-own.csv");
    assert_within(csv_number(matches, row_of(matches, "godot4"), "drag"), 0.17, 1e-4);
    matches = output_of(FIT "matter-js.csv");
    assert_within(csv_number(matches, row_of(matches, "matter-js"), "drag"), 0.01, 1e-5);
}

/* The last row of each log, from its first. */
static void options_reproduce_the_flight_even_with_no_named_rule(void **) {
    const char *const logs[][2] = {
        {"havok", ""}, {"rapier-npm-0.17", ""}, {"rapier-npm-0.17", "--gravity 9.81 --drag 0.23"}};
    for (size_t i = 0; i < G_N_ELEMENTS(logs); i++) {
        const char *options =
            csv_cell(output_of(FIT "%s.csv %s " LAUNCH, logs[i][0], logs[i][1]), 0, "options");
        const char *flown =
            output_of("dragbench solve position %s --x0 612.5 --y0 48 --z0 -230 " LAUNCH
                      " --step 240 --format csv",
                      options);
        const char *logged = output_of("cat tests/data/flights/%s.csv", logs[i][0]);
        for (const char *const *axis = (const char *[]){"x", "y", "z", nullptr}; *axis; axis++)
            assert_within(csv_number(flown, 0, *axis), csv_number(logged, 240, *axis), 0.001);
    }
}

static void it_says_what_the_log_leaves_open(void **) {
    const char *words = output_of("dragbench fit tests/data/flights/havok.csv");
    assert_contains(words, "Positions alone cannot tell the order");
    assert_contains(words, "--vx0");
    assert_contains(words, "Give --dt");
    assert_contains(
        output_of(
            "dragbench simulate --model unity --drag 0.3 --vx0 0 --vy0 0 --y0 60 --format csv | "
            "awk -F, 'NR == 1 {print \"step,y\"; next} {printf \"%%d,%%.3f\\n\", $1, $4}' | "
            "dragbench fit - --vy0 0 --dt 0.02"),
        "log a flight at a slant");
    assert_contains(run(FIT "godot3-bullet.csv").err, "starts at tick 2 (line 4)");
}

static void quadratic_drag_exits_with_1_and_the_residual(void **) {
    outcome ended = run("dragbench fit tests/data/flights/pybullet.csv");
    assert_int_equal(ended.exit_code, 1);
    assert_contains(ended.out, "looks quadratic");
    assert_contains(ended.out, "residual of 0.1");
}

static void a_landing_is_named_by_its_line(void **) {
    const char *words = output_of("awk -F, -v OFS=, 'NR > 1 && $3 < 60 && $1 > 150 {$3 = 60} 1' "
                                  "tests/data/flights/havok.csv | dragbench fit - " LAUNCH);
    assert_contains(words, "Best fit: --model havok");
    assert_contains(words, "stops at a bounce or a landing, just before step 239 (line 241)");
}

static void logs_as_games_print_them_fit_alike(void **) {
    const char *clean = output_of(FIT "havok.csv " LAUNCH);
    const char *const edits[] = {
        "sed '1s/.*/Frame,pos.x,Pos Y,position_z (m)/'",
        "sed '2,$p'",
        "tr , ';' <",
        "sed 's/,/;/g; s/[.]/,/g; s/$/\\r/'",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        assert_string_equal(
            output_of("%s tests/data/flights/havok.csv | dragbench fit - --format csv " LAUNCH,
                      edits[i]),
            clean);
}

static void its_words_name_the_cause(void **) {
    const struct {
        const char *edit, *options, *words;
    } logs[] = {
        {"$1 == 100 {$3 = 0}", LAUNCH, "step 100 (line 102) lies far from the flight"},
        {"$1 == 240 {$4 = -26}", LAUNCH, "or was cut short"},
        {"$1 == 200 {split($0, at)} NR > 1 && $1 > 200 {$2 = at[2]; $3 = at[3]; $4 = at[4]}", "",
         "comes to rest, at step 200"},
        {"NR > 1 {$2 = sprintf(\"%.3f\", $2 + 0.1 * ($3 - 48))}", "--dt 1/60", "there is a wind"},
        {"NR > 1 {$2 += NR % 3 / 50}", "--dt 1/60", "scatter"},
        {"NR == 1 {print \"frame,time,x,y,z\"; next} {$1 = int($1 * 0.7) OFS $1 / 60}", LAUNCH,
         "Best fit: --model havok"},
        {"", "--dt 1/60 --vx0 27 --vy0 31", "suggest havok, launched at (31.000, 27.000, -14.000)"},
        {"", "--dt 1/60 --vx0 31 --vy0 27.015 --vz0 -14", "--model custom measures"},
        {"", "--dt 1/60 --vx0 31", "give every part of the launch velocity"},
        {"", "--up z", "does not fall along z"},
        {"", LAUNCH " --gravity 9.8", "finds --model havok --drag 0.23 --gravity 9.81"},
        {"", "--gravity 0", "with the options given"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(logs); i++)
        assert_contains(
            run("awk -F, -v OFS=, '%s {print}' tests/data/flights/havok.csv | dragbench fit - %s",
                logs[i].edit, logs[i].options)
                .out,
            logs[i].words);
}

/* Four substeps and four skipped steps fly alike, but other commands count the steps. */
static void the_rows_of_a_log_of_times_are_taken_for_its_steps(void **) {
    const char *matches =
        output_of("awk 'BEGIN {print \"t,x,y\"; u = 31; v = 27; for (i = 0; i <= 800; i++) {"
                  "if (i %% 4 == 0) printf \"%%.2f,%%.3f,%%.3f\\n\", i / 200, x, y; "
                  "u /= 1.0012; v = v / 1.0012 - 9.81 / 200; x += u / 200; y += v / 200}}' | "
                  "dragbench fit - --vx0 31 --vy0 27 --format csv");
    assert_string_equal(csv_cell(matches, 0, "model"), "box2d3");
    assert_within(csv_number(matches, 0, "dt"), 0.02, 0);
}

static void bad_logs_are_refused(void **) {
    assert_refused(run("head -4 tests/data/flights/havok.csv | dragbench fit -"), "too few rows");
    assert_refused(run("head -10 tests/data/flights/matter-js.csv | dragbench fit -"),
                   "cannot settle");
    assert_refused(run("cut -d, -f2- tests/data/flights/havok.csv | dragbench fit -"), "`step`");
    assert_refused(run("sed '9s/^7/3/' tests/data/flights/havok.csv | dragbench fit -"),
                   "line 9: step goes");
    assert_refused(run("sed '9s/,[^,]*$/,nan/' tests/data/flights/havok.csv | dragbench fit -"),
                   "line 9: z");
    assert_refused(
        run("awk 'BEGIN {print \"t,y\"; for (i = 0; i < 200; i++) {printf \"%%g,%%.3f\\n\", "
            "i / 50, y; v = v * 0.994 - 0.24; y += v / 50}}' | dragbench fit - --vy0 0"),
        "only up and down");
    assert_refused(run(FIT "mujoco.csv --dt 0.1"), "not whole steps");
    assert_refused(run("dragbench fit"), "one log");
    assert_refused(run("cp tests/data/flights/havok.csv $TMP/a.svg && dragbench fit $TMP/a.svg "
                       "--figure $TMP/a.svg"),
                   "would overwrite");
}

static void the_figure_shows_the_residual(void **) {
    const char *drawing =
        output_of(FIT "havok.csv --figure $TMP/fit.svg >$TMP/rows && cat $TMP/fit.svg");
    assert_contains(drawing, "the log less the fit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_are_named_with_their_damping),
        cmocka_unit_test(options_reproduce_the_flight_even_with_no_named_rule),
        cmocka_unit_test(it_says_what_the_log_leaves_open),
        cmocka_unit_test(quadratic_drag_exits_with_1_and_the_residual),
        cmocka_unit_test(a_landing_is_named_by_its_line),
        cmocka_unit_test(logs_as_games_print_them_fit_alike),
        cmocka_unit_test(its_words_name_the_cause),
        cmocka_unit_test(the_rows_of_a_log_of_times_are_taken_for_its_steps),
        cmocka_unit_test(bad_logs_are_refused),
        cmocka_unit_test(the_figure_shows_the_residual),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
