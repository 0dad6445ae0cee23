#include <math.h>

#include "bench/sampling/region.h"
#include "bench/scoring/search/screen.h"
#include "bench/solvers/solver.h"
#include "tests/support/testing.h"

constexpr size_t POINTS = 128;

static void draw_widely(const task *asked, point *given) {
    region wide = {.given =
                       INPUT_BIT(INPUT_HEIGHT) | INPUT_BIT(INPUT_ANGLE) | INPUT_BIT(INPUT_SPEED),
                   .span = {[INPUT_HEIGHT] = {-20, 100, false},
                            [INPUT_ANGLE] = {-89, 89, false},
                            [INPUT_SPEED] = {1, 1000, true}}};
    if (asked->rule.model <= DRAG_MOVE_GRAVITY_DAMP) {
        wide.given |= INPUT_BIT(INPUT_DRAG);
        wide.span[INPUT_DRAG] = (span){1e-6, 40, true};
    }
    sampler_draw(&(sampler){region_for(&wide, asked), 1, 4}, 0, POINTS, given);
}

static void solve_with_stable(batch *shots, answer *answers) {
    const drag_solver *const *each = drag_solvers();
    while (!g_str_equal((*each)->name, "stable"))
        each++;
    solver stable = solver_of_descriptor(*each);
    stable.call(&stable, shots, answers);
}

static void assert_same_score(const score *estimate, const score *exact) {
    assert_int_equal(estimate->verdict, exact->verdict);
    if (exact->verdict != VERDICT_ANSWERED)
        return;
    const double *near = estimate->figure, *figure = exact->figure;
    assert_within(near[METRIC_SCALED], figure[METRIC_SCALED], 0.01 + 1e-3 * figure[METRIC_SCALED]);
    assert_relative(near[METRIC_CONDITION], figure[METRIC_CONDITION], 1e-3);
    if (figure[METRIC_SCALED] > 1e3)
        assert_relative(near[METRIC_MISS], figure[METRIC_MISS], 0.05);
}

/* With libdrag's gravity off by `fault`. Returns how many points the screen vouched for. */
static size_t compare_with_reference(task asked, double fault) {
    static point given[POINTS];
    static answer answers[POINTS];
    draw_widely(&asked, given);
    g_autoptr(batch) shots = batch_new(POINTS);
    batch_load(shots, &asked, given, POINTS);
    for (size_t i = 0; i < shots->worlds->len; i++) {
        drag_world *world = &g_array_index(shots->worlds, drag_world, i);
        world->settings.gravity *= 1 + fault;
        drag_prepare(world, &world->settings);
    }
    solve_with_stable(shots, answers);

    size_t vouched = 0;
    g_autoptr(reference) worker = reference_new();
    for (size_t i = 0; i < shots->worlds->len; i++) {
        const call *run = batch_call(shots, i);
        screen world;
        bool is_open = screen_open(&world, worker, shots, run);
        for (size_t row = run->first; is_open && row < run->first + run->count; row++) {
            score estimate;
            if (!screen_answer(&world, row, &answers[row], &estimate))
                continue;
            point shot = batch_shot(shots, row);
            truth known = truth_find(worker, &asked, &shot);
            score exact = score_answer(&known, &answers[row]);
            assert_same_score(&estimate, &exact);
            vouched++;
        }
    }
    return vouched;
}

/* It takes its guesses from `stable`, and still has to see a hundredth of an ulp of its error. */
static void the_screen_measures_stable_as_the_reference_does(void **) {
    size_t vouched = 0;
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        for (int i = 0; i < 4; i++)
            vouched += compare_with_reference(
                (task){problems[i / 2], {.model = model}, .precision = (drag_precision)(i % 2)}, 0);
    assert_true(vouched > POINTS / 2 * 4 * DRAG_MODEL_COUNT);
}

/* A small fault leaves its guesses good enough, and a large one leaves the shots to the reference.
 */
static void a_fault_in_the_world_cannot_hide_an_error(void **) {
    for (int id = DRAG_SPEED; id <= DRAG_RANGE; id++) {
        task asked = {problems[id], {.model = DRAG_PHYSX}, .precision = DRAG_F64};
        assert_true(compare_with_reference(asked, 1e-11) > POINTS / 2);
        asked.precision = DRAG_F32;
        assert_true(compare_with_reference(asked, 1e-2) < POINTS / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_measures_stable_as_the_reference_does),
        cmocka_unit_test(a_fault_in_the_world_cannot_hide_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
