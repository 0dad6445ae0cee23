/* The models that no recording covers, against loops that are written out here and read no preset.
 */
#include "tests/support/testing.h"

#include <math.h>

#include "reference/simulator/simulator.h"
#include "solvers/drag_aim.h"

constexpr int STEPS = 40;
constexpr double DRAG = 0.3;

/* Along the vertical. Nothing else tells the orders apart. */
typedef struct rise {
    double y, v;
} rise;

static void assert_flies_as(drag_settings settings, rise end) {
    launch shot = {settings, SIMULATE_F64, .start = {.y = 2, .vy = 9}};
    body simulated = simulator_state(&shot, STEPS);
    assert_within(simulated.y, end.y, 1e-11);
    assert_within(simulated.vy, end.v, 1e-11);

    drag_world world;
    drag_state state;
    assert_int_equal(drag_prepare(&world, &settings), DRAG_OK);
    assert_int_equal(drag_position_at_step(&world, (drag_state){0, 2, 0, 9}, STEPS, &state),
                     DRAG_OK);
    assert_within(state.y, end.y, 1e-11);
    assert_within(state.vy, end.v, 1e-11);
}

static drag_settings with_drag(drag_model model) {
    drag_settings settings = drag_default_settings(model);
    settings.drag = DRAG;
    return settings;
}

#define LOOP(count, statements)                                                                    \
    ({                                                                                             \
        double y = 2, v = 9;                                                                       \
        for (int i = 0; i < (count); i++) {                                                        \
            statements;                                                                            \
        }                                                                                          \
        (rise){y, v};                                                                              \
    })

static void engines_that_were_only_read(void **) {
    const double k = DRAG, dt = 1.0 / 60, h = 1.0 / 64 / 6;
    assert_flies_as(with_drag(DRAG_UNITY_2D),
                    LOOP(STEPS, v = (v - 9.81 * 0.02) / (1 + k * 0.02); y += v * 0.02));
    assert_flies_as(with_drag(DRAG_UNITY_DOTS),
                    LOOP(STEPS, v -= 9.81 * dt; y += v * dt; v *= 1 - k * dt));
    assert_flies_as(with_drag(DRAG_UNREAL),
                    LOOP(STEPS, v = (v - 980 * dt) * (1 - k * dt); y += v * dt));
    assert_flies_as(with_drag(DRAG_GODOT4),
                    LOOP(STEPS, v = v * (1 - (k + 0.1) * dt) - 9.8 * dt; y += v * dt));
    assert_flies_as(with_drag(DRAG_GODOT4_2D),
                    LOOP(STEPS, v = v * (1 - (k + 0.1) * dt) - 980 * dt; y += v * dt));
    assert_flies_as(with_drag(DRAG_AVIAN),
                    LOOP(6 * STEPS, v = v / (1 + k * h) - 9.81 * h; y += v * h));
}

static void minecraft(void **) {
    const double kept = (double)0.99F;
    assert_flies_as(drag_default_settings(DRAG_MINECRAFT_ARROW),
                    LOOP(STEPS, y += v; v = v * kept - 0.05));
    assert_flies_as(drag_default_settings(DRAG_MINECRAFT_THROWN),
                    LOOP(STEPS, v = (v - 0.03) * kept; y += v));
    assert_flies_as(drag_default_settings(DRAG_MINECRAFT_TNT),
                    LOOP(STEPS, v -= 0.04; y += v; v *= 0.98));
}

static void assert_every_order(drag_settings rule, double r, double h) {
    const double g = 9.81 * h;
    int n = STEPS * rule.substeps;
    const struct {
        drag_model model;
        drag_move move;
        rise end;
    } loops[] = {{DRAG_GRAVITY_DAMP_MOVE, .end = LOOP(n, v -= g; v *= r; y += v * h)},
                 {DRAG_DAMP_GRAVITY_MOVE, .end = LOOP(n, v *= r; v -= g; y += v * h)},
                 {DRAG_GRAVITY_MOVE_DAMP, .end = LOOP(n, v -= g; y += v * h; v *= r)},
                 {DRAG_DAMP_MOVE_GRAVITY, .end = LOOP(n, v *= r; y += v * h; v -= g)},
                 {DRAG_MOVE_DAMP_GRAVITY, .end = LOOP(n, y += v * h; v *= r; v -= g)},
                 {DRAG_MOVE_GRAVITY_DAMP, .end = LOOP(n, y += v * h; v -= g; v *= r)},
                 {DRAG_GRAVITY_DAMP_MOVE, DRAG_MOVE_MEAN,
                  LOOP(n, y += v * h / 2; v = (v - g) * r; y += v * h / 2)},
                 {DRAG_DAMP_GRAVITY_MOVE, DRAG_MOVE_MEAN,
                  LOOP(n, y += v * h / 2; v = v * r - g; y += v * h / 2)}};
    for (size_t i = 0; i < G_N_ELEMENTS(loops); i++) {
        rule.model = loops[i].model;
        rule.move = loops[i].move;
        assert_flies_as(rule, loops[i].end);
    }
    rule =
        (drag_settings){DRAG_CUSTOM,           .gravity = 9.81,         .drag = DRAG,
                        .dt = rule.dt,         .damping = rule.damping, .substeps = rule.substeps,
                        .damping_share = 0.25, .gravity_share = 0.6};
    assert_flies_as(rule, LOOP(n, y += (v * (0.75 + 0.25 * r) - 0.6 * g) * h; v = v * r - g));
}

static void home_made_loops_under_every_law(void **) {
    for (int substeps = 1; substeps <= 5; substeps += 2) {
        const double k = DRAG, h = 0.05 / substeps;
        const double kept[DRAG_DAMPING_COUNT] = {[DRAG_DAMPING_OWN] = 1 - k * h,
                                                 [DRAG_DAMPING_SUBTRACT] = 1 - k * h,
                                                 [DRAG_DAMPING_DIVIDE] = 1 / (1 + k * h),
                                                 [DRAG_DAMPING_EXPONENTIAL] = exp(-k * h),
                                                 [DRAG_DAMPING_KEEP_PER_STEP] = k,
                                                 [DRAG_DAMPING_LOSS_PER_STEP] = 1 - k,
                                                 [DRAG_DAMPING_KEEP_PER_SECOND] = pow(k, h),
                                                 [DRAG_DAMPING_LOSS_PER_SECOND] = pow(1 - k, h)};
        for (drag_damping law = 0; law < DRAG_DAMPING_COUNT; law++)
            assert_every_order(
                (drag_settings){
                    .gravity = 9.81, .drag = k, .dt = 0.05, .damping = law, .substeps = substeps},
                kept[law], h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(engines_that_were_only_read),
                                       cmocka_unit_test(minecraft),
                                       cmocka_unit_test(home_made_loops_under_every_law)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
