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

/* Wind against gravity, a fast shooter, the end of the first move, the rounding of a tilted
 * gravity, a mean move in faint drag, a vertical barrel, and gales that cancel the launch or carry
 * both bodies. */
static void hard_cases_keep_the_bound(void **) {
    const char *const cases[] = {
        "position --model move-damp-gravity --gravity 2 --drag 0.49 --dt 0.03125 --vx0 6 --step 3 "
        "--wind-y 4",
        "velocity --model chipmunk --gravity 12 --drag 0.89 --dt 0.124 --angle 0 --target-x 13 "
        "--target-gravity 12",
        "velocity --gravity 0.05 --drag 0.0165 --angle 17 --target-y 3096 --target-z -6 "
        "--target-vy 78 "
        "--shooter-vy 1413 --down-x 302 --down-y -1036",
        "velocity --model godot4 --drag 0.001 --target-drag 0.0013 --target-x 2 --wind-z 20 --time "
        "25",
        "velocity --drag 0.5 --angle 90 --target-z -10 --target-vy 2 --shooter-vx 4 --shooter-vz "
        "-5",
        "velocity --model rapier --gravity 9.81 --drag 0.3229786546669324 --target-x "
        "11.261987823909848 --target-y -10.557744136191209 --target-vz 16.156741010047764 "
        "--shooter-vx 2.5747187787542924 --wind-x -7.959982495262219 --wind-y -3.694428775628057 "
        "--wind-z 14.939098087462815 --down-x -0.0742542328069219 --down-y -1 --apex "
        "0.1950250887456895 --target-gravity 6.98717797782676 --target-drag 0.966692225387411",
        "velocity --model minecraft-arrow --gravity 1.38 --drag 0.00157 --dt 0.0528 --time 0.98 "
        "--target-x 0.028 --target-y -13.6 --target-vz -0.175 --shooter-vx 1.74 --wind-x 98 "
        "--wind-y -97 --wind-z 298 --down-x 0.284 --down-y -1 --down-z -0.0414 --target-gravity "
        "4.55 --target-drag 0.00047",
        "velocity --model godot4 --gravity 0.1827762337992222 --drag 0.0010750444685986788 --dt "
        "0.0021627158272930383 --target-x 7.913728267638976 --target-y 2.464301582124352 "
        "--target-vz 9.603679730260637 --shooter-vx 2.9987210610779256 --wind-x 287.39533269642084 "
        "--wind-y 12.267685300237094 --wind-z 268.3642310401025 --down-x 0.5397296932137338 "
        "--down-y -1 --down-z 0.25229109452752685 --apex 0.2462793132046661 --target-gravity "
        "0.013369654113079443 --target-drag 0.0001314013914330012",
        "velocity --model minecraft-arrow --gravity 9.9 --drag 0.0056 --dt 0.029 --angle-rad 0.125 "
        "--target-x 0.02 --target-y -0.186 --target-vz 3.03 --shooter-vx 5.7 --wind-x 300 --wind-y "
        "100 --wind-z -178 --down-x -0.068 --down-y -1 --down-z 0.0097 --target-gravity 6.36 "
        "--target-drag 0.00076",
        "velocity --model move-damp-gravity --gravity 93 --drag 1.1 --dt 0.45 --angle 0 --target-x "
        "0.001 --target-vx -2.1 --target-vz -6.3 --wind-x 30000 --wind-y -1.6",
        "velocity --model cannon-es --damping loss-per-step --gravity 9.2768547480513419 --drag "
        "0.005413006858278226 --dt 0.0047631992716460764 --height 7107.8119449454689 --apex "
        "867.60287618013115 --target-x 1.0024121538918374 --wind-x -927757.45134090551 --down-x "
        "-6.5638592079297231 --down-y 0.72888171377194844 --down-z 126.8645254714437 --target-ax "
        "-2837.9845493644666 --landing chord",
        "velocity --model minecraft-arrow --gravity 0.1 --drag 0.00375 --dt 0.0236 --time 0.0327 "
        "--target-x 0.042 --target-y 7.4 --target-vz -4.4 --wind-x -300 --wind-y 298 --wind-z 207 "
        "--target-drag 0.00025 --target-gravity 1e-9 --shooter-vx 2.5",
        "velocity --model minecraft-arrow --gravity 0.1 --drag 0.0001 --dt 0.001 --target-x 0.01 "
        "--target-y -20 --target-vz -20 --wind-x -299.99999352426755 --wind-y -300 --wind-z 300 "
        "--down-x -1 --down-y -1 --down-z -2 --apex 50 --target-gravity 0.0927 --target-drag "
        "0.000100001",
        "velocity --drag 40 --time 900 --target-x 3 --target-drag 30 --wind-x 20",
        "velocity --gravity 5725.8514645535261 --drag 1.0675510328645192e-08 --height "
        "1.0002650613173503 --angle-rad 1.0342862202476024 --target-x 0.20024232882743545 --down-x "
        "0.057715340123910594 --down-y 3.6782651757707581 --target-gravity 3838.1444135684642",
        "position --gravity 0 --model damp-gravity-move --move mean --drag 3e-10 --dt 0.001 --step "
        "25 --vx0 "
        "0.3 --wind-y -65",
        "velocity --drag 0.023 --angle 90 --target-x 300 --target-y 14 --target-ax "
        "-84 --target-ay 7.5",
        "velocity --model godot --dt 0.015 --angle -90 --target-x 19 --target-vx -56 --target-vy "
        "1.1 --target-gravity 7.5",
        "velocity --model minecraft-tnt --gravity 117.32323032632434 --drag 0.6422748985056157 "
        "--dt 0.60458727095129683 --apex 0.0023289152095364771 --target-x 0.007667029005040034 "
        "--shooter-vz -0.97141206932759805 --wind-x -1.8017976420261819 --wind-y "
        "-80606.439643512262 --wind-z 6.5604570150846735",
        "position --model godot --damping keep-per-step --gravity 0.68528189876355083 --drag "
        "0.83412809805171095 --dt 0.15129787607988507 --no-sleep --distance 114.69633935400704 "
        "--vx0 -871656.12109982001 --vz0 3.3735907839519936 --wind-x 8895192.4925288111 --wind-y "
        "2.7500526908305951",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_within(
            csv_number(
                output_of("dragbench check --solver stable --points 1 --format csv --problem %s",
                          cases[i]),
                0, "max_scaled"),
            0, 8);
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
        cmocka_unit_test(hard_cases_keep_the_bound),
        cmocka_unit_test(a_throw_straight_up_misses_a_target_that_passes_below),
        cmocka_unit_test(throws_arrive_in_the_simulator),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
