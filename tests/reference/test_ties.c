/* Answers on a tie or just beside one, and searches for ordinary questions left undecided. */
#include "tests/support/testing.h"

#include <float.h>

#include "tests/reference/questions.h"

static reference *truth;

static reference_answer solve(drag_problem problem, drag_settings settings, double height,
                              double second, double third) {
    return reference_solve(
        truth, &(reference_question){settings, problem, DRAG_F64, {height, second, third}});
}

/* The first result is half an ulp from `expected`, and rounds to it. */
static void assert_tie(reference_answer exact, double expected, bool by_rule) {
    assert_within(exact.result[0].value, expected, 0);
    assert_within(fabs(exact.result[0].remainder * exact.result[0].ulp),
                  (nextafter(expected, HUGE_VAL) - expected) / 2, 1e-9 * exact.result[0].ulp);
    assert_int_equal(exact.by_rule, by_rule);
}

static void exact_ties_go_to_even(void **) {
    const double odd = 1 + DBL_EPSILON;
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 2, 0, 1), 9, 0, odd), 3 * odd, false);
    /* The time is 5/3, which no precision holds. */
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 18, 0, 1), 25, 0, 0x3p51 + 3),
               5 * (0x1p51 + 1), false);
    /* This model's first step is level, so the curve meets the plane exactly there. */
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_MOVE_DAMP_GRAVITY, 9.81, 0.5, odd), 0, 0, 3),
               3 * odd, false);
}

static void a_time_on_a_step_is_that_step(void **) {
    reference_question question =
        blank_question(DRAG_POSITION, world_of(DRAG_MOVE_GRAVITY_DAMP, 9.81, 1, 0.02));
    question.input[0] = 100;
    question.input[P_ANGLE] = 0;
    question.input[P_SPEED] = 6;
    question.input[P_TIME] = 0.02;
    reference_answer exact = reference_solve(truth, &question);
    assert_tie(exact, 6 * 0.02, false);
    assert_within(exact.result[P_Y].value, 100, 0);
}

static void a_distance_adds_exactly_to_the_start(void **) {
    reference_question question =
        blank_question(DRAG_POSITION, world_of(DRAG_GODOT, 9.81, 0.1, 0.02));
    question.input[P_START] = 1;
    question.input[P_V0] = 6;
    question.input[P_DISTANCE] = 1 + 3 * DBL_EPSILON;
    assert_tie(reference_solve(truth, &question), 2 + 4 * DBL_EPSILON, false);
}

/* All are within exp(-3e5) of a tie. Rounding to even would give the first two the same value. */
static void a_long_flight_rounds_to_its_own_side_of_a_tie(void **) {
    const double odd = 1 + DBL_EPSILON, above = 3 * odd, below = nextafter(above, 0);
    assert_tie(solve(DRAG_SPEED, world_of(DRAG_CONTINUOUS, 9.81, 3, 1), 1e12, 0, odd), above,
               false);
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_PHYSX, 9.81, 1, 0.25), 1e12, 0, 4 * odd), below,
               false);
    reference_question question =
        blank_question(DRAG_VELOCITY, world_of(DRAG_CONTINUOUS, 9.81, 3, 1));
    question.input[V_TIME] = 1e5;
    question.input[V_DISTANCE] = 0.1;
    assert_tie(reference_solve(truth, &question), 0.30000000000000004, true);
    question.input[V_DISTANCE] = 1 + 3 * DBL_EPSILON; /* here the even neighbour is below */
    assert_tie(reference_solve(truth, &question), 3 + 10 * DBL_EPSILON, true);
}

static void a_step_exactly_on_the_plane_has_landed(void **) {
    drag_settings thirds = world_of(DRAG_BOX2D2, 9, 2, 1); /* it falls 3 m, and then 4 m */
    thirds.landing = DRAG_LAND_STEP;
    assert_within(solve(DRAG_RANGE, thirds, 7, 0, 1).result[1].value, 2, 0);
    assert_within(solve(DRAG_RANGE, thirds, nextafter(7, 8), 0, 1).result[1].value, 3, 0);
}

/* Both end within exp(-2e5) of the cap, one from below and one from above. */
static void a_terminal_speed_may_equal_the_cap(void **) {
    drag_settings at_cap = world_of(DRAG_BOX2D2, 1, 0.5, 1);
    at_cap.max_speed = 2;
    assert_int_equal(solve(DRAG_RANGE, at_cap, 1e6, 0, 0).status[0], DRAG_OK);
    at_cap.max_speed = nextafter(2, 0);
    assert_int_equal(solve(DRAG_RANGE, at_cap, 1e6, 0, 0).status[0], DRAG_SPEED_CAPPED);
}

static reference_question chase(drag_settings settings, double speed, const double target[6]) {
    reference_question question = blank_question(DRAG_INTERCEPT, settings);
    question.input[0] = speed;
    memcpy(question.input + I_ENCOUNTER, target, 6 * sizeof *target);
    return question;
}

/* The target is (0, -3.5*(1 - left), -9) from the falling centre of a sphere of radius
 * 10.5*(1 - left), so it is hit once, when 1 - left = 9/sqrt(98). */
static void a_target_may_fall_at_terminal_speed(void **) {
    reference_question question =
        chase(world_of(DRAG_GODOT, 1, 0.5, 0.25), 6, (double[]){0, 0, -9, 0, -2, 0});
    reference_answer exact = reference_solve(truth, &question);
    double time = 0.25 * log(1 - 9 / sqrt(98)) / log(0.875);
    assert_relative(exact.result[I_TIME].value, time, 1e-14);
    assert_relative(exact.result[I_LOB].value, time, 1e-14);
    assert_false(exact.by_rule);
}

static void a_hit_may_be_straight_up(void **) {
    reference_question question =
        chase(world_of(DRAG_BOX2D2, 10, 0.5, 1.0 / 60), 10, (double[]){0, 20, 0, 0, -20, 0});
    reference_answer exact = reference_solve(truth, &question);
    assert_within(exact.result[I_TIME].value, 0.8143044186851216, 0);
    assert_within(exact.result[I_AIM + 1].value, 1, 0);
}

/* The square of the gap less that of the reach is 25*(t - 1)^2. */
static void a_shot_may_only_touch_the_path_of_its_target(void **) {
    reference_question question =
        chase(world_of(DRAG_CONTINUOUS, 0, 0, 1), 12, (double[]){5, 0, 0, -5, 12, 0});
    reference_answer exact = reference_solve(truth, &question);
    assert_within(exact.result[I_TIME].value, 1, 0);
    assert_within(exact.result[I_LOB].value, 1, 0);
    assert_false(exact.by_rule);
    question.input[0] = nextafter(12, 0);
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_UNREACHABLE);
}

static void a_jump_may_end_at_its_apex(void **) {
    reference_question question =
        blank_question(DRAG_VELOCITY, world_of(DRAG_GODOT, 10, 0.5, 0.02));
    question.input[V_APEX] = question.input[V_ENCOUNTER + TARGET + 1] = 2;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_OK);
    question.input[V_APEX] = nextafter(2, 0);
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_UNREACHABLE);
}

/* The target has long stopped slowing by then. Gravity is along x, so a level throw has no heading.
 */
static void a_zero_at_the_end_of_a_long_flight_has_no_sign(void **) {
    reference_question question =
        blank_question(DRAG_VELOCITY, world_of(DRAG_CONTINUOUS, 2, 0.125, 0.02));
    double *met = question.input + V_ENCOUNTER;
    question.input[V_ANGLE] = 0;
    met[TARGET + 1] = met[DOWN] = 1;
    met[TARGET_GRAVITY] = 10;
    met[TARGET_DRAG] = 3;
    for (int far = 1; far <= 4; far++) {
        met[TARGET] = far * 1e6;
        reference_answer exact = reference_solve(truth, &question);
        assert_int_equal(exact.status[0], DRAG_OK);
        assert_within(exact.result[0].value, 0, 0);
        assert_within(exact.result[6].value, 0, 0);
    }
}

static double small_whole_number(GRand *dice, double size) {
    return size > 40 ? 15 * g_rand_int_range(dice, 1, 7)
                     : g_rand_int_range(dice, 1, 4) * (size > 4 ? 2 : 1);
}

static double round_number(GRand *dice, double size) {
    static const double numbers[] = {0.1, 0.2, 0.25, 0.3, 0.5, 1, 2, 3, 5, 10, 20, 50, 100};
    return size > 40 ? small_whole_number(dice, size)
                     : numbers[g_rand_int_range(dice, 0, G_N_ELEMENTS(numbers))];
}

static void ordinary_questions_are_all_decided(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int by_rule = 0, count = 7000;
    for (int i = 0; i < count; i++) {
        reference_question question = draw_question(dice, (drag_problem)(i % DRAG_PROBLEM_COUNT),
                                                    i % 3 ? small_whole_number : round_number);
        question.settings.max_speed = i % 2 ? 0 : small_whole_number(dice, 8);
        question.settings.no_sleep = false;
        reference_answer exact = reference_solve(truth, &question);
        assert_int_not_equal(exact.status[0], DRAG_FAILED);
        by_rule += exact.by_rule;
    }
    assert_true(by_rule < count / 100);
}

/* Every way to place and move a target by -1, 0 or 1 along x and y, from a shooter who may move at
 * just the muzzle speed. With drag the terminal speed is 1 too. */
static void intercepts_in_the_smallest_numbers_are_all_decided(void **) {
    int hits = 0;
    for (int code = 0; code < 243 * 4; code++) {
        drag_settings settings =
            world_of(code % 2 ? DRAG_GODOT : DRAG_CONTINUOUS, code / 2 % 2, code % 3 > 0, 0.25);
        reference_question question = blank_question(DRAG_INTERCEPT, settings);
        question.input[0] = 1;
        const int places[] = {TARGET, TARGET + 1, TARGET_V, TARGET_V + 1, SHOOTER_V};
        for (int i = 0, rest = code / 4; i < 5; i++, rest /= 3)
            question.input[I_ENCOUNTER + places[i]] = rest % 3 - 1;
        drag_status status = reference_solve(truth, &question).status[0];
        assert_int_not_equal(status, DRAG_FAILED);
        hits += status == DRAG_OK;
    }
    assert_true(hits > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_ties_go_to_even),
        cmocka_unit_test(a_time_on_a_step_is_that_step),
        cmocka_unit_test(a_distance_adds_exactly_to_the_start),
        cmocka_unit_test(a_long_flight_rounds_to_its_own_side_of_a_tie),
        cmocka_unit_test(a_step_exactly_on_the_plane_has_landed),
        cmocka_unit_test(a_terminal_speed_may_equal_the_cap),
        cmocka_unit_test(a_target_may_fall_at_terminal_speed),
        cmocka_unit_test(a_hit_may_be_straight_up),
        cmocka_unit_test(a_shot_may_only_touch_the_path_of_its_target),
        cmocka_unit_test(a_jump_may_end_at_its_apex),
        cmocka_unit_test(a_zero_at_the_end_of_a_long_flight_has_no_sign),
        cmocka_unit_test(intercepts_in_the_smallest_numbers_are_all_decided),
        cmocka_unit_test(ordinary_questions_are_all_decided),
    };
    truth = reference_new();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    reference_free(truth);
    return failures;
}
