/* Every problem through the commands that score, and what each says to inputs that make no shot. */
#include <math.h>

#include "bench/problems/task.h"
#include "tests/support/testing.h"

static void every_command_serves_every_problem(void **) {
    for (const problem *const *each = problems; *each; each++) {
        const char *posed = (*each)->name, *rest = "--solver stable --points 48 --format csv";
        const char *swept = output_of("dragbench sweep --problem %s %s", posed, rest);
        assert_true(csv_number(swept, 0, "scored") > 16);
        assert_contains(csv_cell(swept, 0, "spans"), "gravity=9.81 drag=0.01:3:log");
        const char *found = output_of("dragbench worst --problem %s %s", posed, rest);
        assert_within(csv_number(found, 0, "failures"), 0, 0);
        assert_within(csv_number(found, 0, "max_scaled"), 4, 4);
        assert_contains(output_of("%s", csv_cell(found, 0, "replay_scaled")), "ok");
        const char *timed =
            output_of("dragbench time --problem %s --batch 48 --repetitions 3 %s", posed, rest);
        assert_within(csv_number(timed, 0, "checked"), 48, 0);
        assert_within(csv_number(timed, 0, "max_scaled"), 4, 4);
        output_of("dragbench check --problem %s %s", posed, rest);
    }
}

/* `solve` prints angles in degrees, so it can stand in for the results that are none. */
static void a_program_serves_every_problem(void **) {
    const char *cases[][2] = {{"intercept", ""},
                              {"position", "--vary distance=1:5 --vary wind_z=-3:3"},
                              {"velocity", "--vary apex=11:20 --results vx,vy,vz,speed,time"},
                              {"reach", "--vary speed=5:50 --results greatest_range,least_speed"},
                              {"range", "--vary slope=-20:20"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *swept = output_of("dragbench sweep --problem %s %s --points 48 --format csv "
                                      "--solver stable --command 'dragbench solve "
                                      "$DRAGBENCH_PROBLEM --input - --format csv'",
                                      cases[i][0], cases[i][1]);
        assert_true(csv_number(swept, 1, "scored") > 16);
        assert_within(csv_number(swept, 1, "failures"), 0, 0);
        assert_string_equal(csv_cell(swept, 1, "max_ulp"), csv_cell(swept, 0, "max_ulp"));
    }
}

static void with_no_problem_named_the_first_three_run(void **) {
    const char *list =
        "dragbench sweep --solver stable --points 4 --format csv %s | cut -d, -f2 | xargs";
    assert_string_equal(output_of(list, ""), "problem speed range angle\n");
    assert_string_equal(output_of(list, "--slope 5"), "problem range\n");
    assert_string_equal(output_of(list, "--barrel 1"), "problem intercept\n");
}

static void objections_say_what_to_drop_or_add(void **) {
    const char *cases[][2] = {
        {"velocity --distance 5", "--time, --apex or --angle"},
        {"velocity --time 1", "add --distance"},
        {"velocity --distance 5 --time 1 --apex 2", "keep one"},
        {"velocity --distance 5 --target-x 5 --time 1", "distance and target_x"},
        {"velocity --distance 5 --height 1 --target-y 1 --time 1", "height and target_y"},
        {"velocity --distance 5 --time inf", "add --gravity 0"},
        {"velocity --distance 5 --time inf --gravity 0 --wind-x 1", "wind"},
        {"position --time 1", "--speed and --angle, or --vx0"},
        {"position --speed 5 --time 1", "needs --angle"},
        {"position --speed 5 --angle 5 --vx0 1", "given twice"},
        {"position --vx0 1 --time 1 --step 2", "time and step"},
        {"position --vx0 1 --time 1 --distance 2", "keep one"},
        {"position --vx0 1 --time inf", "must be finite"},
        {"intercept --speed 5 --target-x 1 --target-ax 1 --target-drag 1", "drop --target-ax"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run("dragbench solve %s --drag 1", cases[i][0]), cases[i][1]);
    assert_refused(run("dragbench worst --problem position --vary time=0:1 --vary step=0:9"),
                   "time and step");
}

static double x_after(const char *first, const char *rest) {
    return csv_number(output_of("dragbench solve %s --drag 1 --speed 20 --angle 30 --format csv | "
                                "dragbench solve position --input - %s --format csv",
                                first, rest),
                      0, "x");
}

static void a_files_time_fixes_the_moment_unless_an_option_does(void **) {
    const char *shot = "--drag 1 --speed 20 --angle 30 --format csv";
    double landed = csv_number(output_of("dragbench solve range %s", shot), 0, "distance");
    assert_relative(x_after("range", ""), landed, 1e-14);
    double stepped = csv_number(output_of("dragbench solve position --step 7 %s", shot), 0, "x");
    assert_within(x_after("range", "--step 7"), stepped, 0);
    assert_within(x_after("position --step 7", ""), stepped, 0);
    output_of("dragbench solve range %s | dragbench solve velocity --input -", shot);
}

static void a_shot_far_from_the_origin_drifts_more(void **) {
    const char *fire = "dragbench sweep --problem %s --model physx --landing chord --fire-in physx "
                       "--solver stable --points 32 --format csv --origin %s";
    for (const char *const *posed = (const char *[]){"range", "speed", nullptr}; *posed; posed++) {
        double near = csv_number(output_of(fire, *posed, "0"), 0, "median_miss");
        double far = csv_number(output_of(fire, *posed, "1e4"), 0, "median_miss");
        assert_true(far > 4 * near && far < 0.1);
    }
    assert_refused(run("dragbench sweep --origin 5"), "add --fire-in");
    assert_refused(run("dragbench sweep --slope 5 --fire-in physx"), "level ground");
}

static int check_landing_on_step(int step, double error) {
    return run("dragbench check --problem range --landing step --model unity --gravity 10 --drag 0 "
               "--speed 4 --angle 30 --max-scaled 4 --command 'echo distance,time; echo "
               "%.17g,%.17g'",
               step * 0.08 * sqrt(0.75) + error, step * 0.02)
        .exit_code;
}

/* Step 19 is on the plane to within a rounding. */
static void either_step_is_right_at_a_tie(void **) {
    for (int step = 18; step <= 21; step++) {
        assert_int_equal(check_landing_on_step(step, 0), step == 19 || step == 20 ? 0 : 1);
        assert_int_equal(check_landing_on_step(step, 1e-13), 1);
    }
}

static void any_step_is_right_that_rounding_spans(void **) {
    const char *swept =
        output_of("dragbench sweep --problem range --solver stable --landing step --model physx "
                  "--no-sleep --max-speed inf --dt 1e-4 --gravity 0.01 --vary drag=1:1000:log "
                  "--vary height=1e5:1e6:log --points 2000 --format csv");
    assert_within(csv_number(swept, 0, "max_scaled"), 2, 2);
}

static void columns_have_the_models_units(void **) {
    const char *sweep = "dragbench sweep --problem range --solver stable --points 2 --model %s";
    assert_contains(output_of(sweep, "unreal"), "max_miss (cm)");
    assert_contains(output_of(sweep, "unreal --per-point"), "speed (cm/s)");
    assert_contains(output_of(sweep, "unreal,physx"), "max_miss  at drag (1/s)");
    assert_refused(run("printf 'model,drag,speed,angle\\nphysx,1,9,9\\nunreal,1,9,9\\n' | "
                       "dragbench sweep --input - --per-point"),
                   "other units");
}

static void no_two_inputs_share_a_random_stream(void **) {
    uint64_t taken = (uint64_t)31 << SEARCH_STREAMS;
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        assert_false(taken >> inputs[id].stream & 1);
        taken |= (uint64_t)1 << inputs[id].stream;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_serves_every_problem),
        cmocka_unit_test(a_program_serves_every_problem),
        cmocka_unit_test(with_no_problem_named_the_first_three_run),
        cmocka_unit_test(objections_say_what_to_drop_or_add),
        cmocka_unit_test(a_files_time_fixes_the_moment_unless_an_option_does),
        cmocka_unit_test(a_shot_far_from_the_origin_drifts_more),
        cmocka_unit_test(either_step_is_right_at_a_tie),
        cmocka_unit_test(any_step_is_right_that_rounding_spans),
        cmocka_unit_test(columns_have_the_models_units),
        cmocka_unit_test(no_two_inputs_share_a_random_stream),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
