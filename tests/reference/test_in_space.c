/* The problems in space, and slopes, against the engines' loops in 256 bits. */
#include "tests/support/testing.h"

#include "tests/reference/questions.h"

constexpr int SHOTS = 400;
constexpr int STEPS = 120;

static reference *truth;

typedef struct trace {
    double place[STEPS + 1][3], velocity[STEPS + 1][3];
} trace;

static double dot(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static double distance_between(const double *a, const double *b) {
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void unit_down(const double *given, double *down) {
    double length = sqrt(dot(given, given));
    for (int axis = 0; axis < 3; axis++)
        down[axis] = length > 0 ? given[axis] / length : -(axis == 1);
}

static bool keep_step(void *context, long step, const body *now) {
    ((body *)context)[step] = *now;
    return step < STEPS;
}

/* The loops know a plane and no wind, so each axis is flown apart, in the frame of the air. `air`
 * is the wind and then the direction of gravity. */
static trace fly(drag_settings settings, const double *start, const double *velocity,
                 const double *air) {
    trace flown;
    double down[3], gravity = settings.gravity;
    unit_down(air + 3, down);
    for (int axis = 0; axis < 3; axis++) {
        double up = down[axis] > 0 ? -1 : 1;
        settings.gravity = gravity * fabs(down[axis]);
        body steps[STEPS + 1];
        simulator_run(
            &(launch){settings, SIMULATE_EXACT, .start = {.vy = up * (velocity[axis] - air[axis])}},
            keep_step, steps);
        for (int n = 0; n <= STEPS; n++) {
            flown.place[n][axis] = start[axis] + air[axis] * n * settings.dt + up * steps[n].y;
            flown.velocity[n][axis] = air[axis] + up * steps[n].vy;
        }
    }
    return flown;
}

static trace fly_target(drag_settings settings, const double *input) {
    settings.gravity = input[TARGET_GRAVITY];
    settings.drag = input[TARGET_DRAG];
    if (isnan(settings.drag)) {
        double added = drag_rule_of(&settings).added_drag;
        settings.drag = drag_for_rate(&settings, 0) - added;
    }
    trace flown = fly(settings, input + TARGET, input + TARGET_V, input + WIND);
    for (int n = 0; n <= STEPS; n++)
        for (int axis = 0; axis < 3; axis++)
            flown.place[n][axis] += input[TARGET_A + axis] * pow(n * settings.dt, 2) / 2;
    return flown;
}

static void assert_vector(const reference_answer *exact, const int results[3], const double *xyz) {
    for (int axis = 0; axis < 3; axis++)
        assert_within(exact->result[results[axis]].value, xyz[axis],
                      1e-9 * (1 + sqrt(dot(xyz, xyz))));
}

static trace fly_position(const reference_question *question) {
    const double *input = question->input, *x0 = input + P_START;
    double aimed[3] = {input[P_SPEED] * cos(input[P_ANGLE]), input[P_SPEED] * sin(input[P_ANGLE])};
    return fly(question->settings, (double[]){x0[0], x0[1] + input[0], x0[2]},
               isnan(input[P_SPEED]) ? input + P_V0 : aimed, input + P_WIND);
}

static void a_position_is_that_of_the_loop(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int overdamped = 0, apexes = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = draw_question(dice, DRAG_POSITION, any_number);
        drag_settings *settings = &question.settings;
        if (i % 4 == 0 && drag_rule_of(settings).damping == DRAG_DAMPING_SUBTRACT &&
            settings->model != DRAG_CONTINUOUS) {
            settings->drag = 5 / settings->dt;
            overdamped++;
        }
        int step = g_rand_int_range(dice, 0, STEPS), highest = 0;
        question.input[P_TIME] = (double)NAN;
        question.input[P_STEP] = step;
        reference_answer exact = reference_solve(truth, &question);
        trace flown = fly_position(&question);
        assert_int_equal(exact.status[0], DRAG_OK);
        assert_vector(&exact, (int[]){P_X, P_Y, P_Z}, flown.place[step]);
        assert_vector(&exact, (int[]){P_VX, P_VY, P_VZ}, flown.velocity[step]);

        double down[3], apex_time = exact.result[P_APEX_TIME].value;
        unit_down(question.input + P_DOWN, down);
        for (int n = 0; n <= STEPS; n++)
            highest =
                dot(flown.place[n], down) < dot(flown.place[highest], down) - 1e-11 ? n : highest;
        if (settings->landing != DRAG_LAND_CURVE && apex_time < STEPS * settings->dt) {
            assert_within(apex_time, highest * settings->dt, 1e-12);
            apexes++;
        }
    }
    assert_true(overdamped > 10 && apexes > 100);
}

static double level_distance(const trace *flown, int step, const double *down) {
    double moved[3], level[3];
    for (int axis = 0; axis < 3; axis++)
        moved[axis] = flown->place[step][axis] - flown->place[0][axis];
    for (int axis = 0; axis < 3; axis++)
        level[axis] = moved[axis] - dot(moved, down) * down[axis];
    return sqrt(dot(level, level));
}

static void a_distance_is_reached_between_the_right_steps(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    int reached = 0, unreachable = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = draw_question(dice, DRAG_POSITION, any_number);
        if (i % 4 == 0 && question.settings.model != DRAG_CONTINUOUS &&
            drag_rule_of(&question.settings).damping == DRAG_DAMPING_SUBTRACT)
            question.settings.drag = 5 / question.settings.dt;
        double down[3], distance = question.input[P_DISTANCE] = any_number(dice, 8);
        question.input[P_TIME] = question.input[P_STEP] = (double)NAN;
        reference_answer exact = reference_solve(truth, &question);
        trace flown = fly_position(&question);
        unit_down(question.input + P_DOWN, down);
        int first = 0;
        while (first <= STEPS && level_distance(&flown, first, down) < distance)
            first++;
        double steps = exact.result[P_MOMENT].value / question.settings.dt;
        if (first <= STEPS)
            assert_within(ceil(steps), first, 0);
        else
            assert_true(exact.status[0] == DRAG_UNREACHABLE || steps > STEPS);
        reached += first <= STEPS;
        unreachable += exact.status[0] == DRAG_UNREACHABLE;
    }
    assert_true(reached > 100 && unreachable > 20);
}

/* Between steps the curve is `position`, which the tests above hold to the loop. */
static void place_at(drag_settings settings, const double *start, const double *velocity,
                     const double *air, double time, double *place) {
    reference_question question = blank_question(DRAG_POSITION, settings);
    question.input[P_TIME] = time;
    memcpy(question.input + P_START, start, 3 * sizeof *start);
    memcpy(question.input + P_V0, velocity, 3 * sizeof *velocity);
    memcpy(question.input + P_WIND, air, 6 * sizeof *air);
    reference_answer exact = reference_solve(truth, &question);
    place[0] = exact.result[P_X].value;
    place[1] = exact.result[P_Y].value;
    place[2] = exact.result[P_Z].value;
}

static void assert_arrives(drag_settings settings, const double *input, const double *start,
                           const double *velocity, double time) {
    double shot[3], target[3];
    place_at(settings, start, velocity, input + WIND, time, shot);
    settings.gravity = input[TARGET_GRAVITY];
    settings.drag = isnan(input[TARGET_DRAG]) ? drag_for_rate(&settings, 0) : input[TARGET_DRAG];
    place_at(settings, input + TARGET, input + TARGET_V, input + WIND, time, target);
    for (int axis = 0; axis < 3; axis++)
        target[axis] += input[TARGET_A + axis] * time * time / 2;
    assert_within(distance_between(shot, target), 0, 1e-9 * (1 + time + sqrt(dot(shot, shot))));
}

/* No setting takes away the drag that such an engine adds, so its target always has one. */
static reference_question draw_shot(GRand *dice, drag_problem problem, int encounter) {
    reference_question question;
    do
        question = draw_question(dice, problem, any_number);
    while (drag_rule_of(&question.settings).added_drag > 0 &&
           isnan(question.input[encounter + TARGET_DRAG]));
    return question;
}

/* A target that enters or leaves the sphere of all shots from one step to the next is hit. */
static void intercepts_hit_and_no_hit_lies_outside_them(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    int unreachable = 0, crossings = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = draw_shot(dice, DRAG_INTERCEPT, I_ENCOUNTER);
        const double *input = question.input + I_ENCOUNTER, origin[6] = {};
        double barrel = question.input[I_BARREL], dt = question.settings.dt;
        reference_answer exact = reference_solve(truth, &question);
        unreachable += exact.status[0] == DRAG_UNREACHABLE;
        for (int first = 0; first <= I_LOB && exact.status[0] == DRAG_OK; first += I_LOB) {
            double start[3], aim[3], velocity[3];
            for (int axis = 0; axis < 3; axis++) {
                aim[axis] = exact.result[first + I_AIM + axis].value;
                start[axis] = barrel * aim[axis];
                velocity[axis] = exact.result[first + I_VELOCITY + axis].value;
                assert_within(velocity[axis],
                              input[SHOOTER_V + axis] + question.input[0] * aim[axis], 1e-12);
            }
            assert_within(dot(aim, aim), 1, 1e-15);
            assert_arrives(question.settings, input, start, velocity, exact.result[first].value);
        }
        trace target = fly_target(question.settings, input);
        trace centre = fly(question.settings, origin, input + SHOOTER_V, input + WIND);
        trace level = fly(question.settings, origin, (double[]){question.input[0], 0, 0}, origin);
        bool was_inside = false;
        for (int n = 0; n <= STEPS; n++) {
            bool inside =
                distance_between(target.place[n], centre.place[n]) < barrel + level.place[n][0];
            if (n > 0 && inside != was_inside) {
                assert_true(exact.result[I_TIME].value <= n * dt);
                assert_true(exact.result[I_LOB].value >= (n - 1) * dt);
                crossings++;
            }
            was_inside = inside;
        }
    }
    assert_true(unreachable > 20 && crossings > SHOTS / 2);
}

static void velocities_arrive_as_they_were_asked_to(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    int arrived[V_ANGLE + 1] = {};
    for (int i = 0; i < 2 * SHOTS; i++) {
        reference_question question = draw_shot(dice, DRAG_VELOCITY, V_ENCOUNTER);
        const double *input = question.input + V_ENCOUNTER, start[3] = {0, question.input[0], 0};
        reference_answer exact = reference_solve(truth, &question);
        if (exact.status[0] == DRAG_UNREACHABLE)
            continue;
        double v[3] = {exact.result[V_VX].value, exact.result[V_VY].value,
                       exact.result[V_VZ].value};
        assert_arrives(question.settings, input, start, v, exact.result[V_ARRIVAL].value);
        double down[3], fired[3], speed = exact.result[V_SPEED].value;
        unit_down(input + DOWN, down);
        for (int axis = 0; axis < 3; axis++)
            fired[axis] = v[axis] - input[SHOOTER_V + axis];
        assert_within(-dot(fired, down), speed * sin(exact.result[V_ELEVATION].value),
                      1e-9 * (1 + speed));
        assert_within(fired[2], hypot(fired[0], fired[2]) * sin(exact.result[V_HEADING].value),
                      1e-9 * (1 + speed));
        for (int fixed = V_TIME; fixed <= V_ANGLE; fixed++)
            arrived[fixed] += !isnan(question.input[fixed]);

        trace flown = fly(question.settings, (double[3]){}, v, input + WIND);
        int highest = 0;
        for (int n = 0; n <= STEPS; n++)
            highest = dot(flown.place[n], down) < dot(flown.place[highest], down) ? n : highest;
        double short_of_apex = question.input[V_APEX] + dot(flown.place[highest], down);
        double sag =
            question.settings.landing == DRAG_LAND_CURVE ? pow(question.settings.dt, 2) * 8 : 0;
        if (!isnan(short_of_apex) && highest < STEPS)
            assert_within(short_of_apex, sag / 2, sag / 2 + 1e-9);
    }
    assert_true(arrived[V_TIME] > 100 && arrived[V_APEX] > 50 && arrived[V_ANGLE] > 50);
}

/* Any step of any flight is a target that the flight's own elevation hits, no later. */
static void an_elevation_gives_the_earliest_hit(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    int same = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = draw_shot(dice, DRAG_VELOCITY, V_ENCOUNTER);
        double *input = question.input + V_ENCOUNTER, fired[3], v[3], down[3];
        unit_down(input + DOWN, down);
        for (int axis = 0; axis < 3; axis++) {
            fired[axis] = g_rand_double_range(dice, -20, 20);
            v[axis] = input[SHOOTER_V + axis] + fired[axis];
        }
        int step = g_rand_int_range(dice, 1, STEPS);
        trace shot = fly(question.settings, (double[3]){}, v, input + WIND);
        trace target = fly_target(question.settings, input);
        for (int axis = 0; axis < 3; axis++)
            input[TARGET + axis] += shot.place[step][axis] - target.place[step][axis];
        question.input[0] = 0;
        question.input[V_TIME] = question.input[V_APEX] = (double)NAN;
        question.input[V_ANGLE] = asin(-dot(fired, down) / sqrt(dot(fired, fired)));
        reference_answer exact = reference_solve(truth, &question);
        const reference_result *time = &exact.result[V_ARRIVAL];
        double early = step * question.settings.dt - time->value, slack = 1e-10 * time->condition;
        if (question.settings.gravity == input[TARGET_GRAVITY] &&
            exact.status[0] == DRAG_UNREACHABLE)
            continue; /* every speed hits, and then rounding moves the target off the line */
        assert_true(early > -slack);
        same += early < slack;
    }
    assert_true(same > SHOTS / 2);
}

static void a_shot_lands_on_a_slope_where_its_chord_meets_it(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(6);
    int landed = 0;
    for (int i = 0; i < SHOTS; i++) {
        reference_question question = draw_question(dice, DRAG_RANGE, any_number);
        const double *input = question.input;
        question.input[3] = g_rand_double_range(dice, -1.2, 1.2);
        question.settings.landing = i % 2 ? DRAG_LAND_CHORD : DRAG_LAND_STEP;
        if (question.settings.model == DRAG_CONTINUOUS)
            continue;
        trace flown =
            fly(question.settings, (double[]){0, input[0], 0},
                (double[]){input[2] * cos(input[1]), input[2] * sin(input[1]), 0}, (double[6]){});
        for (int n = 1; n <= STEPS; n++) {
            const double *from = flown.place[n - 1], *to = flown.place[n];
            double above = from[1] - from[0] * tan(input[3]), below = to[0] * tan(input[3]) - to[1];
            if (above <= 0 || below < 0)
                continue;
            double share = i % 2 ? above / (above + below) : 1;
            assert_relative(reference_solve(truth, &question).result[0].value,
                            from[0] + share * (to[0] - from[0]), 1e-9);
            landed++;
        }
    }
    assert_true(landed > 100);
}

/* The loop itself puts the body to sleep. */
static void a_sleeping_body_stays_where_it_was_sent(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    const drag_model sleepers[] = {DRAG_BULLET, DRAG_RAPIER, DRAG_BOX2D2, DRAG_BOX2D3};
    for (int i = 0; i < 24; i++) {
        drag_settings settings = drag_default_settings(sleepers[i % 4]);
        settings.gravity = 0;
        settings.drag = drag_for_rate(&settings, log_uniform(dice, 0.5, 3));
        reference_question sent = blank_question(DRAG_VELOCITY, settings);
        sent.input[V_DISTANCE] = log_uniform(dice, 0.1, 20);
        sent.input[V_TIME] = (double)INFINITY;
        double speed = reference_solve(truth, &sent).result[V_VX].value;
        body end =
            simulator_state(&(launch){settings, SIMULATE_EXACT, .start = {.vx = speed}}, 2000);
        assert_within(end.vx, 0, 0);
        assert_within(end.x, sent.input[V_DISTANCE],
                      drag_rule_of(&settings).sleep_speed * settings.dt);

        reference_question asked = blank_question(DRAG_POSITION, settings);
        asked.input[P_V0] = speed;
        asked.input[P_STEP] = 2000;
        reference_answer exact = reference_solve(truth, &asked);
        assert_relative(exact.result[P_X].value, end.x, 1e-14);
        assert_relative(exact.result[P_REST_X].value, end.x, 1e-14);
        assert_within(exact.result[P_VX].value, 0, 0);
        asked.input[P_STEP] = (double)NAN;
        asked.input[P_DISTANCE] = end.x * (1 + 1e-9);
        assert_int_equal(reference_solve(truth, &asked).status[0], DRAG_UNREACHABLE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_that_of_the_loop),
        cmocka_unit_test(a_distance_is_reached_between_the_right_steps),
        cmocka_unit_test(intercepts_hit_and_no_hit_lies_outside_them),
        cmocka_unit_test(velocities_arrive_as_they_were_asked_to),
        cmocka_unit_test(an_elevation_gives_the_earliest_hit),
        cmocka_unit_test(a_shot_lands_on_a_slope_where_its_chord_meets_it),
        cmocka_unit_test(a_sleeping_body_stays_where_it_was_sent),
    };
    truth = reference_new();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    reference_free(truth);
    return failures;
}
