#include "tests/support/testing.h"

#include <float.h>

#include "tests/reference/sampling.h"

static reference *truth;

static reference_answer solve(drag_problem problem, drag_settings settings, double height,
                              double second, double third) {
    return reference_solve(
        truth, &(reference_question){settings, problem, DRAG_F64, {height, second, third}});
}

static reference_question wide_question(GRand *dice, double size) {
    reference_question question =
        short_flight(dice, (drag_problem)g_rand_int_range(dice, 0, SCORED_PROBLEMS));
    question.settings = world_by_rate(
        (drag_model)g_rand_int_range(dice, 0, DRAG_MODEL_COUNT), log_uniform(dice, 1 / size, size),
        log_uniform(dice, 1 / size / size, size), log_uniform(dice, 1 / size, 1));
    question.input[0] *= log_uniform(dice, 1 / size, size);
    question.input[2] = log_uniform(dice, 1 / size, size);
    return question;
}

/* Sixty digits take four times the first level's precision, and none of its fixed-point series. */
static void it_agrees_with_itself_at_a_higher_precision(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int compared = 0;
    for (int i = 0; i < 1500; i++) {
        reference_question question = wide_question(dice, i % 5 ? 1e6 : 1e100);
        question.precision = i % 2 ? DRAG_F32 : DRAG_F64;
        reference_answer exact = reference_solve(truth, &question);
        assert_int_not_equal(exact.status[0], DRAG_FAILED);
        for (int j = 0; j < DRAG_MAX_RESULTS; j++) {
            if (exact.status[j / 2] != DRAG_OK)
                continue;
            g_autofree char *digits = reference_digits(truth, &question, j, 60, false);
            assert_within(exact.result[j].value,
                          i % 2 ? (double)strtof(digits, nullptr) : strtod(digits, nullptr), 0);
            compared++;
        }
    }
    assert_true(compared > 1000);
}

static void assert_tie(const reference_result *result, double expected) {
    assert_within(result->value, expected, 0);
    assert_within(fabs(result->remainder), 0.5, 1e-9);
}

static void exact_ties_go_to_even(void **state) {
    (void)state;
    const double odd = 1 + DBL_EPSILON;
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 2, 0, 1), 9, 0, odd).result, 3 * odd);
    /* The time is 5/3, which no precision holds. */
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 18, 0, 1), 25, 0, 0x3p51 + 3).result,
               5 * (0x1p51 + 1));
    /* This model's first step is level, so the curve meets the plane exactly there. */
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_MOVE_DAMP_GRAVITY, 9.81, 0.5, odd), 0, 0, 3).result,
               3 * odd);
}

/* Both results are within exp(-1e11) of the same tie. */
static void a_long_fall_rounds_to_its_own_side_of_a_tie(void **state) {
    (void)state;
    const double odd = 1 + DBL_EPSILON, above = 3 * odd, below = nextafter(above, 0);
    assert_tie(solve(DRAG_SPEED, world_of(DRAG_CONTINUOUS, 9.81, 3, 1), 1e12, 0, odd).result,
               above);
    assert_tie(solve(DRAG_RANGE, world_of(DRAG_PHYSX, 9.81, 1, 0.25), 1e12, 0, 4 * odd).result,
               below);
}

static void a_step_exactly_on_the_plane_has_landed(void **state) {
    (void)state;
    drag_settings thirds = world_of(DRAG_BOX2D2, 9, 2, 1); /* it falls 3 m, and then 4 m */
    thirds.landing = DRAG_LAND_STEP;
    assert_within(solve(DRAG_RANGE, thirds, 7, 0, 1).result[1].value, 2, 0);
    assert_within(solve(DRAG_RANGE, thirds, nextafter(7, 8), 0, 1).result[1].value, 3, 0);
}

static void arcs_merge_at_the_greatest_range(void **state) {
    (void)state;
    drag_settings vacuum = world_of(DRAG_CONTINUOUS, 10, 0, 1);
    reference_answer merged = solve(DRAG_ANGLE, vacuum, 0, 10, 10);
    assert_within(merged.result[0].value, M_PI_4, 0);
    assert_within(merged.result[2].value, M_PI_4, 0);
    assert_true(merged.result[0].condition > 1e15);
    assert_int_equal(solve(DRAG_ANGLE, vacuum, 0, nextafter(10, 11), 10).status[1],
                     DRAG_UNREACHABLE);
    reference_answer apart = solve(DRAG_ANGLE, vacuum, 0, nextafter(10, 0), 10);
    assert_relative(apart.result[2].value - apart.result[0].value, sqrt(2 * 0x1p-49 / 10), 1e-6);
    assert_within(solve(DRAG_ANGLE, vacuum, 5, 10, 10).result[0].value, 0, 0);
}

/* Without drag this model's curve is y = (vy + 1/2)*t - t^2/2, which gives four hits here. */
static void the_outer_two_of_four_hits_are_given(void **state) {
    (void)state;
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

static void statuses_name_what_is_wrong(void **state) {
    (void)state;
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
                     DRAG_OK);
    assert_int_equal(solve(DRAG_RANGE, world_of(DRAG_CONTINUOUS, 1, 0, 1), 0, 1, 1e200).status[0],
                     DRAG_OUT_OF_RANGE);
    air.landing = DRAG_LAND_CHORD;
    assert_int_equal(solve(DRAG_RANGE, air, 1, 1, 1).status[0], DRAG_INVALID);
}

/* The body ends within exp(-1e5) of a terminal speed that equals the cap. */
static void the_precision_cap_is_reported(void **state) {
    (void)state;
    drag_settings at_cap = world_of(DRAG_BOX2D2, 1, 0.5, 1);
    at_cap.max_speed = 2;
    assert_int_equal(solve(DRAG_RANGE, at_cap, 1e6, 0, 0).status[0], DRAG_FAILED);
}

static void conditions_match_finite_differences(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 600; i++) {
        reference_question question = short_flight(dice, (drag_problem)(i % SCORED_PROBLEMS));
        question.settings.landing = (drag_landing)g_rand_int_range(dice, 0, DRAG_LANDING_COUNT);
        reference_answer exact = reference_solve(truth, &question);
        double *inputs[] = {&question.settings.gravity, &question.settings.drag,
                            &question.settings.dt,      question.input,
                            question.input + 1,         question.input + 2};
        double sums[DRAG_MAX_RESULTS] = {0};
        for (size_t j = 0; j < G_N_ELEMENTS(inputs); j++) {
            double kept = *inputs[j];
            *inputs[j] *= 1 + 1e-10;
            reference_answer moved = reference_solve(truth, &question);
            *inputs[j] = kept;
            for (int k = 0; k < DRAG_MAX_RESULTS; k++)
                sums[k] += fabs(moved.result[k].value / exact.result[k].value - 1) / 1e-10;
        }
        for (int k = 0; k < DRAG_MAX_RESULTS; k++)
            if (exact.status[k / 2] == DRAG_OK)
                assert_relative(exact.result[k].condition, fmax(1, sums[k]), 1e-3);
    }
}

static void a_miss_is_the_closest_approach(void **state) {
    (void)state;
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_SPEED, DRAG_F64, {0, M_PI_4, 10}};
    reference_answer exact = reference_solve(truth, &question);
    /* The range grows by twice the speed's error, and the shot comes down at 45 degrees. */
    assert_relative(reference_miss(truth, &question, &exact, 0, 10 + 1e-9), M_SQRT2 * 1e-9, 1e-4);
    assert_relative(reference_miss(truth, &question, &exact, 0, 10.01), M_SQRT2 * 0.01, 1e-2);
    assert_relative(reference_miss(truth, &question, &exact, 0, 1e6), 10 / M_SQRT2, 1e-4);
    assert_relative(reference_miss(truth, &question, &exact, 0, 0), 10, 1e-6);
}

static void nearby_inputs_can_change_the_status(void **state) {
    (void)state;
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_ANGLE, DRAG_F32, {0, 10, 10}};
    assert_int_equal(reference_nearby(truth, &question).statuses[1],
                     1 << DRAG_OK | 1 << DRAG_UNREACHABLE);
    question.input[0] = 5;
    reference_span level = reference_nearby(truth, &question);
    assert_int_equal(level.statuses[0], 1 << DRAG_OK);
    assert_true(level.vanishes[0] && !level.vanishes[2]);
    question = (reference_question){
        {DRAG_JOLT, .gravity = 1, .dt = 1}, DRAG_SPEED, DRAG_F32, {-1, (double)(float)M_PI_4, 1}};
    question.settings.max_speed = 1e6;
    assert_true(reference_nearby(truth, &question).statuses[0] & 1 << DRAG_SPEED_CAPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_itself_at_a_higher_precision),
        cmocka_unit_test(exact_ties_go_to_even),
        cmocka_unit_test(a_long_fall_rounds_to_its_own_side_of_a_tie),
        cmocka_unit_test(a_step_exactly_on_the_plane_has_landed),
        cmocka_unit_test(arcs_merge_at_the_greatest_range),
        cmocka_unit_test(the_outer_two_of_four_hits_are_given),
        cmocka_unit_test(statuses_name_what_is_wrong),
        cmocka_unit_test(the_precision_cap_is_reported),
        cmocka_unit_test(conditions_match_finite_differences),
        cmocka_unit_test(a_miss_is_the_closest_approach),
        cmocka_unit_test(nearby_inputs_can_change_the_status),
    };
    truth = reference_new();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    reference_free(truth);
    return failures;
}
