/* Seeded questions that are meant to break `angle`, `intercept` and `reach`, and their judge. */
#ifndef TESTS_SOLVERS_AIMING_TRIALS_H
#define TESTS_SOLVERS_AIMING_TRIALS_H

#include "bench/scoring/score.h"
#include "solvers/drag_aim.h"
#include "tests/reference/questions.h"

extern const drag_solver drag_stable, drag_stable_batch;

static inline bool is_single(const reference_question *question) {
    return question->precision == DRAG_F32;
}

static inline void round_question(reference_question *question) {
    drag_settings *world = &question->settings;
    double *settings[] = {&world->gravity, &world->drag, &world->dt, &world->max_speed};
    for (size_t i = 0; is_single(question) && i < G_N_ELEMENTS(settings); i++)
        *settings[i] = (double)(float)*settings[i];
    for (size_t i = 0; is_single(question) && i < DRAG_INPUT_ROOM; i++)
        question->input[i] = (double)(float)question->input[i];
}

/* Asks the questions in one call, in the world of the first. */
static inline void ask(const drag_solver *solver, const reference_question *questions, size_t count,
                       answer *answers) {
    const problem *posed = problems[questions->problem];
    size_t columns = posed->input_count + posed->result_count;
    g_autofree double *wide = g_new(double, columns *count);
    g_autofree float *narrow = g_new(float, columns *count);
    g_autofree uint8_t *status = g_new(uint8_t, 2 * count);
    drag_shots shots = {.count = count, .status = {status, status + count}};
    for (size_t column = 0, at = 0; column < columns; column++) {
        void *first = is_single(questions) ? (void *)&narrow[at] : (void *)&wide[at];
        bool is_input = column < posed->input_count;
        if (is_input)
            shots.input[column] = first;
        else
            shots.result[column - posed->input_count] = first;
        for (size_t row = 0; row < count; row++, at++)
            narrow[at] = (float)(wide[at] = is_input ? questions[row].input[column] : 0);
    }
    drag_world world;
    drag_prepare(&world, &questions->settings);
    solver->solve[posed->id][questions->precision](&world, 0, &shots);
    for (size_t row = 0; row < count; row++) {
        answers[row] = (answer){.status = {status[row], status[count + row]}};
        for (size_t i = 0, at = posed->input_count * count + row; i < posed->result_count;
             i++, at += count)
            answers[row].result[i] = is_single(questions) ? (double)narrow[at] : wide[at];
    }
}

static inline answer ask_stable(const reference_question *question) {
    answer given;
    ask(&drag_stable, question, 1, &given);
    return given;
}

/* As `dragbench check` scores it. */
static inline score judge(reference *worker, const reference_question *question, bool promised) {
    task posed = {problems[question->problem], question->settings, question->precision, 0, false};
    truth known = {.reference = worker,
                   .task = &posed,
                   .question = *question,
                   .exact = reference_solve(worker, question),
                   .promised = promised};
    answer given = ask_stable(question);
    return score_answer(&known, &given);
}

static inline double whole_number(GRand *dice, double size) {
    return g_rand_int_range(dice, 1, (int)fmin(size, 8) + 1);
}

static inline double wide_number(GRand *dice, double size) {
    return one_in(dice, 3) ? any_number(dice, size) : log_uniform(dice, 1e-3, 1e7);
}

static inline double extreme_number(GRand *dice, double size) {
    return one_in(dice, 2) ? any_number(dice, size) : log_uniform(dice, 1e-32, 1e32);
}

/* 1, or as near to it as chance has it. */
static inline double nearly_one(GRand *dice) {
    return 1 + g_rand_int_range(dice, -1, 2) * log_uniform(dice, 1e-17, 0.5);
}

static inline double length_at(const double *xyz) {
    return hypot(hypot(xyz[0], xyz[1]), xyz[2]);
}

static inline double *speed_of(reference_question *question) {
    drag_problem asked = question->problem;
    return &question->input[asked == DRAG_INTERCEPT ? 0 : asked == DRAG_REACH ? 1 : 2];
}

/* As a rate from `low` to `high`, or now and then none, but within the promised span. */
static inline void redraw_drags(GRand *dice, reference_question *question, double low,
                                double high) {
    drag_settings *settings = &question->settings;
    double *drags[] = {&settings->drag, &question->input[I_ENCOUNTER + TARGET_DRAG]};
    bool is_kept = drag_for_rate(settings, 0) == 1;
    for (int i = 0; i < 1 + (question->problem == DRAG_INTERCEPT && !isnan(*drags[1])); i++) {
        double drag = drag_for_rate(settings, one_in(dice, 8) ? 0 : log_uniform(dice, low, high));
        *drags[i] = is_kept ? fmax(drag, 1e-7) : fmin(drag, 1e3);
    }
}

/* Each twist turns a question into one of a kind that is hard. */
typedef void twist(GRand *dice, reference_question *question);

static inline void leave_plain(GRand *, reference_question *) {}

/* A speed near one at which a hit appears, found by bisection on any jump of the times. */
static inline void make_graze(GRand *dice, reference_question *question) {
    double *speed = speed_of(question), low = *speed / 1000, high = *speed * 1000;
    size_t time = question->problem == DRAG_INTERCEPT ? (size_t)I_LOB * one_in(dice, 2) : 1;
    *speed = low;
    answer slow = ask_stable(question);
    *speed = high;
    answer fast = ask_stable(question);
    for (int round = 0; round < 60; round++) {
        *speed = sqrt(low * high);
        answer middle = ask_stable(question);
        double now = middle.result[time];
        bool is_slow =
            isnan(now) || (!isnan(slow.result[time]) &&
                           fabs(log(now / slow.result[time])) < fabs(log(now / fast.result[time])));
        *(is_slow ? &low : &high) = *speed;
        *(is_slow ? &slow : &fast) = middle;
    }
    *speed *= nearly_one(dice);
}

/* The cap and sleep come into play. */
static inline void add_limits(GRand *dice, reference_question *question) {
    question->settings.no_sleep = false;
    question->settings.max_speed =
        one_in(dice, 3) ? 0 : *speed_of(question) * log_uniform(dice, 0.8, 2);
    if (one_in(dice, 2))
        return;
    question->settings.gravity *= 0x1p-7;
    double slow = log_uniform(dice, 1e-3, 0.1);
    for (int i = 0; i < I_ENCOUNTER + TARGET_DRAG; i++)
        question->input[i] *= slow;
}

/* One long step takes most of the speed, so that the curve bulges far from the steps. */
static inline void damp_heavily(GRand *dice, reference_question *question) {
    double dt = question->settings.dt = log_uniform(dice, 0.01, 1);
    redraw_drags(dice, question, 1 / dt, 16 / dt);
}

/* Everything lies near the line of a tilted gravity, and the shot is slow beside its fall. */
static inline void make_plummet(GRand *dice, reference_question *question) {
    double *in = question->input + I_ENCOUNTER, small = log_uniform(dice, 1e-3, 1);
    bool is_windy = one_in(dice, 3);
    question->settings.gravity = log_uniform(dice, 10, 1e4);
    question->input[0] *= small;
    for (int axis = 0; axis < 3; axis++) {
        in[TARGET + axis] *= small;
        in[TARGET_V + axis] = in[SHOOTER_V + axis] = in[WIND + axis] = in[TARGET_A + axis] = 0;
        in[DOWN + axis] = draw_signed(dice, any_number, 1);
        if (is_windy)
            in[WIND + axis] = draw_signed(dice, any_number, question->settings.gravity);
    }
}

/* A wind far faster than the shot carries it along with a target of nearly the same drag. */
static inline void make_gale(GRand *dice, reference_question *question) {
    double *in = question->input + I_ENCOUNTER, haste = log_uniform(dice, 1, 1e5);
    drag_settings *settings = &question->settings;
    if (one_in(dice, 2))
        *settings = world_of(DRAG_GODOT4, settings->gravity, log_uniform(dice, 1e-12, 1), 0.02);
    for (int axis = 0; axis < 3; axis++) {
        in[WIND + axis] = draw_signed(dice, any_number, haste * question->input[0]);
        in[TARGET_A + axis] = 0;
    }
    in[TARGET_DRAG] = settings->drag * (1 - log_uniform(dice, 1e-4, 1));
}

/* The target and the shooter rush at each other, and pass about as near as the shot can reach. */
static inline void make_head_on(GRand *dice, reference_question *question) {
    double *in = question->input + I_ENCOUNTER, haste = log_uniform(dice, 1, 1e4);
    double rate = haste * question->input[0] / length_at(in + TARGET);
    int mover = one_in(dice, 2) ? TARGET_V : SHOOTER_V;
    for (int axis = 0; axis < 3; axis++)
        in[mover + axis] += (mover == TARGET_V ? -rate : rate) * in[TARGET + axis];
}

/* Two quantities whose difference decides something are equal, or nearly. */
static inline void make_tie(GRand *dice, reference_question *question) {
    double *speed = question->input, *in = question->input + I_ENCOUNTER;
    const drag_settings *settings = &question->settings;
    drag_world world;
    drag_prepare(&world, settings);
    double near = nearly_one(dice), down = length_at(in + DOWN), terminal;
    int kind = g_rand_int_range(dice, 0, 7);
    if (kind == 0)
        question->input[I_BARREL] = length_at(in + TARGET) * near;
    if (kind == 1 && length_at(in + TARGET_V) > 0)
        *speed = length_at(in + TARGET_V) * near;
    for (int axis = 0; axis < 3; axis++) {
        double downward = down > 0 ? in[DOWN + axis] / down : -(axis == 1);
        if (kind == 2 && drag_terminal_speed(&world, &terminal) == DRAG_OK)
            in[TARGET_V + axis] = in[WIND + axis] + terminal * near * downward;
        if (kind == 3)
            in[TARGET_V + axis] = in[one_in(dice, 4) ? WIND + axis : SHOOTER_V + axis] * near;
        if (kind >= 4)
            in[TARGET_A + axis] = kind == 4 ? settings->gravity * near * downward : 0;
    }
    if (kind >= 4) {
        in[TARGET_GRAVITY] = kind == 4 ? 0 : settings->gravity * nearly_one(dice);
        in[TARGET_DRAG] = kind == 4 ? (double)NAN : settings->drag * fmin(near, 1);
    }
}

/* The world is drawn within the promised spans, unless the numbers are extreme. */
static inline reference_question draw_trial(GRand *dice, drag_problem problem, number_draw *draw,
                                            twist *harden, drag_precision precision) {
    reference_question question = draw_question(dice, problem, draw);
    drag_settings *settings = &question.settings;
    if (draw == wide_number) {
        settings->gravity = settings->gravity > 0 ? log_uniform(dice, 1e-2, 1e4) : 0;
        settings->dt = log_uniform(dice, 1e-4, 1);
        redraw_drags(dice, &question, one_in(dice, 2) ? 1e-12 : 1e-3, 1 / settings->dt);
    }
    question.precision = precision;
    round_question(&question);
    harden(dice, &question);
    round_question(&question);
    return question;
}

#endif
