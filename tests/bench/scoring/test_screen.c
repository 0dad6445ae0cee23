#include <math.h>

#include "bench/requests/trial.h"
#include "bench/scoring/search/screen.h"
#include "tests/support/testing.h"

constexpr int POINTS = 256;

static trial wide_trial(task asked) {
    region wide = {.given = INPUT_BIT(INPUT_DRAG) | INPUT_BIT(INPUT_HEIGHT) |
                            INPUT_BIT(INPUT_ANGLE) | INPUT_BIT(INPUT_SPEED),
                   .span = {[INPUT_DRAG] = {1e-6, 40, true},
                            [INPUT_HEIGHT] = {-20, 100, false},
                            [INPUT_ANGLE] = {-89, 89, false},
                            [INPUT_SPEED] = {1, 1000, true}}};
    return (trial){asked,
                   {region_for(&wide, &(task){.problem = asked.problem}), 1, SHOTS_PER_WORLD},
                   .points = POINTS};
}

/* Returns how many points the screen vouched for. */
static size_t compare_with_reference(task asked, const score *bar) {
    static point given[POINTS];
    static answer answers[POINTS];
    static score estimates[POINTS];
    trial where = wide_trial(asked);
    sampler_draw(&where.sampler, 0, POINTS, given);
    g_autoptr(batch) shots = batch_new(POINTS);
    batch_load(shots, &asked, given, POINTS);
    const drag_solver *const *stable = drag_solvers();
    while (!g_str_equal((*stable)->name, "stable"))
        stable++;
    batch_solve(shots, (*stable)->solve[asked.problem->id][asked.precision], 0, answers);
    screen_batch(shots, answers, bar, estimates);

    size_t vouched = 0;
    reference *worker = reference_new();
    for (size_t i = 0; i < POINTS; i++) {
        if (estimates[i].verdict == VERDICT_UNDECIDED)
            continue;
        vouched++;
        truth known = truth_find(worker, &asked, &shots->shots[i]);
        score exact = score_answer(&known, &answers[i]);
        const double *estimate = estimates[i].figure, *figure = exact.figure;
        assert_int_equal(estimates[i].verdict, exact.verdict);
        if (exact.verdict == VERDICT_ANSWERED && isnan(estimate[METRIC_ULP])) {
            assert_within(figure[METRIC_ULP], 0, bar->figure[METRIC_ULP] + 1e-3);
            assert_within(figure[METRIC_MISS], 0, bar->figure[METRIC_MISS] * 1.001);
        } else if (exact.verdict == VERDICT_ANSWERED) {
            assert_within(estimate[METRIC_SCALED], figure[METRIC_SCALED], 0.01);
            assert_relative(estimate[METRIC_CONDITION], figure[METRIC_CONDITION], 1e-3);
        }
    }
    reference_free(worker);
    return vouched;
}

/* It takes its guesses from `stable`, and still has to see a hundredth of an ulp of its error. */
static void the_screen_measures_stable_as_the_reference_does(void **state) {
    (void)state;
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        for (int i = 0; i < 4; i++) {
            task asked = {problems[i / 2], .rule.model = model,
                          .precision = (drag_precision)(i % 2)};
            assert_true(compare_with_reference(asked, &(score){0}) > POINTS / 2);
        }
}

static void the_sieve_drops_only_what_is_below_the_bar(void **state) {
    (void)state;
    for (int id = DRAG_SPEED; id <= DRAG_RANGE; id++)
        compare_with_reference((task){problems[id], .precision = DRAG_F32},
                               &(score){.figure = {1, 1, 1e-6}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_measures_stable_as_the_reference_does),
        cmocka_unit_test(the_sieve_drops_only_what_is_below_the_bar),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
