/* Questions for the reference's tests: the columns of the problems in space, and seeded draws. */
#ifndef TESTS_REFERENCE_QUESTIONS_H
#define TESTS_REFERENCE_QUESTIONS_H

#include "tests/reference/sampling.h"

/* Of `position`. */
enum {
    P_ANGLE = 1,
    P_SPEED,
    P_TIME,
    P_STEP,
    P_DISTANCE,
    P_START,
    P_V0 = 9,
    P_WIND = 12,
    P_DOWN = 15
};
enum {
    P_X,
    P_Y,
    P_VX,
    P_VY,
    P_APEX_X,
    P_APEX_Y,
    P_APEX_TIME,
    P_REST_X,
    P_REST_Y,
    P_Z,
    P_VZ,
    P_MOMENT,
    P_TERMINAL
};

/* Of `velocity` and `intercept`. An encounter's are counted from V_ENCOUNTER or I_ENCOUNTER. */
enum { V_DISTANCE = 1, V_TIME, V_APEX, V_ANGLE, V_ENCOUNTER };
enum { V_VX, V_VY, V_SPEED, V_ELEVATION, V_VZ, V_ARRIVAL, V_HEADING };
enum { I_ENCOUNTER = 1, I_BARREL = 21 };
enum { I_TIME, I_AIM, I_VELOCITY = 4, I_LOB = 7 };
enum {
    TARGET,
    TARGET_V = 3,
    SHOOTER_V = 6,
    WIND = 9,
    DOWN = 12,
    TARGET_A = 15,
    TARGET_GRAVITY = 18,
    TARGET_DRAG
};

/* In f64, with no input given. */
static inline reference_question blank_question(drag_problem problem, drag_settings settings) {
    reference_question question = {settings, problem, DRAG_F64, {}};
    double *input = question.input, none = (double)NAN;
    if (problem == DRAG_POSITION)
        input[P_ANGLE] = input[P_SPEED] = input[P_TIME] = input[P_STEP] = input[P_DISTANCE] = none;
    if (problem == DRAG_VELOCITY)
        input[V_TIME] = input[V_APEX] = input[V_ANGLE] = input[V_ENCOUNTER + TARGET_DRAG] = none;
    if (problem == DRAG_INTERCEPT)
        input[I_ENCOUNTER + TARGET_DRAG] = none;
    return question;
}

/* How a test draws a positive number of about this size. */
typedef double number_draw(GRand *dice, double size);

static inline double any_number(GRand *dice, double size) {
    return log_uniform(dice, size / 8, size * 2);
}

static inline bool one_in(GRand *dice, int count) {
    return g_rand_int_range(dice, 0, count) == 0;
}

static inline double draw_signed(GRand *dice, number_draw *draw, double size) {
    return g_rand_int_range(dice, -1, 2) * draw(dice, size);
}

static inline void draw_vector(GRand *dice, number_draw *draw, double size, double *xyz) {
    for (int axis = 0; axis < 3; axis++)
        xyz[axis] = draw_signed(dice, draw, size);
}

static inline double draw_angle(GRand *dice, number_draw *draw) {
    double degrees = fmin(draw(dice, 45), 90);
    return drag_radians(one_in(dice, 8) ? 0 : one_in(dice, 4) ? -degrees : degrees);
}

static inline double draw_drag(GRand *dice, number_draw *draw, const drag_settings *settings) {
    return drag_for_rate(settings, one_in(dice, 5) ? 0 : draw(dice, 4) / 8);
}

/* Any model and any rule that it allows, with no cap and no sleep. */
static inline drag_settings draw_world(GRand *dice, number_draw *draw) {
    drag_model model = (drag_model)g_rand_int_range(dice, 0, DRAG_MODEL_COUNT);
    drag_settings plain =
        world_of(one_in(dice, 5) ? DRAG_CONTINUOUS : model, draw(dice, 8), 0, draw(dice, 4) / 32);
    plain.no_sleep = true;
    drag_settings changed = plain;
    changed.damping = (drag_damping)g_rand_int_range(dice, 0, DRAG_DAMPING_COUNT);
    changed.move = one_in(dice, 3) ? DRAG_MOVE_MEAN : DRAG_MOVE_PLAIN;
    changed.substeps = g_rand_int_range(dice, 0, 4);
    drag_settings settings = one_in(dice, 2) || drag_settings_objection(&changed) ? plain : changed;
    settings.drag = draw_drag(dice, draw, &settings);
    return settings;
}

static inline void draw_encounter(GRand *dice, number_draw *draw, const drag_settings *settings,
                                  double *input) {
    draw_vector(dice, draw, 8, input + TARGET);
    input[TARGET] = draw(dice, 8);
    for (int vector = TARGET_V; vector <= DOWN; vector += 3)
        if (one_in(dice, 2))
            draw_vector(dice, draw, 4, input + vector);
    int motion = g_rand_int_range(dice, 0, 3);
    if (motion == 1)
        draw_vector(dice, draw, 4, input + TARGET_A);
    if (motion == 2) {
        input[TARGET_GRAVITY] = one_in(dice, 3) ? settings->gravity : draw(dice, 8);
        if (!one_in(dice, 3))
            input[TARGET_DRAG] = one_in(dice, 3) ? settings->drag : draw_drag(dice, draw, settings);
    }
}

static inline void draw_position(GRand *dice, number_draw *draw, double *input) {
    if (one_in(dice, 2)) {
        draw_vector(dice, draw, 12, input + P_V0);
    } else {
        input[P_ANGLE] = draw_angle(dice, draw);
        input[P_SPEED] = draw(dice, 12);
    }
    for (int vector = P_START; vector <= P_DOWN; vector += 3)
        if (vector != P_V0 && one_in(dice, 2))
            draw_vector(dice, draw, 4, input + vector);
    int moment = g_rand_int_range(dice, P_TIME, P_DISTANCE + 1);
    input[moment] = moment == P_STEP ? g_rand_int_range(dice, 0, 40) : draw(dice, 4);
}

/* A question that uses any of the problem's inputs, and often leaves some zero. */
static inline reference_question draw_question(GRand *dice, drag_problem problem,
                                               number_draw *draw) {
    reference_question question = blank_question(problem, draw_world(dice, draw));
    drag_settings *settings = &question.settings;
    double *input = question.input;
    drag_landing landing = (drag_landing)g_rand_int_range(dice, 0, DRAG_LANDING_COUNT);
    if (!reference_landing_objection(problem, settings->model, landing))
        settings->landing = landing;
    bool in_space =
        problem == DRAG_POSITION || problem == DRAG_VELOCITY || problem == DRAG_INTERCEPT;
    if (in_space && one_in(dice, 5))
        settings->gravity = 0;
    input[0] = problem == DRAG_INTERCEPT ? draw(dice, 16) : draw_signed(dice, draw, 4);
    if (!in_space) {
        bool by_angle = problem == DRAG_SPEED || problem == DRAG_RANGE;
        input[1] = by_angle ? draw_angle(dice, draw) : draw(dice, 8);
        input[2] = draw(dice, 16);
        input[3] = problem == DRAG_RANGE && one_in(dice, 2) ? draw_angle(dice, draw) / 2 : 0;
    } else if (problem == DRAG_POSITION) {
        draw_position(dice, draw, input);
    } else if (problem == DRAG_VELOCITY) {
        int fixed = g_rand_int_range(dice, V_TIME, V_ANGLE + 1);
        input[fixed] = fixed == V_ANGLE ? draw_angle(dice, draw) : draw(dice, 4);
        draw_encounter(dice, draw, settings, input + V_ENCOUNTER);
    } else {
        input[I_BARREL] = one_in(dice, 2) ? draw(dice, 4) : 0;
        draw_encounter(dice, draw, settings, input + I_ENCOUNTER);
    }
    return question;
}

#endif
