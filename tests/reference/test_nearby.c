/* Condition numbers, neighbours and misses, for every problem. */
#include "tests/support/testing.h"

#include <float.h>

#include "reference/driver/question.h"
#include "tests/reference/questions.h"

static reference *truth;

static double exact_change(const reference_result *from, const reference_result *to) {
    double change =
        to->value - from->value + (to->remainder * to->ulp - from->remainder * from->ulp);
    return from->wraps ? remainder(change, 2 * M_PI) : change;
}

/* The length of the vector that `result` is a part of, if each result stood for its `value`. */
static double length_with(const problem_form *form, int result, const double *value) {
    double length = 0;
    for (int i = 0; i < form->result_count; i++)
        if (i == result ||
            (form->result[i].vector && form->result[i].vector == form->result[result].vector))
            length = hypot(length, value[i]);
    return length;
}

static void conditions_match_finite_differences(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    int compared = 0;
    for (int i = 0; i < 700; i++) {
        reference_question question =
            draw_question(dice, (drag_problem)(i % DRAG_PROBLEM_COUNT), any_number);
        const problem_form *form = form_of(question.problem);
        reference_answer exact = reference_solve(truth, &question);
        if (reference_nearby(truth, &question)->count > 0)
            continue;
        movables inputs = question_movables(&question);
        double sums[REFERENCE_MAX_RESULTS] = {}, of[REFERENCE_MAX_RESULTS];
        for (int j = 0; j < inputs.count; j++) {
            reference_question near = question;
            double move = question_move(&near, inputs.place[j], -64);
            reference_answer moved = reference_solve(truth, &near);
            for (int k = 0; k < form->result_count; k++)
                of[k] = exact_change(&exact.result[k], &moved.result[k]) / move;
            for (int k = 0; k < form->result_count; k++)
                sums[k] += length_with(form, k, of);
        }
        for (int k = 0; k < form->result_count; k++)
            of[k] = exact.result[k].value;
        for (int k = 0; k < form->result_count; k++) {
            bool is_direction =
                question.problem == DRAG_VELOCITY && (k == V_ELEVATION || k == V_HEADING);
            double size = fmax(length_with(form, k, of), is_direction);
            if (isnan(of[k]) || size == 0 || sums[k] > 1e9 * size)
                continue;
            assert_relative(exact.result[k].condition, fmax(1, sums[k] / size), 1e-3);
            assert_within(exact.result[k].ulp / size, 0.75 * DBL_EPSILON, 0.251 * DBL_EPSILON);
            compared++;
        }
    }
    assert_true(compared > 2000);
}

/* An ulp of any input moves a double root by about its square root. */
static void a_double_root_has_a_finite_condition(void **) {
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_ANGLE, DRAG_F64, {0, 10, 10}};
    assert_within(log10(reference_solve(truth, &question).result[0].condition), 8.5, 0.5);
}

static unsigned statuses_of_neighbours(const reference_question *question) {
    unsigned seen = 1U << reference_solve(truth, question).status[0];
    const reference_neighbours *near = reference_nearby(truth, question);
    for (int i = 0; i < near->count; i++)
        seen |= 1U << near->at[i].answer.status[0];
    return seen;
}

static unsigned statuses_of_all_corners(const reference_question *question) {
    movables inputs = question_movables(question);
    unsigned seen = 0;
    for (unsigned corner = 0; corner < 1U << inputs.count; corner++) {
        reference_question near = *question;
        for (int i = 0; i < inputs.count; i++)
            question_move(&near, inputs.place[i], corner >> i & 1 ? 4 : -4);
        seen |= 1U << reference_solve(truth, &near).status[0];
    }
    return seen;
}

/* The questions lie up to 40 ulps either side of the least speed, where the status changes. */
static void neighbours_find_the_statuses_that_all_corners_do(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    int at_edge[2] = {};
    for (int i = 0; i < 120; i++) {
        reference_question question = draw_question(dice, DRAG_REACH, any_number);
        double least = reference_solve(truth, &question).result[3].value;
        question.problem = DRAG_ANGLE;
        question.input[1] = question.input[2];
        question.input[2] = least * (1 + g_rand_int_range(dice, -20, 21) * DBL_EPSILON);
        unsigned expected = statuses_of_all_corners(&question);
        assert_int_equal(statuses_of_neighbours(&question), expected);
        at_edge[expected == (1 << DRAG_OK | 1 << DRAG_UNREACHABLE)]++;
    }
    assert_true(at_edge[0] > 20 && at_edge[1] > 20);
}

static void a_cap_and_overdamping_are_edges_too(void **) {
    reference_question question = {
        world_of(DRAG_JOLT, 1, 0, 0.25), DRAG_RANGE, DRAG_F64, {0, 1, 500}};
    question.settings.max_speed = 0;
    assert_int_equal(statuses_of_neighbours(&question), 1 << DRAG_OK | 1 << DRAG_SPEED_CAPPED);
    question =
        (reference_question){world_of(DRAG_JOLT, 1, 4, 0.25), DRAG_RANGE, DRAG_F32, {1, 1, 1}};
    assert_int_equal(statuses_of_neighbours(&question), 1 << DRAG_OK | 1 << DRAG_OVERDAMPED);
}

/* Step 19 ends within rounding of the plane. */
static void either_step_of_a_landing_tie_is_offered(void **) {
    reference_question question = {
        world_of(DRAG_UNITY, 10, 0, 0.02), DRAG_RANGE, DRAG_F64, {0, drag_radians(30), 4}};
    question.settings.landing = DRAG_LAND_STEP;
    double step = round(reference_solve(truth, &question).result[1].value / 0.02),
           other = 39 - step;
    assert_within(step, 19.5, 0.5);
    const reference_neighbours *near = reference_nearby(truth, &question);
    assert_int_equal(near->count, 1);
    assert_true(near->at[0].jumps);
    const reference_result *back = near->at[0].carried_back.result;
    assert_within(reference_ulp_error(&back[1], other * 0.02), 0, 0.501);
    assert_within(reference_ulp_error(&back[0], other * 0.02 * sqrt(12)), 0, 2);
    question.input[2] = 4.001;
    assert_int_equal(reference_nearby(truth, &question)->count, 0);
}

/* Fired along the slope, it is exactly on it after this model's first step. */
static void a_root_exactly_on_a_step_keeps_its_neighbours(void **) {
    reference_question question = {
        world_of(DRAG_MOVE_DAMP_GRAVITY, 6, 1, 0.25), DRAG_RANGE, DRAG_F64, {0, 0.5, 4, 0.5}};
    question.settings.landing = DRAG_LAND_CHORD;
    assert_within(reference_solve(truth, &question).result[1].value, 0, 0);
    const reference_neighbours *near = reference_nearby(truth, &question);
    assert_int_equal(near->count, 1);
    assert_relative(near->at[0].answer.result[1].value, 0.25, 1e-12);
}

static void a_result_that_can_vanish_gets_both_ends_of_its_span(void **) {
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_ANGLE, DRAG_F32, {5, 10, 10}};
    const reference_neighbours *near = reference_nearby(truth, &question);
    assert_int_equal(near->count, 2);
    assert_true(near->at[0].answer.result[0].value * near->at[1].answer.result[0].value < 0);
}

static double miss_of(const reference_question *question, int result, double value) {
    reference_answer exact = reference_solve(truth, question);
    return reference_miss(truth, question, &exact, result, value);
}

static void a_wrong_speed_misses_by_its_closest_approach(void **) {
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_SPEED, DRAG_F64, {0, M_PI_4, 10}};
    /* The range grows by twice the speed's error, and the shot comes down at 45 degrees. */
    assert_relative(miss_of(&question, 0, 10 + 1e-9), M_SQRT2 * 1e-9, 1e-4);
    assert_relative(miss_of(&question, 0, 10.01), M_SQRT2 * 0.01, 1e-2);
    assert_relative(miss_of(&question, 0, 1e6), 10 / M_SQRT2, 1e-4);
    assert_relative(miss_of(&question, 0, 0), 10, 1e-6);
}

/* Straight up for 1 s to a height of 5, and down again. */
static void a_wrong_time_misses_by_the_distance_flown(void **) {
    reference_question question = {
        world_of(DRAG_CONTINUOUS, 10, 0, 1), DRAG_RANGE, DRAG_F64, {0, M_PI_2, 10}};
    assert_relative(miss_of(&question, 1, 2 + 1e-9), 1e-8, 1e-4);
    assert_relative(miss_of(&question, 1, 0), 10, 1e-2);
    assert_relative(miss_of(&question, 1, 3), 15, 1e-2);
    assert_relative(miss_of(&question, 1, -1), 20, 1e-2);
}

static void the_other_arc_is_a_miss(void **) {
    reference_question question = {
        world_of(DRAG_GODOT, 10, 0.1, 0.02), DRAG_ANGLE, DRAG_F64, {0, 50, 30}};
    reference_answer arcs = reference_solve(truth, &question);
    for (int i = 0; i < 4; i++) {
        assert_within(miss_of(&question, i, arcs.result[i].value), 0, 1e-13);
        assert_true(miss_of(&question, i, arcs.result[i ^ 2].value) > 10);
    }
}

/* The two are reckoned apart below and above a relative error of 1e-4. */
static void every_result_misses_in_proportion_to_a_small_error(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    int compared = 0;
    for (int i = 0; i < 700; i++) {
        reference_question question =
            draw_question(dice, (drag_problem)(i % DRAG_PROBLEM_COUNT), any_number);
        question.settings.landing = DRAG_LAND_CURVE;
        reference_answer exact = reference_solve(truth, &question);
        for (int k = 0; k < REFERENCE_MAX_RESULTS; k++) {
            double value = exact.result[k].value,
                   small = reference_miss(truth, &question, &exact, k, value * (1 + 1e-8));
            bool is_still =
                question.problem == DRAG_POSITION && (k == P_MOMENT || k == P_APEX_TIME);
            if (!(fabs(value) > 1e-3 && exact.result[k].condition < 10) ||
                (is_still && small < 1e-9))
                continue;
            assert_true(small > 0);
            assert_relative(reference_miss(truth, &question, &exact, k, value * (1 + 2e-4)),
                            2e4 * small, 0.05);
            compared++;
        }
    }
    assert_true(compared > 1500);
}

static void a_wrong_launch_misses_by_where_the_shot_then_is(void **) {
    reference_question question =
        blank_question(DRAG_VELOCITY, world_of(DRAG_CONTINUOUS, 10, 0, 1));
    question.input[V_DISTANCE] = -8; /* it leaves at (-4, 10, 0) */
    question.input[V_TIME] = 2;
    assert_relative(miss_of(&question, V_VZ, 1), 2, 1e-12);
    assert_relative(miss_of(&question, V_HEADING, -M_PI + 0.001), 0.008, 1e-9);
    question = blank_question(DRAG_INTERCEPT, world_of(DRAG_CONTINUOUS, 0, 0, 1));
    question.input[0] = 5;
    question.input[I_ENCOUNTER + TARGET] = 100;
    question.input[I_BARREL] = 10;
    assert_relative(miss_of(&question, I_AIM + 1, 0.01), 1, 1e-12);
    assert_relative(miss_of(&question, I_VELOCITY + 1, 0.01), 0.18, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_match_finite_differences),
        cmocka_unit_test(a_double_root_has_a_finite_condition),
        cmocka_unit_test(neighbours_find_the_statuses_that_all_corners_do),
        cmocka_unit_test(a_cap_and_overdamping_are_edges_too),
        cmocka_unit_test(either_step_of_a_landing_tie_is_offered),
        cmocka_unit_test(a_root_exactly_on_a_step_keeps_its_neighbours),
        cmocka_unit_test(a_result_that_can_vanish_gets_both_ends_of_its_span),
        cmocka_unit_test(a_wrong_speed_misses_by_its_closest_approach),
        cmocka_unit_test(a_wrong_time_misses_by_the_distance_flown),
        cmocka_unit_test(the_other_arc_is_a_miss),
        cmocka_unit_test(every_result_misses_in_proportion_to_a_small_error),
        cmocka_unit_test(a_wrong_launch_misses_by_where_the_shot_then_is),
    };
    truth = reference_new();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    reference_free(truth);
    return failures;
}
