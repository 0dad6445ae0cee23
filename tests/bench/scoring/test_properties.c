/* What must hold for any shot, tried on seeded ones. */
#include "tests/support/testing.h"

#include <float.h>
#include <math.h>

#include "bench/commands/replay.h"
#include "bench/requests/solver_list.h"
#include "bench/sampling/region.h"
#include "reference/simulator/simulator.h"

constexpr int COUNT = 64;
static point given[COUNT];

static void draw_ordinary(const problem *posed, uint64_t seed) {
    region heights = {
        .given = INPUT_BIT(INPUT_HEIGHT) | INPUT_BIT(INPUT_DRAG),
        .span = {[INPUT_HEIGHT] = {0.5, 10, false}, [INPUT_DRAG] = {1e-6, 0.9, true}}};
    sampler_draw(&(sampler){region_for(&heights, &(task){.problem = posed}), seed, 1}, 0, COUNT,
                 given);
}

static void solve_given(const solver *by, const task *asked, answer *answers) {
    g_autoptr(batch) shots = batch_new(COUNT);
    batch_load(shots, asked, given, COUNT);
    by->call(by, shots, answers);
}

static solver stable(void) {
    solver_list known = solver_list_known();
    return *solver_list_find(&known, "stable");
}

static void firing_the_answer_hits_the_target(void **state) {
    (void)state;
    solver by = stable();
    for (drag_model model = DRAG_PHYSX; model < DRAG_MODEL_COUNT; model++) {
        task asked = {problems[DRAG_SPEED],
                      {.model = model, .landing = DRAG_LAND_CHORD},
                      .precision = DRAG_F64};
        answer answers[COUNT];
        draw_ordinary(asked.problem, model);
        drag_settings usual = drag_default_settings(model);
        for (size_t i = 0; i < COUNT; i++) {
            given[i].input[INPUT_GRAVITY] = 9.81;
            given[i].input[INPUT_DRAG] = drag_for_rate(&usual, given[i].input[INPUT_DRAG] / 2);
        }
        solve_given(&by, &asked, answers);
        size_t fired = 0;
        for (size_t i = 0; i < COUNT; i++) {
            if (answers[i].status[0] != DRAG_OK)
                continue;
            point shot = task_shot(&asked, &given[i]);
            drag_settings engine = task_settings(&asked, &shot);
            launch aimed = simulator_aim(&engine, SIMULATE_F64, shot.input[INPUT_HEIGHT],
                                         shot.input[INPUT_ANGLE_RAD], answers[i].result[0]);
            flight flown = simulator_fly(&aimed, SIMULATOR_MAX_STEPS, nullptr, nullptr);
            assert_relative(flown.chord_distance, shot.input[INPUT_DISTANCE], 1e-9);
            assert_relative(flown.chord_time, answers[i].result[1], 1e-9);
            fired++;
        }
        assert_true(fired > COUNT * 3 / 4);
    }
}

static void change_units(point *shot, double metre, double second) {
    shot->input[INPUT_GRAVITY] = 9.81 * metre / (second * second);
    shot->input[INPUT_DRAG] /= second;
    shot->input[INPUT_DT] = 0.02 * second;
    shot->input[INPUT_MAX_SPEED] = (double)INFINITY;
    shot->input[INPUT_HEIGHT] *= metre;
    shot->input[INPUT_DISTANCE] *= metre;
    shot->input[INPUT_SPEED] *= metre / second;
}

static void assert_scales(const task *asked, double metre, double second, double value_scale) {
    solver by = stable();
    answer before[COUNT], after[COUNT];
    draw_ordinary(asked->problem, asked->rule.model);
    for (size_t i = 0; i < COUNT; i++)
        change_units(&given[i], 1, 1);
    solve_given(&by, asked, before);
    for (size_t i = 0; i < COUNT; i++)
        change_units(&given[i], metre, second);
    solve_given(&by, asked, after);
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(after[i].status[0], before[i].status[0]);
        if (before[i].status[0] != DRAG_OK)
            continue;
        assert_relative(after[i].result[0], before[i].result[0] * value_scale, 1e-10);
        assert_relative(after[i].result[1], before[i].result[1] * second, 1e-10);
    }
}

/* Under the other laws, and where an engine adds damping, the second is part of the model. */
static bool drag_is_a_rate(drag_model model) {
    const drag_rule *rule = &drag_model_preset(model)->rule;
    return rule->damping <= DRAG_DAMPING_EXPONENTIAL && rule->added_drag == 0;
}

static void results_scale_with_the_units(void **state) {
    (void)state;
    const double metre = 100, second = 7;
    const double value_scale[] = {
        [DRAG_SPEED] = metre / second, [DRAG_RANGE] = metre, [DRAG_ANGLE] = 1};
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        for (int id = 0; drag_is_a_rate(model) && id <= DRAG_ANGLE; id++)
            assert_scales(&(task){.problem = problems[id],
                                  .rule = {.model = model, .no_sleep = true},
                                  .precision = DRAG_F64},
                          metre, second, value_scale[id]);
}

/* Ordinary values, with about two inputs of each shot replaced by awkward ones. */
static void draw_awkward(const problem *posed, uint64_t seed) {
    static const double awkward[] = {0,     -1,    DBL_TRUE_MIN, 1e-300,   1e-40,
                                     1e-20, 1,     90,           -90,      1e20,
                                     3e38,  1e160, DBL_MAX,      -DBL_MAX, (double)INFINITY};
    draw_ordinary(posed, seed);
    for (uint64_t i = 0; i < COUNT; i++)
        for (input_id id = 0; id < INPUT_COUNT; id++) {
            size_t pick = (size_t)(random_share(seed, INPUT_COUNT + id, i) * 4 *
                                   (double)G_N_ELEMENTS(awkward));
            if (pick < G_N_ELEMENTS(awkward))
                given[i].input[id] = awkward[pick];
        }
}

static void assert_ok_means_finite(const solver *by, const task *asked) {
    answer answers[COUNT];
    solve_given(by, asked, answers);
    for (size_t i = 0; i < COUNT; i++)
        for (size_t r = 0; r < asked->problem->result_count; r++)
            if (answers[i].status[asked->problem->result[r].arc] == DRAG_OK &&
                !isfinite(answers[i].result[r])) {
                point shot = task_shot(asked, &given[i]);
                fail_msg("%s", replay_command(asked, by->arguments, &shot));
            }
}

static void no_input_gives_ok_with_a_number_that_is_not_finite(void **state) {
    (void)state;
    solver_list known = solver_list_known();
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        for (int id = 0; id <= DRAG_ANGLE; id++)
            for (drag_precision precision = 0; precision < DRAG_PRECISION_COUNT; precision++) {
                task asked = {.problem = problems[id], .rule.model = model, .precision = precision};
                solver_list serving = solver_list_for(&known, &asked);
                draw_awkward(asked.problem, 2 * model + precision);
                for (size_t c = 0; c < serving.count; c++)
                    assert_ok_means_finite(&serving.at[c], &asked);
            }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(firing_the_answer_hits_the_target),
        cmocka_unit_test(results_scale_with_the_units),
        cmocka_unit_test(no_input_gives_ok_with_a_number_that_is_not_finite),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
