/* The aiming functions against MPFR, in games' worlds and over the whole of `stable`'s domain. */
#include "bench/requests/solver_list.h"
#include "tests/solvers/draw.h"

#ifndef SHOTS
#define SHOTS 600
#endif

static const double scaled_error_limit = 8;

static double draw_size(GRand *random, bool wide, double low, double high) {
    return wide ? draw_log(random, 1e-3, 1e6) : draw_log(random, low, high);
}

static point draw_point(GRand *random, bool wide) {
    point given = point_empty();
    double *in = given.input;
    in[INPUT_GRAVITY] = wide ? draw_log(random, 1e-2, 1e4) : 9.81;
    in[INPUT_DRAG] = fabs(wide ? draw_signed(random, 1e-12, 1e3) : draw_signed(random, 0.01, 3));
    in[INPUT_DT] = wide ? draw_log(random, 1e-4, 1) : 0.02;
    in[INPUT_MAX_SPEED] =
        g_rand_boolean(random) ? (double)INFINITY : draw_size(random, wide, 20, 99);
    in[INPUT_HEIGHT] = wide ? draw_signed(random, 1e-3, 1e6) : draw_signed(random, 0.1, 30);
    in[INPUT_SPEED] = draw_size(random, wide, 5, 100);
    in[INPUT_DISTANCE] = draw_size(random, wide, 2, 100);
    in[INPUT_ANGLE] = g_rand_double_range(random, -90, 90);
    in[INPUT_TIME] = draw_size(random, wide, 0.01, 10);
    for (input_id id = INPUT_TARGET_X; id <= INPUT_DOWN_Z; id++)
        in[id] = draw_signed(random, 0.1, 1) * draw_size(random, wide, 5, 40);
    in[INPUT_TARGET_X] = in[INPUT_DISTANCE];
    return given;
}

/* How far a result moves, summed over the inputs, for each unit of relative change in one. */
static double sensitivity(const task *posed, reference *worker, const point *shot, size_t index) {
    const double nudge = 0x1p-40;
    task in_double = *posed;
    in_double.precision = DRAG_F64;
    double centre = task_exact_answer(&in_double, worker, shot).result[index], sum = 0;
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        point moved = *shot;
        moved.input[id] *= 1 - nudge;
        if (!inputs[id].whole && fabs(moved.input[id]) > 0)
            sum += fabs(task_exact_answer(&in_double, worker, &moved).result[index] - centre);
    }
    return sum / nudge;
}

/* Returns whether the shot has an answer. */
static bool check_shot(const task *posed, reference *worker, const point *shot) {
    const problem *asked = posed->problem;
    solver stable = solver_list_or_stable(&(solver_request){}).at[0];
    g_autoptr(batch) one = batch_new(1);
    batch_load(one, posed, shot, 1);
    answer found, exact = task_exact_answer(posed, worker, shot);
    stable.call(&stable, one, &found);
    for (size_t arc = 0; arc < asked->arc_count; arc++)
        assert_int_equal(found.status[arc], exact.status[arc]);

    double ulp = posed->precision == DRAG_F32 ? 0x1p-23 : 0x1p-52;
    double tiny = posed->precision == DRAG_F32 ? 1e-37 : 1e-290;
    size_t released = asked->id == DRAG_VELOCITY ? 4 : asked->id == DRAG_POSITION ? 9 : 14;
    for (size_t i = 0; i < MIN(asked->result_count, released); i++) {
        assert_int_equal(isnan(found.result[i]), isnan(exact.result[i]));
        double size = fmax(fabs(exact.result[i]), tiny);
        if (fabs(found.result[i] - exact.result[i]) > scaled_error_limit * ulp * size)
            assert_within(found.result[i], exact.result[i],
                          scaled_error_limit * ulp * sensitivity(posed, worker, shot, i));
    }
    return answer_status(asked, &exact) == DRAG_OK;
}

typedef void variation(GRand *random, task *posed, point *given);

static void check_problem(const problem *asked, variation *vary) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    reference *worker = reference_new();
    int answered = 0;
    for (int i = 0; i < SHOTS; i++) {
        task posed = {.problem = asked,
                      .rule.model = (drag_model)g_rand_int_range(random, 0, DRAG_MODEL_COUNT),
                      .precision = i % 3 ? DRAG_F64 : DRAG_F32};
        point given = draw_point(random, i % 2);
        if (vary)
            vary(random, &posed, &given);
        point shot = task_shot(&posed, &given);
        answered += check_shot(&posed, worker, &shot);
    }
    reference_free(worker);
    assert_true(answered > SHOTS / 8);
}

static void sometimes_weightless(GRand *random, task *posed, point *given) {
    (void)posed;
    if (g_rand_int_range(random, 0, 4) == 0)
        given->input[INPUT_GRAVITY] = 0;
}

static void by_steps(GRand *random, task *posed, point *given) {
    given->input[INPUT_TIME] = (double)NAN;
    given->input[INPUT_STEP] = floor(draw_log(random, 0.5, 1e6));
    posed->rule.landing = posed->rule.model == DRAG_CONTINUOUS ? DRAG_LAND_CURVE : DRAG_LAND_STEP;
}

static void velocity_matches(void **state) {
    (void)state;
    check_problem(problems[DRAG_VELOCITY], sometimes_weightless);
}

static void position_matches(void **state) {
    (void)state;
    check_problem(problems[DRAG_POSITION], sometimes_weightless);
}

static void position_by_steps_matches(void **state) {
    (void)state;
    check_problem(problems[DRAG_POSITION], by_steps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(velocity_matches),
        cmocka_unit_test(position_matches),
        cmocka_unit_test(position_by_steps_matches),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
