/* The closed forms against the engines' loops in 256 bits, which share no formula with them. */
#include "tests/support/testing.h"

#include "tests/reference/sampling.h"

constexpr int SHOTS = 1500;
constexpr int MAX_STEPS = 100000;

static flight fly(const reference_question *question, double angle, double speed) {
    launch shot =
        simulator_aim(&question->settings, SIMULATE_EXACT, question->input[0], angle, speed);
    return simulator_fly(&shot, MAX_STEPS, nullptr, nullptr);
}

/* The simulator starts from a velocity rounded to double. */
static double allowance(const reference_result *result) {
    return 1e-14 * fabs(result->value) * result->condition;
}

static void chord_and_step_landings_agree(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(reference) truth = reference_new();
    int landed = 0, at_once = 0, unreachable = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = short_flight(dice, DRAG_RANGE);
        question.settings.landing = i % 2 ? DRAG_LAND_CHORD : DRAG_LAND_STEP;
        reference_answer exact = reference_solve(truth, &question);
        flight flown = fly(&question, question.input[1], question.input[2]);
        double distance = simulator_landing(&flown, question.settings.landing);
        assert_int_equal(exact.status[0], isnan(distance) ? DRAG_UNREACHABLE : DRAG_OK);
        if (isnan(distance)) {
            unreachable++;
            continue;
        }
        assert_within(distance, exact.result[0].value, allowance(exact.result));
        if (flown.end == FLIGHT_LANDED)
            assert_within(i % 2 ? flown.chord_time : (double)flown.steps * question.settings.dt,
                          exact.result[1].value, allowance(exact.result + 1));
        ++*(flown.end == FLIGHT_LANDED ? &landed : &at_once);
    }
    assert_true(landed > 100 && at_once > 100 && unreachable > 100);
}

static void speed_by_chord_hits_the_target(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    g_autoptr(reference) truth = reference_new();
    int hits = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = short_flight(dice, DRAG_SPEED);
        question.settings.landing = DRAG_LAND_CHORD;
        reference_answer exact = reference_solve(truth, &question);
        if (exact.status[0] != DRAG_OK)
            continue;
        launch shot = simulator_aim(&question.settings, SIMULATE_EXACT, question.input[0],
                                    question.input[1], exact.result[0].value);
        double steps = exact.result[1].value / question.settings.dt, share = steps - floor(steps);
        body from = simulator_state(&shot, (long)steps),
             to = simulator_state(&shot, (long)steps + 1);
        assert_within(from.x + share * (to.x - from.x), question.input[2], 1e-10);
        assert_within(from.y + share * (to.y - from.y), 0, 1e-10);
        hits++;
    }
    assert_true(hits > 500);
}

static void the_cap_acts_when_the_loop_applies_it(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    g_autoptr(reference) truth = reference_new();
    int counts[2] = {0};
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = short_flight(dice, DRAG_RANGE);
        question.input[0] = log_uniform(dice, 0.01, 20);
        question.settings.max_speed = (question.input[2] + 3) * g_rand_double_range(dice, 0.8, 1.3);
        bool capped = fly(&question, question.input[1], question.input[2]).capped;
        assert_int_equal(reference_solve(truth, &question).status[0],
                         capped ? DRAG_SPEED_CAPPED : DRAG_OK);
        counts[capped]++;
    }
    assert_true(counts[0] > 100 && counts[1] > 100);
}

/* Any step of any flight is a target that the flight's own angle hits, between the two arcs. */
static void arcs_enclose_every_hit(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    g_autoptr(reference) truth = reference_new();
    int between = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = short_flight(dice, DRAG_RANGE);
        double angle = question.input[1];
        long steps = g_rand_int_range(dice, 1, 12);
        launch shot =
            simulator_aim(&question.settings, SIMULATE_EXACT, 0, angle, question.input[2]);
        body there = simulator_state(&shot, steps);
        question.problem = DRAG_ANGLE;
        question.input[0] = -there.y;
        question.input[1] = there.x;
        reference_answer exact = reference_solve(truth, &question);
        assert_int_equal(exact.status[0], DRAG_OK);
        double time = (double)steps * question.settings.dt;
        double early = time - exact.result[1].value, late = exact.result[3].value - time;
        assert_true(early > -allowance(exact.result + 1) && late > -allowance(exact.result + 3));
        const reference_result *nearer = exact.result + (early < late ? 0 : 2);
        if (fmin(early, late) > allowance(nearer + 1))
            between++;
        else
            assert_within(nearer->value, angle, allowance(nearer));
    }
    assert_true(between < SHOTS / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chord_and_step_landings_agree),
        cmocka_unit_test(speed_by_chord_hits_the_target),
        cmocka_unit_test(the_cap_acts_when_the_loop_applies_it),
        cmocka_unit_test(arcs_enclose_every_hit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
