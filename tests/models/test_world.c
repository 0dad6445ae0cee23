#include "tests/support/testing.h"

#include <math.h>

#include "solvers/drag.h"

static drag_status prepare(drag_settings settings) {
    drag_world world;
    drag_status status = drag_prepare(&world, &settings);
    double distance = 0, time = 0;
    assert_int_equal(drag_range(&world, 1, 0.5, 10, &distance, &time), status);
    assert_int_equal(isnan(distance) && isnan(time), status != DRAG_OK);
    return status;
}

static void bad_settings_spoil_every_shot(void **state) {
    (void)state;
    const drag_settings bad[] = {
        {.model = DRAG_MODEL_COUNT, .gravity = 10, .dt = 0.02},
        {.gravity = -10, .dt = 0.02},
        {.gravity = (double)NAN, .dt = 0.02},
        {.gravity = 10, .dt = 0},
        {.gravity = 10, .dt = 0.02, .drag = -1},
        {.gravity = 10, .dt = 0.02, .max_speed = -1},
        {.gravity = 10, .dt = 0.02, .landing = DRAG_LAND_CHORD},
        {.gravity = 10, .dt = 0.02, .isa = DRAG_ISA_COUNT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_int_equal(prepare(bad[i]), DRAG_INVALID);
}

static void overdamping_begins_exactly_where_a_float_r_reaches_zero(void **state) {
    (void)state;
    drag_settings settings = {.model = DRAG_GODOT, .gravity = 10, .drag = 4, .dt = 0.25};
    assert_int_equal(prepare(settings), DRAG_OVERDAMPED);
    settings.drag = nextafter(4, 0);
    assert_int_equal(prepare(settings), DRAG_OVERDAMPED);
    settings.drag = (double)nextafterf(4, 0);
    assert_int_equal(prepare(settings), DRAG_OK);
    settings.model = DRAG_BULLET;
    settings.drag = 1;
    assert_int_equal(prepare(settings), DRAG_OVERDAMPED);
}

static void a_step_whose_r_underflows_is_overdamped(void **state) {
    (void)state;
    drag_settings settings = {.model = DRAG_BULLET, .gravity = 10, .drag = 0.5, .dt = 1e18};
    assert_int_equal(prepare(settings), DRAG_OVERDAMPED);
}

static void engines_bring_their_own_step_and_cap(void **state) {
    (void)state;
    drag_world world;
    drag_settings settings = drag_default_settings(DRAG_BOX2D2);
    assert_int_equal(drag_prepare(&world, &settings), DRAG_OK);
    assert_within(world.settings.max_speed, 120, 1e-12);
    assert_within(drag_default_settings(DRAG_UNITY).dt, 0.02, 0);
}

static void a_right_angle_does_not_lean_backwards(void **state) {
    (void)state;
    assert_true(cos(drag_radians(90)) > 0 && cos((double)drag_radiansf(-90)) > 0);
    assert_within(drag_radiansf(90), G_PI_2, 1.2e-7);
    assert_within(drag_radians(180), G_PI, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_settings_spoil_every_shot),
        cmocka_unit_test(overdamping_begins_exactly_where_a_float_r_reaches_zero),
        cmocka_unit_test(a_step_whose_r_underflows_is_overdamped),
        cmocka_unit_test(engines_bring_their_own_step_and_cap),
        cmocka_unit_test(a_right_angle_does_not_lean_backwards),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
