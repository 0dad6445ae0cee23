/* Published values, faults reported in other solvers, and the edges of the aiming problems. */
#include "reference/reference.h"
#include "solvers/drag_aim.h"
#include "tests/solvers/draw.h"

static drag_world world_with(drag_model model, double gravity, double drag, double dt) {
    return world_of((drag_settings){.model = model, .gravity = gravity, .drag = drag, .dt = dt});
}

static void assert_angle_matches(reference *worker, const drag_world *world, double height,
                                 double distance, double speed) {
    reference_question question = {
        world->settings, DRAG_ANGLE, DRAG_F64, {height, distance, speed}};
    reference_answer exact = reference_solve(worker, &question);
    drag_arc arcs[2];
    drag_angle(world, height, distance, speed, &arcs[0], &arcs[1]);
    for (size_t i = 0; i < DRAG_MAX_RESULTS; i++) {
        const drag_arc *arc = &arcs[i / 2];
        assert_int_equal(arc->status, exact.status[i / 2]);
        if (arc->status == DRAG_OK)
            assert_within(reference_ulp_error(&exact.result[i], i % 2 ? arc->time : arc->angle), 0,
                          8 * exact.result[i].condition);
    }
}

static void arcs_hold_up_to_the_greatest_range(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    reference *worker = reference_new();
    for (int i = 0; i < 3000; i++) {
        drag_settings settings = draw_settings(random, DRAG_CONTINUOUS);
        settings.isa = i % 2 ? DRAG_ISA_BEST : DRAG_ISA_PORTABLE;
        drag_world world = world_of(settings);
        double height = draw_signed(random, 1e-3, 1e6), speed = draw_log(random, 1e-2, 1e6);
        double range, angle, time, margin = draw_log(random, 1e-11, 1);
        if (drag_greatest_range(&world, height, speed, &range, &angle, &time) == DRAG_OK &&
            range > 0)
            assert_angle_matches(worker, &world, height, range * (i % 3 ? 1 - margin : 1 + margin),
                                 speed);
    }
    reference_free(worker);
}

/* A loop that moves before it pulls has a curve that bulges upwards within the first step. */
static void slow_shots_can_hit_four_times(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    reference *worker = reference_new();
    drag_world world = world_with(DRAG_MOVE_DAMP_GRAVITY, 10, 0.02, 1);
    for (int i = 0; i < 100; i++) {
        double height = -draw_log(random, 0.01, 2), distance = draw_log(random, 1e-3, 1);
        assert_angle_matches(worker, &world, height, distance, draw_log(random, 0.05, 6));
    }
    reference_free(worker);
}

/* The target is within rounding of where the shot coasts to, so the lob is barely above the line.
 */
static void a_lob_at_the_coasting_speed_stays_low(void **) {
    drag_world world = world_with(DRAG_UNITY_DOTS, 0.028098112733965248, 158.87778761755104,
                                  0.0014259804845691223);
    drag_arc low, high;
    drag_angle(&world, 0, 4728.3317681223916, 751226.89044106915, &low, &high);
    assert_within(high.time, 0.68, 0.5);
}

/* Each target is met only after a way so long that its rounding once seemed to prove a miss. */
static void rounding_proves_no_miss(void **) {
    drag_world world = world_with(DRAG_CONTINUOUS, 2.71875, 0.18, 0.02);
    drag_encounter falling = {
        16.125, {7, 1e21, -6}, .wind = {5, 0, 0}, .target_gravity = 2.71875, .barrel = 2.7e14};
    drag_hit direct, lob;
    for (int i = 0; i < 50; i++) {
        falling.target.y *= 1.01;
        drag_intercept(&world, &falling, &direct, &lob);
        assert_within(direct.time / sqrt(2 * falling.target.y / 2.71875), 1, 1e-6);
    }
    world = world_with(DRAG_CONTINUOUS, 0, 0, 0.02);
    drag_encounter slowing = {25, {100, 0, 0}, .target_velocity = {1e20, 0, 0}, .target_drag = 0.5};
    drag_intercept(&world, &slowing, &direct, &lob);
    assert_within(direct.time / 8e18, 1, 1e-12);
}

static void one_arc_alone_can_be_capped(void **state) {
    (void)state;
    drag_settings settings = {
        .model = DRAG_PHYSX, .gravity = 9.81, .drag = 0.5, .dt = 0.02, .max_speed = 15.5};
    drag_world world = world_of(settings);
    drag_arc low, high;
    assert_int_equal(drag_angle(&world, 15, 2, 15, &low, &high), DRAG_OK);
    assert_int_equal(low.status, DRAG_SPEED_CAPPED);
    assert_true(isnan(low.angle) && isnan(low.time));
    assert_int_equal(high.status, DRAG_OK);
}

static void assert_intercept_times(const drag_world *world, drag_encounter encounter) {
    reference_question question = {world->settings, DRAG_INTERCEPT, DRAG_F64, {[20] = (double)NAN}};
    memcpy(question.input, &encounter, offsetof(drag_encounter, target_drag));
    reference *worker = reference_new();
    reference_answer exact = reference_solve(worker, &question);
    reference_free(worker);
    drag_hit direct, lob;
    assert_int_equal(drag_intercept(world, &encounter, &direct, &lob), DRAG_OK);
    assert_relative(direct.time, exact.result[0].value, 1e-10);
    assert_relative(lob.time, exact.result[7].value, 1e-10);
}

/* The target dives past the muzzle, and the falling shot overtakes it much later. */
static void the_earliest_of_four_hits_is_not_skipped(void **state) {
    (void)state;
    drag_world world = world_with_drag(DRAG_CONTINUOUS, 0.01);
    drag_encounter encounter = {.speed = 5, .target = {0.5, 10, 0}, .target_velocity = {0, -80, 0}};
    drag_hit direct, lob;
    drag_intercept(&world, &encounter, &direct, &lob);
    assert_within(direct.time, 0.125, 0.01);
    assert_true(lob.time > 15);
    assert_intercept_times(&world, encounter);
}

static void a_lob_is_found_after_a_long_drift_on_the_wind(void **state) {
    (void)state;
    drag_world world = world_with(DRAG_RAPIER, 0, 3, 0.25);
    assert_intercept_times(&world, (drag_encounter){.speed = 14,
                                                    .target = {2000, 0, 0.03},
                                                    .target_velocity = {-37, 0, 0},
                                                    .wind = {-34, 0, 0}});
}

static void a_moving_shooter_aims_behind(void **state) {
    (void)state;
    drag_world world = world_with(DRAG_PHYSX, 0, 0, 0.02);
    drag_encounter encounter = {.speed = 5, .target = {8, 0, 0}, .shooter_velocity = {0, 0, 3}};
    drag_hit direct, lob;
    assert_int_equal(drag_intercept(&world, &encounter, &direct, &lob), DRAG_OK);
    assert_relative(direct.aim.z, -0.6, 1e-15);
    assert_relative(direct.time, 2, 1e-15);
    assert_relative(lob.time, 2, 1e-15);
    encounter.speed = 2.9;
    assert_int_equal(drag_intercept(&world, &encounter, &direct, &lob), DRAG_UNREACHABLE);
    assert_true(isnan(direct.aim.x));
}

static void assert_apex(drag_world world, double speed, double height, double distance) {
    drag_state apex;
    double time;
    assert_int_equal(drag_apex(&world, (drag_state){0, 0, 0, speed}, &apex, &time), DRAG_OK);
    assert_within(apex.y, height, distance);
}

static void published_values_hold(void **state) {
    (void)state;
    /* A Math 2280 Maple worksheet, LSBUGPG/PhysicsBug and the Minecraft Parkour wiki. */
    assert_apex(world_with(DRAG_CONTINUOUS, 9.8, 0.04, 1), 49, 108.280465, 1e-6);
    assert_apex(world_with(DRAG_UNITY, 9.81, 0, 0.02), sqrt(2 * 9.81 * 1.7), 1.7 - 0.057, 5e-4);
    assert_apex(world_of((drag_settings){DRAG_MOVE_GRAVITY_DAMP, DRAG_LAND_STEP, .gravity = 0.08,
                                         .drag = 0.02, .dt = 1}),
                0.42, 1.252, 5e-4);

    /* An SIU course project. */
    drag_world world = world_with(DRAG_CONTINUOUS, 32, 0.2, 1);
    double speed, angle, time;
    drag_least_speed(&world, -7, 350, &speed, &angle, &time);
    assert_within(speed, 145.337, 5e-4);
    assert_within(angle, drag_radians(36.882), 1e-5);

    /* Terminal speed as measured on the Unity forum. */
    world = world_with(DRAG_UNITY, 1000, 50, 0.01);
    drag_state falling;
    drag_position_at_step(&world, (drag_state){0}, 1000, &falling);
    assert_relative(falling.vy, -10, 1e-14);
}

static void no_input_gives_ok_without_numbers(void **state) {
    (void)state;
    const double odd[] = {0, -1, 1, 1e-320, 1e-29, 1e29, 1e300, (double)INFINITY, (double)NAN};
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int i = 0; i < 20000; i++) {
        double in[7], out[3];
        for (size_t each = 0; each < G_N_ELEMENTS(in); each++)
            in[each] = odd[g_rand_int_range(random, 0, each < 2 ? 6 : G_N_ELEMENTS(odd))];
        drag_world world = world_with((drag_model)(i % DRAG_MODEL_COUNT), in[0], in[1], 0.02);
        drag_arc low, high;
        drag_angle(&world, in[2], in[3], in[4], &low, &high);
        assert_int_equal(high.status == DRAG_OK, isfinite(high.angle + high.time) != 0);
        drag_status status = drag_greatest_range(&world, in[2], in[3], out, out + 1, out + 2);
        assert_int_equal(status == DRAG_OK, isfinite(out[0] + out[1] + out[2]) != 0);
        status = drag_least_speed(&world, in[2], in[3], out, out + 1, out + 2);
        assert_int_equal(status == DRAG_OK, isfinite(out[0] + out[1] + out[2]) != 0);
        drag_state apex;
        status = drag_apex(&world, (drag_state){0, in[2], in[3], in[4]}, &apex, out);
        assert_int_equal(status == DRAG_OK, isfinite(apex.y + out[0]) != 0);
        drag_encounter encounter = {in[2], {in[3], in[4], 0}, .target_velocity = {in[5], in[6], 0}};
        drag_hit direct, lob;
        drag_intercept(&world, &encounter, &direct, &lob);
        assert_int_equal(lob.status == DRAG_OK, isfinite(lob.velocity.y + lob.time) != 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcs_hold_up_to_the_greatest_range),
        cmocka_unit_test(slow_shots_can_hit_four_times),
        cmocka_unit_test(a_lob_at_the_coasting_speed_stays_low),
        cmocka_unit_test(rounding_proves_no_miss),
        cmocka_unit_test(one_arc_alone_can_be_capped),
        cmocka_unit_test(the_earliest_of_four_hits_is_not_skipped),
        cmocka_unit_test(a_lob_is_found_after_a_long_drift_on_the_wind),
        cmocka_unit_test(a_moving_shooter_aims_behind),
        cmocka_unit_test(published_values_hold),
        cmocka_unit_test(no_input_gives_ok_without_numbers),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
