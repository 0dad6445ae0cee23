/* What drag_fit makes of logged flights, and how well its answer predicts another. */
#include "tests/solvers/fit/flights.h"
#include "tests/support/testing.h"

static drag_fit_result fit(const recording *made) {
    drag_fit_result found;
    drag_fit(&made->log, &made->hints, &found);
    return found;
}

/* The largest miss over another flight of 100 m or so. */
static double miss_elsewhere(const engine *in, const drag_settings *settings) {
    flown body = {{}, {-28, 19, 33}};
    drag_launch launch = {.velocity = {-28, 19, 33}};
    drag_world world;
    drag_prepare(&world, settings);
    double worst = 0;
    for (int step = 1; (float)step * in->dt < 4; step++) {
        drag_body at;
        take_step(in, &body);
        assert_int_equal(drag_body_at_step(&world, &launch, step, &at), DRAG_OK);
        worst =
            fmax(worst,
                 hypot(hypot(at.position.x - (double)body.p[0], at.position.y - (double)body.p[1]),
                       at.position.z - (double)body.p[2]));
    }
    return worst;
}

static void four_seconds_predict_another_flight_within_2_mm(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 60; trial++) {
        engine in = drawn_engine(rng);
        recording *made = record(&in, drawn_launch(rng), rows_in(&in, 4, 1), 1, 1000);
        if (trial % 3 == 0)
            made->hints.dt = (double)NAN;
        drag_fit_result found = fit(made);
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_true(found.knows_launch && found.first == 0 && found.end == made->log.count);
        assert_within(miss_elsewhere(&in, &found.match[0].settings), 0, 0.002);
    }
}

static void logged_velocities_settle_the_order(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(2);
    for (int trial = 0; trial < 20; trial++) {
        engine in = drawn_engine(rng);
        recording *made = record(&in, drawn_launch(rng), rows_in(&in, 4, 1), 1, 1e5);
        made->hints.velocity = drag_fit_no_hints().velocity;
        for (int axis = 0; axis < 3; axis++)
            made->log.velocity[axis] = made->v[axis];
        drag_fit_result found = fit(made);
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_true(found.knows_launch && !found.dropped_velocities);
        assert_within(miss_elsewhere(&in, &found.match[0].settings), 0, 0.003);
    }
}

static void positions_alone_leave_the_order_open(void **) {
    recording *made = record(&unity, lob, 200, 1, 1000);
    made->hints = drag_fit_no_hints();
    drag_fit_result found = fit(made);
    assert_int_equal(found.match[0].settings.model, DRAG_PHYSX);
    assert_within(found.match[0].settings.drag, 0.3, 1e-5);
    double widest = 0;
    for (size_t i = 0; i < found.count; i++)
        widest = fmax(widest, found.match[i].gap);
    assert_true(!found.knows_launch && widest > 0.1);
}

static void rounded_times_are_put_back_on_their_steps(void **) {
    const engine sixty = {"dgm", 1 - 0.1f / 60, 9.8f, 1 / 60.f, 0, NAN};
    for (int stride = 1; stride <= 4; stride++) {
        recording *made = record(&sixty, lob, rows_in(&sixty, 4, stride), stride, 1000);
        made->log.step = nullptr;
        made->log.time = made->time;
        made->hints.dt = (double)NAN;
        drag_fit_result found = fit(made);
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_within(found.match[0].settings.dt, 1.0 / 60, 1e-12);
        assert_within(miss_elsewhere(&sixty, &found.match[0].settings), 0, 0.002);
    }
}

static void it_stops_at_a_bounce_or_a_landing(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 40; trial++) {
        engine in = drawn_engine(rng);
        in.gravity = 12;
        in.bounce = trial % 2 ? 0.6f : 0;
        flown body = drawn_launch(rng);
        size_t landing = record(&in, body, MOST_ROWS, 1, 1000)->first_on_ground;
        size_t rows = landing + (size_t[]){2, 10, landing, 3 * landing}[trial / 2 % 4];
        drag_fit_result found = fit(record(&in, body, rows, 1, trial % 5 ? 1000 : 100));
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_in_range(found.end, landing, landing + 1);
    }
}

static void quadratic_drag_is_named_and_never_fitted(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(4);
    for (int trial = 0; trial < 40; trial++) {
        engine in = drawn_engine(rng);
        in.quadratic = (float)exp(g_rand_double_range(rng, log(1e-3), log(0.05)));
        in.bounce = trial % 4 ? NAN : 0.5f;
        recording *made =
            record(&in, drawn_launch(rng), rows_in(&in, 5, 1), 1, trial % 3 ? 1000 : 1e5);
        if (trial % 2)
            made->hints = drag_fit_no_hints();
        assert_int_equal(fit(made).outcome, DRAG_FIT_QUADRATIC);
    }
}

static void a_log_that_settles_nothing_gives_no_match(void **) {
    assert_int_equal(fit(record(&unity, lob, 5, 1, 1000)).outcome, DRAG_FIT_TOO_FEW_ROWS);
    assert_int_equal(fit(record(&unity, lob, 8, 1, 10)).outcome, DRAG_FIT_UNSETTLED);
    const engine space = {"gdm", 0.99f, 0, 0.02f, 0, NAN};
    assert_int_equal(fit(record(&space, (flown){{1, 2, 3}, {}}, 100, 1, 1000)).outcome,
                     DRAG_FIT_TOO_FEW_ROWS);
    recording *made = record(&space, lob, 100, 1, 1000);
    made->hints = drag_fit_no_hints();
    assert_int_equal(fit(made).outcome, DRAG_FIT_NEEDS_DT);
    assert_int_equal(fit(made).count, 0);
}

static void hints_that_are_wrong_are_refused(void **) {
    recording *made = record(&unity, lob, 200, 1, 1000);
    made->hints.velocity.x = 25;
    assert_int_equal(fit(made).outcome, DRAG_FIT_AGAINST_HINTS);
    made = record(&unity, lob, 200, 1, 1000);
    made->hints.model = DRAG_BOX2D2;
    made->hints.drag = 0.3;
    assert_int_equal(fit(made).outcome, DRAG_FIT_AGAINST_HINTS);
    made->hints.model = DRAG_PHYSX;
    assert_int_equal(fit(made).count, 1);
    made->p[2][17] = (double)NAN;
    assert_int_equal(fit(made).outcome, DRAG_FIT_INVALID);
    assert_int_equal(fit(made).end, 17);
}

static void assert_predicts(const engine *in, const recording *made) {
    drag_fit_result found = fit(made);
    assert_int_equal(found.outcome, DRAG_FIT_FOUND);
    assert_within(miss_elsewhere(in, &found.match[0].settings), 0, 0.002);
}

/* The body soon prints the same x and z at every row, with the same rounding error. */
static void heavy_drag_is_fitted(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 30; trial++) {
        engine in = drawn_engine(rng);
        in.kept = 1 - (float)g_rand_double_range(rng, 3, 12) * in.dt;
        assert_predicts(&in, record(&in, drawn_launch(rng), rows_in(&in, 4, 1), 1, 1000));
    }
}

static void along_one_line_drag_is_told_from_gravity(void **) {
    const engine vacuum = {"gdm", 1, 9.81f, 1 / 240.f, 0, NAN};
    for (int speed = -35; speed < 35; speed += 3) {
        drag_fit_result found =
            fit(record(&vacuum, (flown){{}, {0, (float)speed, 0}}, 961, 1, 1000));
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_within(found.match[0].settings.gravity, 9.81, 0.01);
    }
    const engine space = {"gdm", 1 - 0.01f * 0.02f, 0, 0.02f, 0, NAN};
    assert_predicts(&space, record(&space, (flown){{}, {30, 0, 0}}, 201, 1, 1000));
}

static void one_glitched_row_is_left_out(void **) {
    const engine fine = {"dgm", 1 - 0.2f * 0.005f, 9.8f, 0.005f, 0, NAN};
    for (size_t row = 5; row < 800; row += 61) {
        recording *made = record(&fine, lob, 801, 1, 1000);
        made->p[row % 3][row] += row % 2 ? 0.02 : -50;
        assert_predicts(&fine, made);
        assert_int_equal(fit(made).glitch, row);
        assert_int_equal(fit(made).end, 801);
    }
}

static void a_soft_landing_does_not_bend_the_fit(void **) {
    const engine fine = {"gdm", 1 - 0.02f / 240, 9.81f, 1 / 240.f, 0, NAN};
    for (size_t landing = 500; landing < 900; landing += 50) {
        recording *made = record(&fine, lob, 961, 1, 1000);
        for (size_t row = landing; row < 961; row++)
            made->p[1][row] += round(0.01 * (double)((row - landing) * (row - landing))) / 1000;
        assert_predicts(&fine, made);
    }
}

static void a_body_that_falls_asleep_is_fitted_until_then(void **) {
    const engine space = {"gdm", 1 - 3.5f * 0.02f, 0, 0.02f, 0, NAN};
    recording *made = record(&space, lob, 201, 1, 1000);
    for (size_t row = 110; row < 201; row++)
        for (int axis = 0; axis < 3; axis++)
            made->p[axis][row] = made->p[axis][109];
    assert_int_equal(fit(made).outcome, DRAG_FIT_FOUND);
    assert_in_range(fit(made).end, 100, 110);
}

static void a_body_that_creeps_on_is_not_put_to_sleep(void **) {
    const engine space = {"dgm", 0.98f, 0, 1 / 60.f, 0, NAN};
    recording *made = record(&space, (flown){{}, {2, 0, 1}}, 400, 1, 1e5);
    made->hints.model = DRAG_BULLET;
    assert_true(fit(made).match[0].settings.no_sleep);
}

static void a_clock_that_is_summed_in_float_is_followed(void **) {
    const float steps[] = {1 / 240.f, 0.015f, 0.017f, 0.033f};
    for (size_t trial = 0; trial < 3 * G_N_ELEMENTS(steps); trial++) {
        engine in = {"gdm", 1 - 0.3f * steps[trial / 3], 9.81f, steps[trial / 3], 0, NAN};
        recording *made = record(&in, lob, rows_in(&in, 4, 1), 1, 1000);
        float now = 2500;
        for (size_t row = 0; row < made->log.count; row++, now += in.dt)
            made->time[row] = round((double)now * 1e4) / 1e4;
        made->log.time = made->time;
        made->log.step = trial % 3 ? nullptr : made->step;
        made->hints.dt = trial % 3 == 1 ? made->hints.dt : (double)NAN;
        assert_predicts(&in, made);
    }
}

static void a_step_that_varies_is_named(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(6);
    recording *made = record(&unity, lob, 200, 1, 1000);
    flown body = lob;
    double now = 0;
    for (size_t row = 0; row < 200; row++) {
        engine in = unity;
        in.dt = (float)g_rand_double_range(rng, 0.016, 0.024);
        in.kept = 1 - 0.3f * in.dt;
        made->time[row] = round(now * 1000) / 1000;
        for (int axis = 0; axis < 3; axis++)
            made->p[axis][row] = round((double)body.p[axis] * 1000) / 1000;
        take_step(&in, &body);
        now += (double)in.dt;
    }
    made->log.step = nullptr;
    made->log.time = made->time;
    made->hints.dt = (double)NAN;
    assert_int_equal(fit(made).outcome, DRAG_FIT_BETWEEN_STEPS);
}

static void an_odd_step_does_not_make_up_for_a_wrong_launch(void **) {
    recording *made = record(&unity, lob, 200, 1, 1000);
    made->hints.dt = (double)NAN;
    made->hints.velocity = (drag_vector){21 * 1.013, 17 * 1.013, 9 * 1.013};
    assert_int_equal(fit(made).outcome, DRAG_FIT_AGAINST_HINTS);
}

static void weak_quadratic_drag_is_named(void **) {
    for (int doublings = 0; doublings < 6; doublings++) {
        engine in = unity;
        in.quadratic = ldexpf(3e-5f, doublings);
        assert_int_equal(fit(record(&in, lob, 201, 1, 1000)).outcome, DRAG_FIT_QUADRATIC);
    }
}

static void a_cap_is_told_from_a_terminal_speed(void **) {
    engine in = unity;
    in.quadratic = 0.1f;
    assert_int_equal(fit(record(&in, (flown){{}, {3, 0, 1}}, 400, 1, 1000)).outcome,
                     DRAG_FIT_QUADRATIC);

    recording *made = record(&unity, lob, 200, 1, 1000);
    flown body = {{}, {25, -4, 0}};
    in = (engine){"gd", 0.999f, 9.81f, 0.02f, 0, NAN};
    for (size_t row = 0; row < 200; row++) {
        take_step(&in, &body);
        float cut = fminf(30 / hypotf(body.v[0], body.v[1]), 1);
        for (int axis = 0; axis < 3; axis++) {
            made->p[axis][row] = round((double)body.p[axis] * 1000) / 1000;
            body.p[axis] += (body.v[axis] *= cut) * in.dt;
        }
    }
    made->hints = drag_fit_no_hints();
    assert_int_not_equal(fit(made).outcome, DRAG_FIT_QUADRATIC);
}

/* A move first and a launch at row 0 fly just as a move last and a launch at row 1. */
static void an_odd_first_row_can_hide_the_launch(void **) {
    engine in = unity;
    for (int moves_first = 0; moves_first < 2; moves_first++) {
        in.order = moves_first ? "mgd" : "gdm";
        recording *made = record(&in, lob, 200, 1, 1000);
        made->p[1][0] = 0;
        drag_fit_result found = fit(made);
        assert_true(found.outcome == DRAG_FIT_FOUND && found.first == 1);
        assert_int_equal(found.knows_launch, !moves_first);
    }
}

/* With no drag, each of four substeps rounds the same way, which far out comes to centimetres. */
static void substeps_far_from_the_origin_are_fitted(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(8);
    const engine quarter = {"gm", 1, 9.81f, 0.005f, 0, NAN};
    for (int trial = 0; trial < 20; trial++) {
        flown body = drawn_launch(rng);
        body.p[0] *= 2;
        recording *made = record(&quarter, body, 201, 4, 1000);
        for (size_t row = 0; row < 201; row++)
            made->step[row] = (double)row;
        made->hints.dt = 0.02;
        drag_fit_result found = fit(made);
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_within(found.match[0].settings.gravity, 9.81, 0.001);
    }
}

/* In these two, 3 mm is for the other flight, which with little drag is 200 m long. */
static void a_steep_flight_predicts_or_is_unsettled(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(9);
    int settled = 0;
    for (int trial = 0; trial < 90; trial++) {
        engine in = drawn_engine(rng);
        flown body = drawn_launch(rng);
        in.order = (const char *[]){"gdm", "dgm", "gmd", "mdg", "hgdh"}[trial % 5];
        body.v[0] = body.v[2] = 0;
        body.v[1] *= (float)(trial % 3 - 1);
        drag_fit_result found = fit(record(&in, body, rows_in(&in, 4, 1), 1, 1000));
        settled += found.outcome == DRAG_FIT_FOUND;
        if (found.outcome == DRAG_FIT_FOUND)
            assert_within(miss_elsewhere(&in, &found.match[0].settings), 0, 0.003);
        else
            assert_true(found.outcome == DRAG_FIT_UNSETTLED && found.count == 0);
    }
    assert_in_range(settled, 40, 80);
}

/* Up there it rounds finely, so the height must count for more. */
static void a_float_kilometres_out_still_predicts(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(10);
    for (int trial = 0; trial < 40; trial++) {
        engine in = drawn_engine(rng);
        flown body = drawn_launch(rng);
        in.order = trial % 2 ? "gdm" : "mdg";
        in.gravity = 9.81f;
        body.p[0] += 7000;
        body.p[2] -= 3000;
        drag_fit_result found = fit(record(&in, body, rows_in(&in, 4, 1), 1, 1000));
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_within(miss_elsewhere(&in, &found.match[0].settings), 0, 0.003);
    }
}

static void a_rounded_launch_is_allowed_for(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(11);
    for (int trial = 0; trial < 20; trial++) {
        recording *made = record(&unity, drawn_launch(rng), 201, 1, 1000);
        drag_vector *launch = &made->hints.velocity;
        *launch = (drag_vector){round(launch->x * 100) / 100, round(launch->y * 100) / 100,
                                round(launch->z * 100) / 100};
        assert_predicts(&unity, made);
    }
}

static void no_rule_makes_up_for_a_slightly_wrong_launch(void **) {
    for (int slip = 1; slip < 16; slip++) {
        recording *made = record(&unity, lob, 201, 1, 1000);
        made->hints.velocity.y += 0.011 * slip;
        assert_int_equal(fit(made).outcome, DRAG_FIT_AGAINST_HINTS);
        made->hints.model = DRAG_CUSTOM;
        assert_int_equal(fit(made).outcome, DRAG_FIT_FOUND);
    }
}

static void every_digit_of_a_double_is_no_force(void **) {
    for (int tenths = 0; tenths < 20; tenths++) {
        drag_fit_result found = fit(record_in_double(tenths / 10.0, 0, 1e15));
        assert_int_equal(found.outcome, DRAG_FIT_FOUND);
        assert_within(found.match[0].settings.drag, tenths / 10.0, 1e-9);
    }
}

static void weak_friction_is_no_rule(void **) {
    for (int doublings = 0; doublings < 6; doublings++)
        assert_int_equal(fit(record_in_double(0.3, ldexp(0.008, doublings), 1000)).outcome,
                         DRAG_FIT_NOT_LINEAR);
}

/* With no drag every step rounds alike, and then otherwise past a power of two. */
static void a_float_printed_in_full_may_change_its_drift(void **) {
    const engine vacuum = {"gdm", 1, 9.81f, 0.02f, 0, NAN};
    for (int trial = 0; trial < 20; trial++) {
        flown body = {{200, 3, 470}, {20.3f + (float)trial, 25, 27.7f - (float)trial / 3}};
        assert_predicts(&vacuum, record(&vacuum, body, 201, 1, 1e6));
    }
}

static void a_round_start_does_not_hide_the_digits(void **) {
    const flown starts[] = {{{0, 100, 0}, {9, -3, 4}}, {{0, 2, 1000}, {21, 17, 0}}};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        recording *made = record(&unity, starts[i], 201, 1, 1000);
        assert_relative(fit(made).rounding, 0.001 / sqrt(12), 1e-9);
        assert_predicts(&unity, made);
    }
}

/* In the first only x is round, and in the second every number is exact. */
static void round_numbers_are_not_taken_for_few_digits(void **) {
    const engine vacuums[] = {{"gdm", 1, 1.62f, 1 / 32.f, 0, NAN}, {"gdm", 1, 16, 0.25f, 0, NAN}};
    for (size_t i = 0; i < G_N_ELEMENTS(vacuums); i++)
        assert_predicts(&vacuums[i],
                        record(&vacuums[i], (flown){{}, {32, 4, 0}}, i ? 25 : 129, 1, 1000));
}

static void noise_is_no_flight(void **) {
    g_autoptr(GRand) rng = g_rand_new_with_seed(7);
    recording *made = record(&unity, lob, 200, 1, 1000);
    for (size_t cell = 0; cell < 600; cell++)
        made->p[cell % 3][cell / 3] = g_rand_int_range(rng, 0, 9999) / 1000.0;
    assert_int_equal(fit(made).outcome, DRAG_FIT_NOT_LINEAR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_seconds_predict_another_flight_within_2_mm),
        cmocka_unit_test(logged_velocities_settle_the_order),
        cmocka_unit_test(positions_alone_leave_the_order_open),
        cmocka_unit_test(rounded_times_are_put_back_on_their_steps),
        cmocka_unit_test(it_stops_at_a_bounce_or_a_landing),
        cmocka_unit_test(quadratic_drag_is_named_and_never_fitted),
        cmocka_unit_test(a_log_that_settles_nothing_gives_no_match),
        cmocka_unit_test(hints_that_are_wrong_are_refused),
        cmocka_unit_test(heavy_drag_is_fitted),
        cmocka_unit_test(along_one_line_drag_is_told_from_gravity),
        cmocka_unit_test(one_glitched_row_is_left_out),
        cmocka_unit_test(a_soft_landing_does_not_bend_the_fit),
        cmocka_unit_test(a_body_that_falls_asleep_is_fitted_until_then),
        cmocka_unit_test(a_body_that_creeps_on_is_not_put_to_sleep),
        cmocka_unit_test(a_clock_that_is_summed_in_float_is_followed),
        cmocka_unit_test(a_step_that_varies_is_named),
        cmocka_unit_test(an_odd_step_does_not_make_up_for_a_wrong_launch),
        cmocka_unit_test(weak_quadratic_drag_is_named),
        cmocka_unit_test(a_cap_is_told_from_a_terminal_speed),
        cmocka_unit_test(an_odd_first_row_can_hide_the_launch),
        cmocka_unit_test(substeps_far_from_the_origin_are_fitted),
        cmocka_unit_test(a_steep_flight_predicts_or_is_unsettled),
        cmocka_unit_test(a_float_kilometres_out_still_predicts),
        cmocka_unit_test(a_rounded_launch_is_allowed_for),
        cmocka_unit_test(no_rule_makes_up_for_a_slightly_wrong_launch),
        cmocka_unit_test(every_digit_of_a_double_is_no_force),
        cmocka_unit_test(weak_friction_is_no_rule),
        cmocka_unit_test(a_float_printed_in_full_may_change_its_drift),
        cmocka_unit_test(a_round_start_does_not_hide_the_digits),
        cmocka_unit_test(round_numbers_are_not_taken_for_few_digits),
        cmocka_unit_test(noise_is_no_flight),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
