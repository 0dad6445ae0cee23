/* Each engine as its users describe it. The values come from literal loops, or from the engines. */
#include "tests/support/testing.h"

static const char *solved(const char *words) {
    return output_of("dragbench solve %s --format csv", words);
}

static double number(const char *words, const char *result) {
    return csv_number(solved(words), 0, result);
}

static void assert_status(const char *words, const char *status) {
    assert_string_equal(csv_cell(run("dragbench solve %s --format csv", words).out, 0, "status"),
                        status);
}

static void engines_bring_their_own_defaults(void **) {
    assert_within(
        number("range --model bullet --drag 0 --speed 40 --angle 45 --landing step", "distance"),
        159.8, 0.05);
    assert_status("range --model unity-2d --drag 0 --speed 150 --angle 45", "ok");
    assert_status("range --model box2d2 --drag 0 --speed 150 --angle 45", "speed-capped");
    assert_relative(number("range --model godot4 --drag 0.2 --speed 30 --angle 45", "distance"),
                    number("range --model godot --drag 0.3 --speed 30 --angle 45", "distance"),
                    1e-14);
    assert_within(
        number("range --model mujoco --drag 2 --mass 4 --speed 30 --angle 45", "distance"),
        number("range --model mujoco --drag 0.5 --speed 30 --angle 45", "distance"), 0);
    assert_within(number("position --model phaser --drag 0 --vx0 400 --time 2", "x"), 800, 1e-12);
}

static void slow_bodies_sleep(void **) {
    const struct {
        const char *world;
        double asleep, awake;
    } slides[] = {{"bullet --drag 0.1", 41.274, 47.414},
                  {"bullet --drag 0.5", 6.886, 7.172},
                  {"rapier --drag 0.1", 49.129, 50.083},
                  {"rapier --drag 0.5", 9.927, 10.083}};
    for (size_t i = 0; i < G_N_ELEMENTS(slides); i++) {
        const char *slide =
            "dragbench solve position --gravity 0 --vx0 5 --format csv --model %s %s";
        assert_relative(csv_number(output_of(slide, slides[i].world, ""), 0, "rest_x"),
                        slides[i].asleep, 1e-3);
        assert_relative(csv_number(output_of(slide, slides[i].world, "--no-sleep"), 0, "rest_x"),
                        slides[i].awake, 1e-4);
    }
    assert_status("range --model bullet --gravity 0.3 --drag 0.5 --speed 3 --angle 60", "asleep");
    assert_status("range --model bullet --gravity 0.3 --drag 0.5 --speed 3 --angle 60 --no-sleep",
                  "ok");
}

static void a_step_that_stops_the_body_is_overdamped(void **) {
    for (const char *const *by = (const char *[]){"stable", "reference", nullptr}; *by; by++) {
        const char *out =
            run("for p in f32 f64; do for w in 'unity --drag 50' 'jolt --drag 60' "
                "'unity --drag 50 --dt 0.019999999552965164' 'godot4 --drag 59.9' 'chipmunk --drag "
                "0'; do "
                "dragbench solve speed --gravity 9.81 --distance 5 --angle 45 --height 1 --solver "
                "%s "
                "--precision $p --model $w --format csv; done; done | grep -c overdamped",
                *by)
                .out;
        assert_string_equal(out, "10\n");
    }
}

static void substeps_cost_no_accuracy(void **) {
    assert_relative(
        number("speed --landing chord --model box2d3 --no-sleep --gravity 1 --drag 100 --dt 0.2 "
               "--angle 89.99999 --max-speed inf --distance 7.2e6",
               "speed"),
        4.125296122928089e15, 1e-9);
    assert_relative(number("range --model box2d3 --no-sleep --gravity 9.81 --drag 1e30 --dt 1 "
                           "--height 0.01 --speed 20 --angle 45",
                           "distance"),
                    9.453593e-30, 1e-7);
}

static void what_has_no_meaning_is_refused(void **) {
    const char *const refusals[][2] = {{"--model pybullet --drag 0.04", "quadratic"},
                                       {"--model chipmunk --gravity 9 --drag 2", "1 for no drag"},
                                       {"--model chipmunk --drag 0.5", "gravity"},
                                       {"--model minecraft-tnt --damping subtract", "--drag"},
                                       {"--model rapier --drag 1 --move mean", "moves last"},
                                       {"--drag 1 --substeps 2", "has no steps"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++)
        for (const char *const *command =
                 (const char *[]){"solve range", "simulate", "explain", nullptr};
             *command; command++)
            assert_refused(run("dragbench %s --speed 9 --angle 9 %s", *command, refusals[i][0]),
                           refusals[i][1]);
}

static void output_is_in_the_model_s_units(void **) {
    const char *shot = "--model minecraft-arrow --speed 3 --angle 10";
    assert_contains(output_of("dragbench simulate %s", shot), "vx (block/tick)");
    assert_contains(output_of("dragbench explain %s", shot), "distance (block)");
    assert_contains(output_of("dragbench list models"), "keep-per-step");
}

/* The equation gets the same gravity and the matching rate, so that only the steps differ. */
static void explain_follows_the_rule(void **) {
    const char *shot = "--model minecraft-tnt --speed 1.5 --angle 30 --slope 10 --substeps 2";
    const char *out = output_of("dragbench explain %s --format csv", shot);
    double landed = csv_number(
        output_of("dragbench solve range %s --landing step --format csv", shot), 0, "distance");
    assert_relative(csv_number(out, csv_row_count(out) - 1, "distance"), landed, 1e-5);
    assert_relative(csv_number(out, 0, "distance"), landed, 0.05);
}

static void unreal_counts_its_slow_steps(void **) {
    const char *slide = "dragbench solve position --model unreal --gravity 0 --drag 1 --vx0 0.5 "
                        "--find step=0:20 --want vx=0 --format csv --dt %s";
    assert_within(csv_number(output_of(slide, "1/15"), 0, "step"), 4, 0);
    assert_within(csv_number(output_of(slide, "1/240"), 0, "step"), 4, 0);
    assert_status("range --model unreal --dt 1/15 --drag 0 --speed 196 --angle 90", "ok");
}

static void no_drag_stops_nothing_however_long_the_step(void **) {
    assert_status("position --model phaser --drag 0 --dt 1.5e7 --vx0 1 --distance 3e7", "ok");
    assert_within(number("position --model phaser --drag 0 --dt 1.5e7 --vx0 1 --step 2", "x"), 3e7,
                  0);
}

static void an_engine_in_doubles_is_run_in_doubles(void **) {
    const char *out = output_of("dragbench explain --model chipmunk --gravity 900 --drag 0.5 "
                                "--speed 600 --angle 60 --format csv");
    assert_string_equal(csv_cell(out, csv_row_count(out) - 1, "cause"), "engine's f64 drift");
    assert_within(csv_number(out, csv_row_count(out) - 1, "part"), 0, 1e-10);
    const char *fired =
        "dragbench sweep --problem range --solver stable --points 50 --landing chord "
        "--fire-in minecraft-tnt --format csv --model %s";
    assert_within(csv_number(output_of(fired, "minecraft-tnt"), 0, "max_miss"), 0, 1e-10);
    assert_refused(run(fired, "unity"), "means something else");
}

static void simulate_takes_a_velocity_and_each_row_s_rule(void **) {
    const char *out = output_of("dragbench simulate --model minecraft-tnt --y0 2 --vx0 3 --vy0 1 "
                                "--step 1 --format csv");
    assert_within(csv_number(out, 1, "y"), 2.96, 1e-15);
    assert_within(csv_number(out, 1, "vx"), 2.94, 1e-15);
    output_of("dragbench simulate --model phaser --drag 0.5 --speed 5 --angle 0 --step 3");
    assert_refused(run("dragbench simulate --drag 1 --vx0 1 --vy0 1 --speed 3"), "leave one out");
    const char *rows = "printf 'vx0,vy0,step,drag,model,move\\n%s' | dragbench simulate --input -";
    assert_contains(output_of(rows, "3,1,1,,minecraft-arrow,"), "x (block)");
    assert_refused(run(rows, "3,1,1,1,rapier,mean"), "moves last");
    assert_refused(run(rows, "3,1,1,1,unreal,\\n3,1,1,1,unity,"), "other units");
    assert_refused(run("printf 'speed,angle,drag,damping,model\\n3,38,,subtract,minecraft-arrow' | "
                       "dragbench solve range --input -"),
                   "drag is empty");
}

static void a_terminal_speed_is_given_only_where_the_cap_lets_it_be(void **) {
    const struct {
        const char *world;
        bool is_capped;
    } falls[] = {{"box2d2 --substeps 2 --gravity 6 --drag 0.125 --dt 0.0625", false},
                 {"box2d2 --gravity 6 --drag 0.125 --dt 0.0625", true},
                 {"rapier --drag 0.02454", false},
                 {"rapier --drag 0.02453", true},
                 {"havok --drag 0.04906", false},
                 {"havok --drag 0.04903", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(falls); i++) {
        const char *out = output_of("dragbench solve position --vx0 0 --solver stable,reference "
                                    "--format csv --model %s",
                                    falls[i].world);
        for (size_t row = 0; row < 2; row++)
            assert_int_equal(!*csv_cell(out, row, "terminal_speed"), falls[i].is_capped);
        const char *said = run("dragbench simulate --vx0 0 --vy0 0 --step 40000 --format csv "
                               "--model %s | tail -1",
                               falls[i].world)
                               .err;
        assert_int_equal(strstr(said, "cap acted") != nullptr, falls[i].is_capped);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_bring_their_own_defaults),
        cmocka_unit_test(slow_bodies_sleep),
        cmocka_unit_test(a_step_that_stops_the_body_is_overdamped),
        cmocka_unit_test(substeps_cost_no_accuracy),
        cmocka_unit_test(what_has_no_meaning_is_refused),
        cmocka_unit_test(output_is_in_the_model_s_units),
        cmocka_unit_test(unreal_counts_its_slow_steps),
        cmocka_unit_test(no_drag_stops_nothing_however_long_the_step),
        cmocka_unit_test(an_engine_in_doubles_is_run_in_doubles),
        cmocka_unit_test(simulate_takes_a_velocity_and_each_row_s_rule),
        cmocka_unit_test(a_terminal_speed_is_given_only_where_the_cap_lets_it_be),
        cmocka_unit_test(explain_follows_the_rule)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
