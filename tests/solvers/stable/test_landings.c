/* Landing by chord and by step, and the speed cap, against the simulator's exact steps. */
#include "reference/simulator/simulator.h"
#include "tests/solvers/draw.h"

static flight fly(const drag_settings *settings, double height, double angle, double speed) {
    launch shot = simulator_aim(settings, SIMULATE_EXACT, height, angle, speed);
    return simulator_fly(&shot, SIMULATOR_MAX_STEPS, nullptr, nullptr);
}

static drag_status assert_lands_as_simulated(drag_settings settings, double height, double angle,
                                             double speed) {
    drag_world world = world_of(settings);
    flight flown = fly(&settings, height, angle, speed);
    double distance, time;
    drag_status status = drag_range(&world, height, angle, speed, &distance, &time);
    if (flown.end == FLIGHT_STAYED_BELOW && height < 0) {
        assert_int_equal(status, DRAG_UNREACHABLE);
    } else if (flown.capped) {
        assert_int_equal(status, DRAG_SPEED_CAPPED);
    } else if (flown.end == FLIGHT_STAYED_BELOW) {
        assert_true(distance == 0 && time == 0);
    } else {
        bool by_step = settings.landing == DRAG_LAND_STEP;
        assert_relative(distance, by_step ? flown.last.x : flown.chord_distance, 1e-11);
        assert_relative(time, by_step ? (double)flown.steps * settings.dt : flown.chord_time,
                        1e-11);
    }
    return status;
}

/* The slowest of these flights are shorter than a step. */
static void landings_and_caps_match(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int seen[DRAG_STATUS_COUNT] = {0};
    for (int i = 0; i < 2000; i++) {
        drag_settings settings = draw_settings(random, DRAG_PHYSX);
        double height = draw_signed(random, 1e-4, 5), speed = draw_log(random, 0.01, 20);
        settings.landing = i % 2 ? DRAG_LAND_CHORD : DRAG_LAND_STEP;
        if (i % 3 == 0)
            settings.max_speed = speed + 0.4 * g_rand_double(random) - fmin(0.1, speed / 2);
        seen[assert_lands_as_simulated(settings, height, g_rand_double_range(random, -1.5, 1.5),
                                       speed)]++;
    }
    assert_true(seen[DRAG_OK] > 100 && seen[DRAG_UNREACHABLE] > 100 &&
                seen[DRAG_SPEED_CAPPED] > 100);
}

static void a_grazing_apex_needs_a_step_above_the_plane(void **) {
    drag_settings settings = {DRAG_PHYSX, DRAG_LAND_CHORD, .gravity = 10, .dt = 0.1};
    /* Straight up at 4.4 the highest step is at 0.76, and the curve's apex at 0.7605. */
    assert_int_equal(assert_lands_as_simulated(settings, -0.7599, drag_radians(90), 4.4), DRAG_OK);
    assert_int_equal(assert_lands_as_simulated(settings, -0.7602, drag_radians(90), 4.4),
                     DRAG_UNREACHABLE);
}

static void speed_by_chord_returns_to_the_target(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < 300; i++) {
        drag_settings settings = draw_settings(random, DRAG_PHYSX);
        settings.landing = DRAG_LAND_CHORD;
        drag_world world = world_of(settings);
        double height = draw_log(random, 1e-4, 5), distance = draw_log(random, 0.01, 20), speed,
               time;
        double angle = draw_log(random, 1e-3, 1);
        assert_int_equal(drag_speed(&world, height, angle, distance, &speed, &time), DRAG_OK);
        flight flown = fly(&settings, height, angle, speed);
        assert_relative(flown.chord_distance, distance, 1e-11);
        assert_relative(flown.chord_time, time, 1e-11);
    }
}

static void a_flight_of_countless_steps_still_lands(void **) {
    drag_world world = world_of((drag_settings){DRAG_GODOT, DRAG_LAND_STEP, .gravity = 0.01,
                                                .drag = 1000, .dt = 1e-4, .no_sleep = 1});
    float distance, time;
    assert_int_equal(drag_rangef(&world, 1e6f, 0, 1, &distance, &time), DRAG_OK);
    assert_relative(time, 1e11, 1e-7);
    assert_int_equal(drag_speedf(&world, 1, 0, 1, &distance, &time), DRAG_INVALID);
}

static double solved(const char *options, const char *column) {
    return csv_number(output_of("dragbench solve %s --no-sleep --format csv", options), 0, column);
}

static void extreme_landings_have_their_known_values(void **) {
    assert_relative(solved("speed --landing chord --model box2d3 --gravity 1 --drag 100 --dt 0.2 "
                           "--angle 89.99999 --max-speed inf --distance 7.2e6",
                           "speed"),
                    4.125296122928089e15, 1e-15);
    assert_relative(solved("range --model box2d3 --gravity 9.81 --drag 1e30 --dt 1 --height 0.01 "
                           "--speed 20 --angle 45",
                           "distance"),
                    9.453593e-30, 1e-7);
    /* The first chord barely sinks, and its extension meets the plane 1e18 steps away. */
    assert_relative(
        solved("range --landing chord --model move-damp-gravity --damping divide --gravity 1e-4 "
               "--drag 22 --dt 2e9 --height 1e-3 --speed 3e-7 --angle-rad -1e-24",
               "time"),
        2e9, 1e-15);
    double tie = solved(
        "range --landing step --model unity --gravity 10 --drag 0 --speed 4 --angle 30", "time");
    assert_within(tie, 20 * 0.02, 0);
}

static double largest_error(const char *options) {
    const char *table = output_of("dragbench sweep --threads 1 --format csv %s", options);
    assert_int_equal(csv_number(table, 0, "failures"), 0);
    return csv_number(table, 0, "max_scaled");
}

static void chords_near_the_line_of_fire_keep_the_bound(void **) {
    assert_true(largest_error("--problem speed --solver stable --precision f64 --landing chord "
                              "--model godot --gravity 9.81 --drag 0.1 --distance 83 --points 500 "
                              "--angle-rad -0.13962634015954636 "
                              "--vary height=11.66488928029849:11.6648892802986") <= 4);
}

/* Rounding the slope moves this landing by many steps, earlier or later. */
static void a_step_among_countless_may_fall_either_way(void **) {
    assert_true(
        largest_error(
            "--problem range --solver stable --model box2d3 --landing step --no-sleep "
            "--gravity 0.12 --drag 3e-6 --dt 0.004 --max-speed inf --height 0.001 "
            "--vary speed=1e6:1e7 --angle -66 --slope-rad -1.5707963267912035 --points 200") <= 4);
}

/* The highest step is the 1,073,106th, and inputs within 4 ulps move it by more than one. */
static void a_highest_step_among_countless_may_too(void **) {
    const char *shot = "--problem position --results apex_time --precision f32 --model "
                       "damp-move-gravity --landing step --gravity 1.5183872 --drag 0 --dt "
                       "0.010927623 --angle-rad 0.1750278 --speed 102249.95 --time 1 --points 1";
    for (int early = 0; early <= 6; early += early ? 5 : 1) {
        g_autofree char *options = g_strdup_printf("%s --command 'echo apex_time; echo %.9g'", shot,
                                                   11726.498046875 - early * 0.010927623);
        assert_int_equal(largest_error(options) <= 2, early < 6);
    }
    assert_true(largest_error("--problem position --solver stable --model gravity-move-damp "
                              "--landing chord --gravity 0 --drag 2.6e-12 --dt 0.0007 --no-sleep "
                              "--angle-rad 0.003654 --vary speed=8e6:9e6 --time 1 --wind-y 2.13 "
                              "--down-x -8930 --down-y 2420340 --points 50") <= 8);
}

/* Inputs within 4 ulps give each of these answers, far though they are from the box's corners. */
static void answers_beside_a_pole_are_fair(void **) {
    assert_true(
        largest_error("--problem speed --solver stable --model godot4 --precision f32 --no-sleep "
                      "--gravity 0.01 --drag 28 --dt 0.00010523487 --max-speed inf --height "
                      "-139.7847 --distance 149.90096 --angle-rad 0.75049084 --points 1") <= 4);
    assert_true(
        largest_error(
            "--problem range --solver stable --model damp-gravity-move --landing step --gravity "
            "0.010923410492353642 --drag 1.7204094030590663e-6 --dt 0.1417584390606615 --height 0 "
            "--speed 0.001 --angle-rad 1.3946547421912598 --slope -90 --points 1") <= 4);
    assert_true(largest_error("--problem range --solver stable --model move-damp-gravity --landing "
                              "step --gravity 0.01 --drag 1e-6 --dt 0.0001 --height 0 --speed "
                              "0.001 --angle -90 --slope -90 --points 1") <= 4);
}

static void a_step_may_keep_next_to_nothing(void **) {
    assert_true(
        largest_error("--problem speed --solver stable --model mujoco --damping exponential "
                      "--dt 0.6505 --vary drag=140:159 --points 200") <= 4);
    assert_relative(solved("range --model mujoco --damping exponential --drag 153.18 --dt 0.6505 "
                           "--speed 10 --angle 45 --height 1",
                           "distance"),
                    2.443830096873086e-43, 1e-13);
}

/* Shots whose launch is below the cap, and whose landing is within a tenth of it. */
static void the_cap_is_tested_at_the_landing(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int capped = 0;
    for (int i = 0; i < 1000; i++) {
        drag_settings settings = draw_settings(random, DRAG_PHYSX);
        settings.landing = DRAG_LAND_CHORD;
        settings.drag = drag_for_rate(&settings, draw_log(random, 1e-3, 0.1));
        double speed = draw_log(random, 5, 20), height = draw_log(random, 5, 20);
        settings.max_speed = sqrt(speed * speed + 2 * settings.gravity * height) *
                             g_rand_double_range(random, 0.9, 1.1);
        capped +=
            assert_lands_as_simulated(settings, height, g_rand_double_range(random, -1.5, 1.5),
                                      speed) == DRAG_SPEED_CAPPED;
    }
    assert_true(capped > 100 && capped < 900);
}

static void a_method_keeps_its_own_error_in_every_landing(void **) {
    double errors[DRAG_LANDING_COUNT];
    for (drag_landing landing = 0; landing < DRAG_LANDING_COUNT; landing++) {
        g_autofree char *options = g_strdup_printf("--problem range --solver lambert --precision "
                                                   "f32 --model physx --points 500 --landing %s",
                                                   drag_landing_name(landing));
        errors[landing] = largest_error(options);
        assert_true(errors[landing] > 100 && errors[landing] > errors[DRAG_LAND_CURVE] / 2);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landings_and_caps_match),
        cmocka_unit_test(a_grazing_apex_needs_a_step_above_the_plane),
        cmocka_unit_test(speed_by_chord_returns_to_the_target),
        cmocka_unit_test(a_flight_of_countless_steps_still_lands),
        cmocka_unit_test(extreme_landings_have_their_known_values),
        cmocka_unit_test(chords_near_the_line_of_fire_keep_the_bound),
        cmocka_unit_test(a_step_among_countless_may_fall_either_way),
        cmocka_unit_test(a_highest_step_among_countless_may_too),
        cmocka_unit_test(answers_beside_a_pole_are_fair),
        cmocka_unit_test(a_step_may_keep_next_to_nothing),
        cmocka_unit_test(the_cap_is_tested_at_the_landing),
        cmocka_unit_test(a_method_keeps_its_own_error_in_every_landing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
