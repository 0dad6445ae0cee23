#include "tests/support/testing.h"

#include <float.h>

#include "tests/reference/questions.h"

static reference *truth;

static reference_answer solve(drag_problem problem, drag_settings settings, double height,
                              double second, double third) {
    return reference_solve(
        truth, &(reference_question){settings, problem, DRAG_F64, {height, second, third}});
}

static double wide_number(GRand *dice, double size) {
    return size * log_uniform(dice, 1e-6, 1e6);
}

/* The problems with no root to isolate stay quick even so. */
static double huge_number(GRand *dice, double size) {
    return size * log_uniform(dice, 1e-100, 1e100);
}

/* Sixty digits take four times the first level's precision, and none of its integer arithmetic. */
static void it_agrees_with_itself_at_a_higher_precision(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int compared = 0;
    for (int i = 0; i < 1400; i++) {
        drag_problem problem = (drag_problem)(i % DRAG_PROBLEM_COUNT);
        bool is_huge = problem <= DRAG_ANGLE && i % 5 == 0;
        reference_question question =
            draw_question(dice, problem, is_huge ? huge_number : wide_number);
        question.precision = i % 2 ? DRAG_F32 : DRAG_F64;
        reference_answer exact = reference_solve(truth, &question);
        assert_int_not_equal(exact.status[0], DRAG_FAILED);
        for (int j = 0; j < REFERENCE_MAX_RESULTS && !exact.by_rule; j++) {
            if (isnan(exact.result[j].value) || exact.result[j].value == 0)
                continue;
            g_autofree char *digits = reference_digits(truth, &question, j, 60, false);
            assert_non_null(digits);
            double rounded = i % 2 ? (double)strtof(digits, nullptr) : strtod(digits, nullptr);
            assert_within(exact.result[j].value, rounded, 0);
            compared++;
        }
    }
    assert_true(compared > 2000);
}

static void arcs_merge_at_the_greatest_range(void **) {
    drag_settings vacuum = world_of(DRAG_CONTINUOUS, 10, 0, 1);
    reference_answer merged = solve(DRAG_ANGLE, vacuum, 0, 10, 10);
    assert_within(merged.result[0].value, M_PI_4, 0);
    assert_within(merged.result[2].value, M_PI_4, 0);
    assert_int_equal(solve(DRAG_ANGLE, vacuum, 0, nextafter(10, 11), 10).status[1],
                     DRAG_UNREACHABLE);
    reference_answer apart = solve(DRAG_ANGLE, vacuum, 0, nextafter(10, 0), 10);
    assert_relative(apart.result[2].value - apart.result[0].value, sqrt(2 * 0x1p-49 / 10), 1e-6);
    assert_within(solve(DRAG_ANGLE, vacuum, 5, 10, 10).result[0].value, 0, 0);
}

/* Without drag this model's curve is y = (vy + 1/2)*t - t^2/2, which gives four hits here. */
static void the_outer_two_of_four_hits_are_given(void **) {
    const double height = -0.01, distance = 0.001, speed = 0.1;
    reference_answer exact =
        solve(DRAG_ANGLE, world_of(DRAG_MOVE_DAMP_GRAVITY, 1, 0, 1), height, distance, speed);
    double first = (double)NAN, last = first;
    int crossings = 0;
    for (int tick = 1; tick < 200000; tick++) {
        double time = tick * 1e-5;
        bool inside = hypot(distance, time * (time - 1) / 2 - height) < speed * time;
        if (inside != (crossings % 2))
            *(crossings++ ? &last : &first) = time;
    }
    assert_int_equal(crossings, 4);
    assert_within(exact.result[1].value, first, 1e-5);
    assert_within(exact.result[3].value, last, 1e-5);
}

static void statuses_name_what_is_wrong(void **) {
    drag_settings air = world_of(DRAG_CONTINUOUS, 9.81, 0.1, 1);
    assert_int_equal(solve(DRAG_RANGE, air, -1.5, 5 * M_PI / 180, 5).status[0], DRAG_UNREACHABLE);
    assert_int_equal(solve(DRAG_SPEED, air, 0, 0, 5).status[0], DRAG_UNREACHABLE);
    assert_int_equal(solve(DRAG_ANGLE, world_of(DRAG_GODOT, 1, 0.5, 1), 1e9, 5, 5).status[0],
                     DRAG_UNREACHABLE);
    assert_int_equal(solve(DRAG_RANGE, air, 0, (double)(float)M_PI_2, 5).status[0], DRAG_INVALID);
    assert_int_equal(solve(DRAG_RANGE, air, (double)NAN, 1, 5).status[0], DRAG_INVALID);
    assert_int_equal(solve(DRAG_SPEED, air, 1, 1, 0).status[0], DRAG_INVALID);
    assert_int_equal(solve(DRAG_RANGE, world_of(DRAG_PHYSX, 0, 1, 0.5), 1, 1, 1).status[0],
                     DRAG_INVALID);
    assert_int_equal(solve(DRAG_RANGE, world_of(DRAG_PHYSX, 1, 2, 0.5), 1, 1, 1).status[0],
                     DRAG_OVERDAMPED);
    assert_int_equal(solve(DRAG_RANGE, world_of(DRAG_PHYSX, 1, 60, 1.0 / 60), 1, 1, 1).status[0],
                     DRAG_OVERDAMPED);
    assert_int_equal(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 1, 0, 1), 0, 1, 1e200).status[0],
                     DRAG_OUT_OF_RANGE);
    air.landing = DRAG_LAND_CHORD;
    assert_int_equal(solve(DRAG_RANGE, air, 1, 1, 1).status[0], DRAG_INVALID);
}

static void inputs_that_leave_a_shot_open_or_contradict_are_invalid(void **) {
    drag_settings air = world_of(DRAG_GODOT, 9.81, 0.1, 0.02);
    reference_question question = blank_question(DRAG_VELOCITY, air);
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_INVALID);
    question.input[V_TIME] = 1;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_OK);
    question.input[V_ENCOUNTER + TARGET_DRAG] = 50;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_OVERDAMPED);
    question.input[V_ENCOUNTER + TARGET_A] = 1;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_INVALID);
    question = blank_question(DRAG_POSITION, air);
    question.input[P_STEP] = 1.5;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_INVALID);
    reference_answer half = solve(DRAG_REACH, air, 0, (double)NAN, 10);
    assert_int_equal(half.status[0], REFERENCE_NOT_ASKED);
    assert_int_equal(half.status[1], DRAG_OK);
}

/* The apex of this flight is beyond a float, and its state after a second is not. */
static void an_overflow_takes_only_the_results_that_go_with_it(void **) {
    reference_question question = blank_question(DRAG_POSITION, world_of(DRAG_CONTINUOUS, 1, 0, 1));
    question.precision = DRAG_F32;
    question.input[P_V0 + 1] = 0x1p100;
    assert_int_equal(reference_solve(truth, &question).status[0], DRAG_OUT_OF_RANGE);
    question.input[P_TIME] = 1;
    reference_answer exact = reference_solve(truth, &question);
    assert_within(exact.result[P_Y].value, 0x1p100, 0);
    assert_true(isnan(exact.result[P_APEX_TIME].value));
}

static void a_curve_comes_with_its_derivatives(void **) {
    drag_settings settings = world_of(DRAG_GODOT, 10, 2, 0.25);
    reference_curve made = reference_curve_of(truth, &settings);
    assert_relative(made.of.lambda, 4 * M_LN2, 1e-15);
    assert_relative(made.change[0].fall, made.of.fall, 1e-12);
    assert_relative(made.change[1].lambda, 4, 1e-12);
    assert_relative(made.change[2].lambda, 4 - 4 * M_LN2, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_itself_at_a_higher_precision),
        cmocka_unit_test(arcs_merge_at_the_greatest_range),
        cmocka_unit_test(the_outer_two_of_four_hits_are_given),
        cmocka_unit_test(statuses_name_what_is_wrong),
        cmocka_unit_test(inputs_that_leave_a_shot_open_or_contradict_are_invalid),
        cmocka_unit_test(an_overflow_takes_only_the_results_that_go_with_it),
        cmocka_unit_test(a_curve_comes_with_its_derivatives),
    };
    truth = reference_new();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    reference_free(truth);
    return failures;
}
