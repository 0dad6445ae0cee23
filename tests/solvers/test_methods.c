/* Each method under study is right where it should be, and breaks as it is known to. */
#include <string.h>

#include "solvers/drag_plugin.h"
#include "tests/solvers/draw.h"

typedef struct reply {
    uint8_t status[DRAG_MAX_ARCS];
    double result[DRAG_MAX_RESULTS];
    int32_t rounds;
} reply;

static const drag_solver *named(const char *name) {
    const drag_solver *const *solver = drag_solvers();
    while (strcmp((*solver)->name, name) != 0)
        solver++;
    return *solver;
}

static reply ask(const drag_solver *solver, drag_world world, drag_problem problem, double first,
                 double second, double third) {
    reply got = {0};
    drag_shots shots = {1,
                        {&first, &second, &third},
                        {got.result, got.result + 1, got.result + 2, got.result + 3},
                        {got.status, got.status + 1},
                        &got.rounds};
    solver->solve[problem][DRAG_F64](&world, solver->tolerance[DRAG_F64], &shots);
    return got;
}

static double range_in_float(const char *name, drag_world world, float angle, float speed) {
    float height = 0, distance, time;
    uint8_t status;
    int32_t rounds = 0;
    drag_shots shots = {1, {&height, &angle, &speed}, {&distance, &time}, {&status}, &rounds};
    named(name)->solve[DRAG_RANGE][DRAG_F32](&world, named(name)->tolerance[DRAG_F32], &shots);
    return (double)distance;
}

static void assert_agrees(const char *name, drag_world world, drag_problem problem, double first,
                          double second, double third, double distance) {
    reply got = ask(named(name), world, problem, first, second, third);
    reply exact = ask(named("stable"), world, problem, first, second, third);
    assert_int_equal(got.status[0], exact.status[0]);
    for (size_t i = 0; exact.status[0] == DRAG_OK && i < DRAG_MAX_RESULTS; i += 2)
        assert_within(got.result[i], exact.result[i], distance);
}

static void exact_methods_agree_in_every_model(void **state) {
    (void)state;
    const char *names[] = {"lambert", "newton", "discrete-newton", "distance-newton"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < 4000; i++) {
        drag_settings settings = draw_settings(random, i % 5 ? DRAG_CONTINUOUS : DRAG_PHYSX);
        settings.drag = drag_for_rate(&settings, draw_log(random, 0.2, 0.7));
        settings.landing = i % 5 ? DRAG_LAND_CURVE : DRAG_LAND_CHORD;
        double height = draw_signed(random, 1, 10), angle = draw_signed(random, 0.2, 1.2);
        assert_agrees(names[i % 4], world_of(settings), i % 3 ? DRAG_RANGE : DRAG_SPEED, height,
                      angle, draw_log(random, 5, 20), 1e-3);
    }
}

static void approximations_hold_in_their_regions(void **state) {
    (void)state;
    for (drag_problem problem = DRAG_SPEED; problem <= DRAG_RANGE; problem++) {
        assert_agrees("quadratic", world_with_drag(DRAG_GODOT, 1e-5), problem, 2, 0.7, 20, 1e-3);
        assert_agrees("asymptotic", world_with_drag(DRAG_PHYSX, 1), problem, 2, 0.7, 300, 1e-9);
        assert_agrees("discrete-bisection", world_with_drag(DRAG_RAPIER, 0.3), problem, -2, 0.7, 20,
                      0.05);
        assert_agrees("stepping", world_with_drag(DRAG_BOX2D3, 0.3), problem, -2, 0.7, 20, 1e-3);
    }
    assert_agrees("stepping", world_with_drag(DRAG_JOLT, 0.3), DRAG_ANGLE, -2, 15, 20, 1e-4);
    assert_agrees("vacuum", world_with_drag(DRAG_CONTINUOUS, 0), DRAG_ANGLE, -2, 15, 20, 1e-14);
}

static void the_bisection_brackets_flat_and_downward_fast_shots(void **state) {
    (void)state;
    const double angles[] = {0, -0.01, -1.2};
    for (size_t i = 0; i < G_N_ELEMENTS(angles); i++)
        assert_agrees("discrete-bisection", world_with_drag(DRAG_PHYSX, 1), DRAG_RANGE, 2,
                      angles[i], 900, 0.05);
}

static void every_solver_gives_the_plain_statuses(void **state) {
    (void)state;
    drag_world world = world_with_drag(DRAG_JOLT, 0.5);
    for (const drag_solver *const *solver = drag_solvers(); *solver; solver++) {
        if (!(*solver)->solve[DRAG_RANGE][DRAG_F64])
            continue;
        reply above_apex = ask(*solver, world, DRAG_RANGE, -1.5, drag_radians(5), 5);
        assert_int_equal(above_apex.status[0], DRAG_UNREACHABLE);
        assert_true(isnan(above_apex.result[0]));
        assert_int_equal(ask(*solver, world, DRAG_SPEED, -9, 0.1, 5).status[0], DRAG_UNREACHABLE);
        assert_int_equal(ask(*solver, world, DRAG_RANGE, 1, 2, 5).status[0], DRAG_INVALID);
        assert_int_equal(ask(*solver, world, DRAG_RANGE, 1, 0.1, 600).status[0], DRAG_SPEED_CAPPED);
        assert_int_equal(
            ask(*solver, world_with_drag(DRAG_PHYSX, 50), DRAG_RANGE, 1, 1, 5).status[0],
            DRAG_OVERDAMPED);
    }
}

static void no_drag_keeps_the_launch_height(void **state) {
    (void)state;
    drag_world world = world_with_drag(DRAG_CONTINUOUS, 0);
    for (const drag_solver *const *solver = drag_solvers(); *solver; solver++)
        if ((*solver)->solve[DRAG_RANGE][DRAG_F64])
            assert_relative(ask(*solver, world, DRAG_RANGE, 19.62, 0, 10).result[0], 20,
                            *solver == named("stepping") ? 0.01 : 1e-15);
}

/* Here Lambert's W gets the double nearest -1/e, and then the argument e^1000. */
static void stable_passes_where_lambert_w_does_not(void **state) {
    (void)state;
    const drag_solver *stable = named("stable");
    reply weak = ask(stable, world_with_drag(DRAG_CONTINUOUS, 1e-12), DRAG_RANGE, 19.62, 0, 10);
    assert_relative(weak.result[0], 20, 1e-11);
    drag_world thick = world_with_drag(DRAG_CONTINUOUS, 1);
    assert_relative(ask(stable, thick, DRAG_RANGE, 1, -M_PI_4, 14000).result[0], 1, 1e-6);
    assert_int_equal(ask(named("lambert"), thick, DRAG_RANGE, 1, -M_PI_4, 14000).status[0],
                     DRAG_FAILED);
}

static void known_breakdowns_appear(void **state) {
    (void)state;
    drag_world world = world_with_drag(DRAG_PHYSX, 1);
    reply fast = ask(named("distance-newton"), world, DRAG_RANGE, 1, drag_radians(60), 400);
    assert_int_equal(fast.status[0], DRAG_FAILED);
    assert_int_equal(fast.rounds, 100);
    assert_int_equal(ask(named("stepping"), world, DRAG_RANGE, 1e6, 0, 1).status[0], DRAG_FAILED);

    world = world_with_drag(DRAG_PHYSX, 0.01);
    float angle = drag_radiansf(45);
    assert_within(range_in_float("stable", world, angle, 400) -
                      range_in_float("discrete-bisection", world, angle, 400),
                  4.8, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_methods_agree_in_every_model),
        cmocka_unit_test(approximations_hold_in_their_regions),
        cmocka_unit_test(the_bisection_brackets_flat_and_downward_fast_shots),
        cmocka_unit_test(every_solver_gives_the_plain_statuses),
        cmocka_unit_test(no_drag_keeps_the_launch_height),
        cmocka_unit_test(stable_passes_where_lambert_w_does_not),
        cmocka_unit_test(known_breakdowns_appear),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
