/* Values that other people have published; tests/data/README.md has the sources. */
#include "tests/support/testing.h"

#include "tests/reference/questions.h"

static reference_answer solve(drag_problem problem, double gravity, double drag, double height,
                              double second, double third) {
    g_autoptr(reference) truth = reference_new();
    return reference_solve(truth, &(reference_question){world_of(DRAG_CONTINUOUS, gravity, drag, 1),
                                                        problem,
                                                        DRAG_F64,
                                                        {height, second, third}});
}

static bool keep_highest(void *context, long step, const body *now) {
    (void)step;
    *(double *)context = fmax(*(double *)context, now->y);
    return true;
}

static double apex_of_jump(drag_settings settings, double speed, long *steps) {
    launch jump = {settings, SIMULATE_F32, .start = {.vy = speed}};
    double apex = 0;
    *steps = simulator_fly(&jump, 1000, keep_highest, &apex).steps;
    return apex;
}

static void textbook_ranges_and_times(void **) {
    assert_relative(solve(DRAG_RANGE, 9.81, 0.01, 0, M_PI_4, 200).result[0].value,
                    3407.369784107551, 1e-13);
    reference_answer slides = solve(DRAG_RANGE, 32, 0.1, 0, M_PI_4, 160 * M_SQRT2);
    assert_within(slides.result[0].value, 932.4986302, 1e-6);
    assert_within(slides.result[1].value, 8.74217466, 1e-8);
    assert_within(solve(DRAG_RANGE, 9.8, 0.04, 0, M_PI_2, 49).result[1].value, 9.410949931, 1e-7);
}

static void textbook_apex(void **) {
    launch thrown = {world_of(DRAG_CONTINUOUS, 9.8, 0.04, 4.558038920), SIMULATE_F64,
                     .start = {.vy = 49}};
    body top = simulator_state(&thrown, 1);
    assert_within(top.y, 108.280465, 1e-5);
    assert_within(top.vy, 0, 1e-7);
}

static void textbook_least_speed(void **) {
    assert_int_equal(solve(DRAG_ANGLE, 32, 0.2, -7, 350, 145.336).status[0], DRAG_UNREACHABLE);
    reference_answer arcs = solve(DRAG_ANGLE, 32, 0.2, -7, 350, 145.338);
    assert_within((arcs.result[0].value + arcs.result[2].value) * 90 / M_PI, 36.882, 1e-3);
}

static void measurements_in_games(void **) {
    launch falling = {world_of(DRAG_UNITY, 1000, 50, 0.01), SIMULATE_F32, .start = {.y = 0}};
    assert_within(simulator_state(&falling, 100).vy, -10, 1e-5);
    long steps;
    assert_within(
        1.7 - apex_of_jump(world_of(DRAG_UNITY, 9.81, 0, 0.02), sqrt(2 * 9.81 * 1.7), &steps),
        0.057, 1e-3);
    assert_within(apex_of_jump(world_of(DRAG_MOVE_GRAVITY_DAMP, 0.08, 0.02, 1), 0.42, &steps),
                  1.252, 5e-4);
    assert_int_equal(steps, 12);
}

static reference_answer answer_to(reference_question question) {
    g_autoptr(reference) truth = reference_new();
    return reference_solve(truth, &question);
}

/* The values below come from literal step loops in double, to ten digits. */
static void assert_value(reference_question question, int result, double expected) {
    assert_relative(answer_to(question).result[result].value, expected, 1e-9);
}

static drag_settings by_ticks(drag_model order, double gravity, double kept) {
    drag_settings settings = world_of(order, gravity, kept, 1);
    settings.damping = DRAG_DAMPING_KEEP_PER_STEP;
    return settings;
}

static drag_settings preset(drag_model model, double gravity, double drag) {
    drag_settings settings = drag_default_settings(model);
    settings.gravity = gravity;
    settings.drag = drag;
    return settings;
}

static void questions_about_shots_in_the_plane(void **) {
    drag_settings arrow = by_ticks(DRAG_MOVE_DAMP_GRAVITY, 0.05, 0.99);
    reference_question shell = {arrow, DRAG_RANGE, DRAG_F64, {0, drag_radians(30), 4}};
    assert_value(shell, 0, 178.9396123);
    shell.settings = drag_default_settings(DRAG_MINECRAFT_ARROW);
    assert_relative(answer_to(shell).result[0].value, 178.9396123, 1e-6);
    shell.settings = by_ticks(DRAG_GRAVITY_DAMP_MOVE, 0.05, 0.99);
    shell.settings.move = DRAG_MOVE_MEAN;
    assert_value(shell, 0, 177.2363236);
    drag_settings tnt = by_ticks(DRAG_GRAVITY_MOVE_DAMP, 0.04, 0.98);
    assert_value((reference_question){tnt, DRAG_ANGLE, DRAG_F64, {0, 20, 1.5}}, 0,
                 drag_radians(13.66934269));
    drag_settings unity = preset(DRAG_UNITY, 9.81, 0.2806375270);
    assert_value((reference_question){unity, DRAG_RANGE, DRAG_F64, {0, drag_radians(40), 30}}, 0,
                 50);
}

static reference_question coasting(drag_settings settings, double speed, int moment, double at) {
    reference_question question = blank_question(DRAG_POSITION, settings);
    question.input[P_V0] = speed;
    question.input[moment] = at;
    return question;
}

static void questions_about_where_a_body_is(void **) {
    assert_value(coasting(preset(DRAG_PHASER, 0, 0.3), 400, P_TIME, 2), P_X, 299.3092216);
    assert_value(coasting(preset(DRAG_UNITY, 0, 2), 100, P_DISTANCE, 30), P_VX, 37.5);
    assert_value(coasting(preset(DRAG_BOX2D2, 0, 0.5), 10, P_TIME, 4.624331855), P_VX, 1);
    reference_question falling = blank_question(DRAG_POSITION, preset(DRAG_UNREAL, 100, 1));
    assert_value(falling, P_TERMINAL, 98.33333333);
    falling.settings.dt = 1.0 / 15;
    assert_value(falling, P_TERMINAL, 93.33333333);
    reference_question pearl =
        coasting(by_ticks(DRAG_MOVE_DAMP_GRAVITY, 0.03, 0.99), 0, P_STEP, 40);
    memcpy(pearl.input + P_START, (double[]){100, 170, -50, -30, 0.5, 12}, 6 * sizeof(double));
    assert_value(pearl, P_X, -893.0847243);
    assert_value(pearl, P_Y, 165.8598845);
    assert_value(pearl, P_Z, 347.2338897);
}

static void questions_about_how_to_throw(void **) {
    reference_question slide = blank_question(DRAG_VELOCITY, preset(DRAG_BOX2D2, 0, 2));
    slide.settings.no_sleep = true;
    slide.input[V_DISTANCE] = 5;
    slide.input[V_TIME] = (double)INFINITY;
    assert_value(slide, V_SPEED, 10);
    reference_question jump = blank_question(DRAG_VELOCITY, preset(DRAG_UNITY, 9.81, 0));
    jump.settings.landing = DRAG_LAND_STEP;
    jump.input[V_APEX] = 7;
    assert_value(jump, V_VY, 11.81743333);
    reference_question robot = blank_question(DRAG_VELOCITY, preset(DRAG_CONTINUOUS, 9.81, 0.47));
    robot.input[V_ANGLE] = drag_radians(60);
    memcpy(robot.input + V_ENCOUNTER, (double[]){4, 1.3, [SHOOTER_V] = 1, 0, 2},
           9 * sizeof(double));
    assert_value(robot, V_SPEED, 8.427276123);
    assert_value(robot, V_HEADING, drag_radians(-28.33651294));
    assert_value(robot, V_ARRIVAL, 1.084232129);
}

static void questions_about_moving_targets_and_barrels(void **) {
    const double none = (double)NAN;
    reference_question ship = {preset(DRAG_CONTINUOUS, 0, 0),
                               DRAG_INTERCEPT,
                               DRAG_F64,
                               {400, 500, [I_ENCOUNTER + TARGET_V + 2] = 20,
                                [I_ENCOUNTER + TARGET_A + 2] = 8,
                                [I_ENCOUNTER + TARGET_DRAG] = none}};
    assert_value(ship, I_TIME, 1.252450508);
    reference_question cannon = {by_ticks(DRAG_MOVE_DAMP_GRAVITY, 0.05, 0.99),
                                 DRAG_INTERCEPT,
                                 DRAG_F64,
                                 {4, 150, [I_ENCOUNTER + TARGET_DRAG] = none, [I_BARREL] = 8}};
    assert_value(cannon, I_AIM + 1, sin(drag_radians(16.83228622)));
}

/* An independent computation at 400 bits gives these, and all their digits hold. */
static void shots_that_are_hard_in_double(void **) {
    const double none = (double)NAN;
    reference_question head_on = {
        preset(DRAG_CONTINUOUS, 0.01, 0.1),
        DRAG_INTERCEPT,
        DRAG_F64,
        {3, 200, 0, 0, 0, -0.1, 0, 800, [I_ENCOUNTER + TARGET_DRAG] = none}};
    assert_within(answer_to(head_on).result[I_LOB].value, 0.25414274580816926, 0);
    reference_question fast = {preset(DRAG_CONTINUOUS, 9.81, 0),
                               DRAG_INTERCEPT,
                               DRAG_F64,
                               {100, 0.1, 0, 0, -1e5, [I_ENCOUNTER + TARGET_DRAG] = none}};
    assert_within(answer_to(fast).result[I_LOB].value, 1.0010010010010011e-6, 0);
    reference_question passing = {preset(DRAG_CONTINUOUS, 0, 0),
                                  DRAG_INTERCEPT,
                                  DRAG_F64,
                                  {2, 1000, 1, 0, -1000, [I_ENCOUNTER + TARGET_DRAG] = none}};
    assert_within(answer_to(passing).result[I_LOB + I_VELOCITY + 1].value, 0.9982669497707812, 0);
    reference_question far = {preset(DRAG_GODOT, 9.81, 2), DRAG_REACH, DRAG_F64, {0, 1e5, none}};
    assert_within(answer_to(far).result[1].value, 8.008661695887278e-4, 0);
    reference_question steep = {world_of(DRAG_BOX2D3, 1, 100, 0.2),
                                DRAG_SPEED,
                                DRAG_F64,
                                {0, drag_radians(89.99999), 7.2e6}};
    steep.settings.landing = DRAG_LAND_CHORD;
    steep.settings.no_sleep = true;
    assert_within(answer_to(steep).result[0].value, 4.125296122928089e15, 0);
}

static void shots_far_outside_any_game(void **) {
    reference_answer drop = solve(DRAG_ANGLE, 9.81, 0, 1e6, 2e-18, 1e-20);
    assert_within(drop.result[0].value, drag_radians(-63.708), 1e-5);
    assert_within(drop.result[2].value, drag_radians(63.708), 1e-5);
    assert_int_equal(solve(DRAG_ANGLE, 9.81, 0, 1e29, 1000, 1e-13).status[0], DRAG_UNREACHABLE);
    reference_question stuck = {
        world_of(DRAG_BOX2D3, 9.81, 1e30, 1), DRAG_RANGE, DRAG_F64, {0.01, M_PI_4, 20}};
    stuck.settings.no_sleep = true;
    assert_relative(answer_to(stuck).result[0].value, 9.453593e-30, 1e-7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textbook_ranges_and_times),
        cmocka_unit_test(textbook_apex),
        cmocka_unit_test(textbook_least_speed),
        cmocka_unit_test(measurements_in_games),
        cmocka_unit_test(questions_about_shots_in_the_plane),
        cmocka_unit_test(questions_about_where_a_body_is),
        cmocka_unit_test(questions_about_how_to_throw),
        cmocka_unit_test(questions_about_moving_targets_and_barrels),
        cmocka_unit_test(shots_that_are_hard_in_double),
        cmocka_unit_test(shots_far_outside_any_game),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
