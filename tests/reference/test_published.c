/* Values that other people have published; tests/data/README.md has the sources. */
#include "tests/support/testing.h"

#include "tests/reference/sampling.h"

static reference_answer solve(drag_problem problem, double gravity, double drag, double height,
                              double second, double third) {
    g_autoptr(reference) truth = reference_new();
    return reference_solve(truth, &(reference_question){world_of(DRAG_CONTINUOUS, gravity, drag, 1),
                                                        problem,
                                                        DRAG_F64,
                                                        {height, second, third}});
}

static bool keep_highest(void *context, long step, const body *now) {
    (void)step;
    *(double *)context = fmax(*(double *)context, now->y);
    return true;
}

static double apex_of_jump(drag_settings settings, double speed, long *steps) {
    launch jump = {settings, SIMULATE_F32, {.vy = speed}};
    double apex = 0;
    *steps = simulator_fly(&jump, 1000, keep_highest, &apex).steps;
    return apex;
}

static void textbook_ranges_and_times(void **) {
    assert_relative(solve(DRAG_RANGE, 9.81, 0.01, 0, M_PI_4, 200).result[0].value,
                    3407.369784107551, 1e-13);
    reference_answer slides = solve(DRAG_RANGE, 32, 0.1, 0, M_PI_4, 160 * M_SQRT2);
    assert_within(slides.result[0].value, 932.4986302, 1e-6);
    assert_within(slides.result[1].value, 8.74217466, 1e-8);
    assert_within(solve(DRAG_RANGE, 9.8, 0.04, 0, M_PI_2, 49).result[1].value, 9.410949931, 1e-7);
}

static void textbook_apex(void **) {
    launch thrown = {world_of(DRAG_CONTINUOUS, 9.8, 0.04, 4.558038920), SIMULATE_F64, {.vy = 49}};
    body top = simulator_state(&thrown, 1);
    assert_within(top.y, 108.280465, 1e-5);
    assert_within(top.vy, 0, 1e-7);
}

static void textbook_least_speed(void **) {
    assert_int_equal(solve(DRAG_ANGLE, 32, 0.2, -7, 350, 145.336).status[0], DRAG_UNREACHABLE);
    reference_answer arcs = solve(DRAG_ANGLE, 32, 0.2, -7, 350, 145.338);
    assert_within((arcs.result[0].value + arcs.result[2].value) * 90 / M_PI, 36.882, 1e-3);
}

static void measurements_in_games(void **) {
    launch falling = {world_of(DRAG_UNITY, 1000, 50, 0.01), SIMULATE_F32, {.y = 0}};
    assert_within(simulator_state(&falling, 100).vy, -10, 1e-5);
    long steps;
    assert_within(
        1.7 - apex_of_jump(world_of(DRAG_UNITY, 9.81, 0, 0.02), sqrt(2 * 9.81 * 1.7), &steps),
        0.057, 1e-3);
    assert_within(apex_of_jump(world_of(DRAG_MOVE_GRAVITY_DAMP, 0.08, 0.02, 1), 0.42, &steps),
                  1.252, 5e-4);
    assert_int_equal(steps, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textbook_ranges_and_times), cmocka_unit_test(textbook_apex),
        cmocka_unit_test(textbook_least_speed), cmocka_unit_test(measurements_in_games)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
