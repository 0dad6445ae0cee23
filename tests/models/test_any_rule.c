/* libdrag, the reference and the simulator agree on random rules: curve, cap and sleep. */
#include "tests/support/testing.h"

#include <float.h>

#include "reference/model/flight.h"
#include "solvers/model/flight.h"
#include "tests/reference/sampling.h"

static drag_settings draw_rule(GRand *dice, double most_rate) {
    drag_settings settings;
    do {
        settings = (drag_settings){(drag_model)g_rand_int_range(dice, DRAG_PHYSX, DRAG_MODEL_COUNT),
                                   .gravity = log_uniform(dice, 1e-2, 20),
                                   .dt = log_uniform(dice, 0.02, 0.7)};
        if (g_rand_boolean(dice)) {
            settings.damping = (drag_damping)g_rand_int_range(dice, 0, DRAG_DAMPING_COUNT);
            settings.move = (drag_move)g_rand_int_range(dice, 0, DRAG_MOVE_COUNT);
            settings.substeps = g_rand_int_range(dice, 0, 8);
        }
        if (settings.model == DRAG_CUSTOM) {
            settings.damping_share = g_rand_double(dice);
            settings.gravity_share = g_rand_double(dice);
        }
        double rate = log_uniform(dice, g_rand_boolean(dice) ? 1e-12 : 0.1, most_rate);
        settings.drag = drag_for_rate(&settings, rate);
    } while (drag_settings_objection(&settings));
    return settings;
}

static void assert_rounded(double value, ball exact, double scale) {
    assert_within((double)ball_estimate(ball_sub(ball_of(value), exact)), 0,
                  0.65 * DBL_EPSILON * scale);
}

static void coefficients_are_all_but_correctly_rounded(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    ball_pool *pool = ball_pool_new(256);
    int seen[DRAG_STATUS_COUNT] = {};
    for (int i = 0; i < 5000; i++) {
        drag_settings settings = draw_rule(dice, 20);
        drag_world world;
        seen[drag_prepare(&world, &settings)]++;
        assert_int_equal(world.status, curve_check(&settings));
        ball_pool_open(pool, 0);
        curve exact = curve_of(&settings);
        const drag_recurrence *step = &world.recurrence;
        double halvings = step->r > 0 ? 1 - log2(step->r) / 8 : 1; /* a logarithm holds 58 bits */
        assert_rounded(step->r, exact.r, step->r * halvings);
        assert_rounded(step->loss, exact.loss, step->loss);
        assert_rounded(step->beta, exact.beta, step->beta * halvings);
        assert_rounded(step->c, exact.c, step->c * halvings);
        assert_rounded(step->e, exact.e, step->e * halvings);
        if (world.status != DRAG_OK)
            continue;
        const drag_curve *path = &world.curve;
        assert_rounded(path->lambda, exact.lambda, path->lambda);
        assert_rounded(path->fall, exact.fall, path->fall * halvings);
        assert_rounded(path->gamma, exact.gamma, path->gamma * halvings);
        /* It is a difference, which under the mean move or `custom` may cancel. */
        assert_rounded(path->delta, exact.delta,
                       (fabs(path->delta) + settings.gravity * settings.dt * step->loss / 8) *
                           halvings);
    }
    ball_pool_free(pool);
    assert_true(seen[DRAG_OK] > 4000 && seen[DRAG_OVERDAMPED] > 50);
}

typedef struct vigil {
    long last, asleep_from;
} vigil;

/* Until then a body with some speed along x keeps some, if it keeps any share at all. */
static bool watch_for_sleep(void *context, long step, const body *now) {
    vigil *self = context;
    if (now->vx == 0 && self->asleep_from == 0)
        self->asleep_from = step;
    return step < self->last;
}

static void caps_and_sleep_act_when_the_loop_applies_them(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    ball_pool *pool = ball_pool_new(256);
    int seen[DRAG_STATUS_COUNT] = {};
    for (int i = 0; i < 6000; i++) {
        drag_settings settings = draw_rule(dice, 1.2);
        double speed = log_uniform(dice, 0.01, 10), angle = g_rand_double_range(dice, -1.57, 1.57);
        settings.gravity = i % 3 ? settings.gravity / 100 : i % 2 ? settings.gravity : 0;
        settings.max_speed = i % 4 ? 0 : speed * g_rand_double_range(dice, 0.9, 1.2);
        launch shot = simulator_aim(&settings, SIMULATE_F64, 0, angle, speed);
        vigil watch = {.last = g_rand_int_range(dice, 1, 100)};
        bool capped = simulator_run(&shot, watch_for_sleep, &watch);
        bool slept = drag_rule_of(&settings).sleep_speed > 0 && watch.asleep_from > 0 &&
                     watch.asleep_from < watch.last;
        drag_status expected = capped ? DRAG_SPEED_CAPPED : slept ? DRAG_ASLEEP : DRAG_OK;
        double time = ((double)watch.last - g_rand_double_range(dice, 0.01, 0.99)) * settings.dt;
        seen[expected]++;

        drag_world world;
        assert_int_equal(drag_prepare(&world, &settings), DRAG_OK);
        assert_int_equal(drag_shot_status(&world, angle, speed, time), expected);
        ball_pool_open(pool, 0);
        curve exact = curve_of(&settings);
        takeoff start = takeoff_in_plane(ball_of(speed), ball_of(shot.start.vy));
        assert_int_equal(flight_status(&exact, start, ball_of(time)), expected);
        if (expected != DRAG_ASLEEP)
            continue;
        assert_within(ball_estimate(sleep_step(&exact, &start)), watch.asleep_from, 0);
        assert_within(drag_sleep_step(&world, (drag_vector){shot.start.vx, shot.start.vy, 0},
                                      (drag_vector){0, -settings.gravity, 0}, (drag_vector){}),
                      watch.asleep_from, 0);
    }
    ball_pool_free(pool);
    assert_true(seen[DRAG_OK] > 1000 && seen[DRAG_SPEED_CAPPED] > 200 && seen[DRAG_ASLEEP] > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coefficients_are_all_but_correctly_rounded),
        cmocka_unit_test(caps_and_sleep_act_when_the_loop_applies_them)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
