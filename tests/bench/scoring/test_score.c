#include "tests/support/testing.h"

#include <math.h>

#include "bench/scoring/score.h"

/* Without drag and with g = 8, every figure below is exact. */
static point vacuum_shot(double height, double degrees, double speed) {
    point given = point_empty();
    given.input[INPUT_GRAVITY] = 8;
    given.input[INPUT_DRAG] = 0;
    given.input[INPUT_HEIGHT] = height;
    given.input[INPUT_ANGLE] = degrees;
    given.input[INPUT_SPEED] = speed;
    return given;
}

static score score_in(drag_problem posed, drag_settings rule, point given, answer scored) {
    task asked = {.problem = problems[posed], .rule = rule, .precision = DRAG_F64};
    point shot = task_shot(&asked, &given);
    g_autoptr(reference) worker = reference_new();
    truth known = truth_find(worker, &asked, &shot);
    return score_answer(&known, &scored);
}

static score score_range(drag_model model, point given, drag_status status, double distance,
                         double time) {
    return score_in(DRAG_RANGE, (drag_settings){.model = model}, given,
                    (answer){.result = {distance, time}, .status = {(uint8_t)status}});
}

static verdict judge(point given, drag_status status, double distance) {
    return score_range(DRAG_CONTINUOUS, given, status, distance, 1).verdict;
}

static void errors_are_the_largest_over_the_results(void **state) {
    (void)state;
    point flat = vacuum_shot(9, 0, 4); /* lands at 6 m after 1.5 s */
    score made = score_range(DRAG_CONTINUOUS, flat, DRAG_OK, 6 + 10 * 0x1p-50, 1.5 - 8 * 0x1p-52);
    assert_int_equal(made.verdict, VERDICT_ANSWERED);
    assert_within(made.figure[METRIC_ULP], 10, 1e-3);
    assert_within(made.figure[METRIC_CONDITION], 2, 1e-3); /* of the distance; the time's is 1 */
    assert_within(made.figure[METRIC_SCALED], 8, 1e-3);
    assert_relative(made.figure[METRIC_MISS], 8 * 0x1p-52 * hypot(4, 12), 1e-3); /* in the time */
}

static void wrong_statuses_and_numbers_that_are_not_finite_fail(void **state) {
    (void)state;
    point reachable = vacuum_shot(9, 0, 4), too_high = vacuum_shot(-1.5, 5, 5);
    assert_int_equal(judge(reachable, DRAG_OK, (double)NAN), VERDICT_FAILED);
    assert_int_equal(judge(reachable, DRAG_OK, (double)INFINITY), VERDICT_FAILED);
    assert_int_equal(judge(reachable, DRAG_UNREACHABLE, 6), VERDICT_FAILED);
    assert_int_equal(judge(reachable, DRAG_FAILED, 6), VERDICT_FAILED);
    assert_int_equal(judge(too_high, DRAG_OK, 6), VERDICT_FAILED);
    assert_int_equal(judge(too_high, DRAG_UNREACHABLE, (double)NAN), VERDICT_NO_FLIGHT);
}

static void declining_is_honest_only_outside_the_promised_domain(void **state) {
    (void)state;
    assert_int_equal(judge(vacuum_shot(9, 0, 1e7), DRAG_OUT_OF_RANGE, 0), VERDICT_FAILED);
    assert_int_equal(judge(vacuum_shot(0, 90, 1e-3), DRAG_OUT_OF_RANGE, 0), VERDICT_FAILED);
    assert_int_equal(judge(vacuum_shot(9, 0, 1.1e7), DRAG_OUT_OF_RANGE, 0), VERDICT_DECLINED);
    assert_int_equal(judge(vacuum_shot(1e-4, 0, 4), DRAG_OUT_OF_RANGE, 0), VERDICT_DECLINED);
}

static void either_status_is_right_within_four_ulps_of_the_apex(void **state) {
    (void)state;
    point grazing = vacuum_shot(-4, 90, 8), short_of_it = vacuum_shot(-4 - 1e-13, 90, 8);
    assert_int_equal(judge(grazing, DRAG_OK, 0), VERDICT_ANSWERED);
    assert_int_equal(judge(grazing, DRAG_UNREACHABLE, 0), VERDICT_NO_FLIGHT);
    assert_int_equal(judge(short_of_it, DRAG_OK, 0), VERDICT_FAILED);
}

/* Its apex is at 1 s, a rounding short of the plane. */
static void numbers_are_scored_under_an_excused_status(void **) {
    point grazing = vacuum_shot(nextafter(-4, -5), 90, 8);
    double distance = 8 * cos(M_PI_2);
    assert_within(score_range(DRAG_CONTINUOUS, grazing, DRAG_OK, distance, 1).figure[METRIC_SCALED],
                  0, 1);
    score late = score_range(DRAG_CONTINUOUS, grazing, DRAG_OK, distance, 1.001);
    assert_true(late.figure[METRIC_SCALED] > 1e3 && late.figure[METRIC_ULP] > 1e12);
}

static void a_result_may_be_anywhere_in_a_span_that_reaches_zero(void **state) {
    (void)state;
    point barely_rising = vacuum_shot(0, 90, 1); /* at g*dt/2 it stays on the plane */
    barely_rising.input[INPUT_DT] = 0.25;
    assert_within(score_range(DRAG_PHYSX, barely_rising, DRAG_OK, 0, 1e-16).figure[METRIC_ULP], 0,
                  0);
    assert_true(score_range(DRAG_PHYSX, barely_rising, DRAG_OK, 0, 1e-12).figure[METRIC_ULP] > 1e9);
}

/* Its eighth step ends on the plane at 4 m/s. */
static void a_shot_may_touch_the_cap_in_the_step_that_lands_it(void **) {
    point upright = vacuum_shot(1, 90, 4);
    upright.input[INPUT_GRAVITY] = upright.input[INPUT_MAX_SPEED] = 4;
    upright.input[INPUT_DT] = 0.25;
    drag_settings rule = {.model = DRAG_ODE, .landing = DRAG_LAND_CHORD};
    answer lands = {.result = {8 * cos(M_PI_2), 2}}, late = {.result = {8 * cos(M_PI_2), 2.001}};
    assert_within(score_in(DRAG_RANGE, rule, upright, lands).figure[METRIC_SCALED], 0, 1);
    assert_true(score_in(DRAG_RANGE, rule, upright, late).figure[METRIC_SCALED] > 1e9);
    upright.input[INPUT_MAX_SPEED] = 4 - 1e-13;
    assert_int_equal(score_in(DRAG_RANGE, rule, upright, lands).verdict, VERDICT_FAILED);
}

/* By mpmath, the arcs merge at `graze` for a speed 4.8 ulps lower. The low one is now 17% earlier.
 */
static void a_shot_that_just_coasts_there_may_graze_but_no_more(void **) {
    point coasting = point_empty();
    coasting.input[INPUT_GRAVITY] = 0.10809618944368637;
    coasting.input[INPUT_DRAG] = 961.33408528853261;
    coasting.input[INPUT_DT] = 0.00014773617254767687;
    coasting.input[INPUT_DISTANCE] = 729.14800860109483;
    coasting.input[INPUT_SPEED] = 700954.83388848917;
    drag_settings rule = {.model = DRAG_MOVE_GRAVITY_DAMP};
    double angle = 5.2034516369077913e-9, graze = 0.040367685012967371;
    answer merged = {.result = {angle, graze, angle, graze}};
    answer beyond = {.result = {angle, 1.25 * graze, angle, graze}};
    assert_within(score_in(DRAG_ANGLE, rule, coasting, merged).figure[METRIC_SCALED], 0, 2);
    assert_true(score_in(DRAG_ANGLE, rule, coasting, beyond).figure[METRIC_SCALED] > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_are_the_largest_over_the_results),
        cmocka_unit_test(wrong_statuses_and_numbers_that_are_not_finite_fail),
        cmocka_unit_test(declining_is_honest_only_outside_the_promised_domain),
        cmocka_unit_test(either_status_is_right_within_four_ulps_of_the_apex),
        cmocka_unit_test(numbers_are_scored_under_an_excused_status),
        cmocka_unit_test(a_result_may_be_anywhere_in_a_span_that_reaches_zero),
        cmocka_unit_test(a_shot_may_touch_the_cap_in_the_step_that_lands_it),
        cmocka_unit_test(a_shot_that_just_coasts_there_may_graze_but_no_more),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
