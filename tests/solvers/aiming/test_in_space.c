/* `position` and `velocity` against the reference, with every input and rule, and fired in the
 * simulator. DRAWS in the environment makes it a longer search. */
#include <stdlib.h>

#include "reference/simulator/simulator.h"
#include "tests/solvers/aiming/trials.h"
#include "tests/support/testing.h"

static void describe(const reference_question *question, const answer *found, const truth *known,
                     double scaled) {
    const drag_settings *in = &question->settings;
    const problem *posed = problems[question->problem];
    print_message("# scaled %g, %d for %d: %s --precision %s --model %s --damping %s --move %s "
                  "--substeps %d --landing %s "
                  "--gravity %.17g --drag %.17g --dt %.17g --max-speed %g%s",
                  scaled, found->status[0], known->exact.status[0], posed->name,
                  precision_names[question->precision], drag_model_name(in->model),
                  drag_damping_name(in->damping), drag_move_name(in->move), in->substeps,
                  drag_landing_name(in->landing), in->gravity, in->drag, in->dt, in->max_speed,
                  in->no_sleep ? " --no-sleep" : "");
    for (size_t i = 0; i < posed->input_count; i++)
        if (!isnan(question->input[i]) && (question->input[i] != 0 || i < 6))
            print_message(" %s %.17g", input_option(posed->input[i]), question->input[i]);
    for (size_t i = 0; i < posed->result_count; i++)
        if (!(reference_ulp_error(&known->exact.result[i], found->result[i]) <=
              8 * known->exact.result[i].condition) &&
            !(isnan(found->result[i]) && isnan(known->exact.result[i].value)))
            print_message("\n#   %s %.17g, not %.17g", posed->result[i].name, found->result[i],
                          known->exact.result[i].value);
    print_message("\n");
}

static double spread_number(GRand *dice, double size) {
    return size == 45 ? any_number(dice, size) : log_uniform(dice, size * 1e-4, size * 1e3);
}

/* The harshest drags give sizes beyond those promised, and results beyond a float's. */
static bool is_promised(const reference_question *question) {
    drag_world world;
    drag_prepare(&world, &question->settings);
    bool is_harsh =
        world.recurrence.r < 1e-6 ||
        (question->problem == DRAG_VELOCITY && question->input[V_ENCOUNTER + TARGET_DRAG] < 1e-30);
    return !is_harsh;
}

static void hold_to_the_reference(drag_problem id, number_draw *draw) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(id);
    g_autoptr(reference) worker = reference_new();
    const char *asked = getenv("DRAWS");
    long draws = asked ? strtol(asked, nullptr, 10) : 700, answered = 0, wrong = 0;
    double largest = 0;
    for (long i = 0; i < draws && wrong < 5; i++) {
        reference_question question = draw_question(dice, id, draw);
        drag_settings *settings = &question.settings;
        if (settings->dt > 1)
            continue;
        settings->no_sleep = one_in(dice, 2);
        settings->max_speed = one_in(dice, 4) ? draw(dice, 30) : 0;
        if (one_in(dice, 10))
            settings->drag = drag_for_rate(settings, draw(dice, 2) / settings->dt);
        if (id == DRAG_VELOCITY && settings->gravity == 0 && one_in(dice, 2)) {
            question = blank_question(id, *settings);
            question.input[V_TIME] = (double)INFINITY;
            draw_vector(dice, draw, 8, question.input + V_ENCOUNTER);
        }
        question.precision = one_in(dice, 3) ? DRAG_F32 : DRAG_F64;
        round_question(&question);
        drag_world world;
        if (drag_prepare(&world, settings) == DRAG_OUT_OF_RANGE)
            continue;
        task posed = {
            .problem = problems[id], .rule = question.settings, .precision = question.precision};
        truth known = {worker, &posed, question, reference_solve(worker, &question),
                       .promised = is_promised(&question)};
        answer found = ask_stable(&question);
        score given = score_answer(&known, &found);
        answered += given.verdict == VERDICT_ANSWERED;
        largest = fmax(largest, given.figure[METRIC_SCALED]);
        if (given.verdict > VERDICT_DECLINED || given.figure[METRIC_SCALED] > 8) {
            describe(&question, &found, &known, given.figure[METRIC_SCALED]);
            wrong++;
        }
    }
    print_message("# largest scaled error %.3g in %ld answers\n", largest, answered);
    assert_int_equal(wrong, 0);
    assert_true(answered > draws / 8);
}

#define HELD(name, id, draw)                                                                       \
    static void name(void **) {                                                                    \
        hold_to_the_reference(id, draw);                                                           \
    }
HELD(position_in_games, DRAG_POSITION, any_number)
HELD(position_at_whole_numbers, DRAG_POSITION, whole_number)
HELD(position_at_any_scale, DRAG_POSITION, spread_number)
HELD(velocity_in_games, DRAG_VELOCITY, any_number)
HELD(velocity_at_whole_numbers, DRAG_VELOCITY, whole_number)
HELD(velocity_at_any_scale, DRAG_VELOCITY, spread_number)

/* By the chord between two steps of the literal loop, which flies in a plane: once for x, once for
 * z. */
static drag_vector fired(const drag_settings *settings, drag_vector velocity, double time) {
    long step = (long)(time / settings->dt);
    double share = time / settings->dt - (double)step, place[3] = {};
    for (int axis = 0; axis <= 2; axis += 2) {
        launch shot = {*settings, SIMULATE_F64,
                       .start = {0, 0, axis ? velocity.z : velocity.x, velocity.y}};
        body before = simulator_state(&shot, step), after = simulator_state(&shot, step + 1);
        place[axis] = before.x + share * (after.x - before.x);
        place[1] = before.y + share * (after.y - before.y);
    }
    return (drag_vector){place[0], place[1], place[2]};
}

static void a_throw_straight_up_misses_a_target_that_passes_below(void **) {
    drag_settings settings = {.gravity = 0.05, .drag = 0.0056, .dt = 0.02};
    drag_world world;
    drag_prepare(&world, &settings);
    drag_encounter met = {.target = {5.7, -6.7, 0}, .target_acceleration = {-133076, 0, 0}};
    drag_throw made;
    assert_int_equal(drag_throw_by_angle(&world, &met, drag_radians(90), &made), DRAG_UNREACHABLE);
    assert_int_equal(drag_throw_by_angle(&world, &met, drag_radians(-90), &made), DRAG_OK);
    assert_within(made.time, sqrt(2 * 5.7 / 133076), 1e-12);
}

static void throws_arrive_in_the_simulator(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    int thrown_count = 0;
    for (int i = 0; i < 600; i++) {
        drag_settings settings = draw_world(dice, any_number);
        settings.dt = 0.005;
        settings.drag = draw_drag(dice, any_number, &settings);
        drag_world world;
        drag_prepare(&world, &settings);
        drag_encounter met = {.target = {any_number(dice, 20), draw_signed(dice, any_number, 2), 3},
                              .target_velocity = {draw_signed(dice, any_number, 2), 0, 1},
                              .shooter_velocity = {1, draw_signed(dice, any_number, 1), -2}};
        drag_throw made;
        double given = g_rand_double_range(dice, 0.5, 1.4);
        drag_status status = i % 3 == 0   ? drag_throw_by_time(&world, &met, given, &made)
                             : i % 3 == 1 ? drag_throw_by_apex(&world, &met, 4 * given, &made)
                                          : drag_throw_by_angle(&world, &met, given, &made);
        if (status != DRAG_OK || world.curve.lambda > 3)
            continue;
        drag_vector end = fired(&settings, made.velocity, made.time);
        assert_within(end.x, met.target.x + made.time * met.target_velocity.x, 1e-3);
        assert_within(end.y, met.target.y, 1e-3);
        assert_within(end.z, met.target.z + made.time, 1e-3);
        assert_within(made.velocity.y - met.shooter_velocity.y, made.speed * sin(made.angle), 1e-9);
        thrown_count++;
    }
    assert_true(thrown_count > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(position_in_games),
        cmocka_unit_test(position_at_whole_numbers),
        cmocka_unit_test(position_at_any_scale),
        cmocka_unit_test(velocity_in_games),
        cmocka_unit_test(velocity_at_whole_numbers),
        cmocka_unit_test(velocity_at_any_scale),
        cmocka_unit_test(a_throw_straight_up_misses_a_target_that_passes_below),
        cmocka_unit_test(throws_arrive_in_the_simulator),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
