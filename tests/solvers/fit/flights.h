/* Flights from loops written here, in float, and logged as games log them. */
#ifndef TESTS_SOLVERS_FIT_FLIGHTS_H
#define TESTS_SOLVERS_FIT_FLIGHTS_H

#include <glib.h>
#include <math.h>

#include "solvers/drag_fit.h"

constexpr size_t MOST_ROWS = 4000;

typedef struct engine {
    const char *order; /* of g, d and m; an h is half a move */
    float kept, gravity, dt;
    float quadratic, bounce; /* it bounces off y = 0 with this share of its speed, unless NaN */
} engine;

typedef struct flown {
    float p[3], v[3];
} flown;

static inline void take_step(const engine *in, flown *body) {
    float speed = hypotf(hypotf(body->v[0], body->v[1]), body->v[2]);
    for (const char *part = in->order; *part; part++)
        for (int axis = 0; axis < 3; axis++) {
            if (*part == 'g' && axis == 1)
                body->v[axis] -= in->gravity * in->dt;
            if (*part == 'd')
                body->v[axis] *= in->kept - in->quadratic * speed * in->dt;
            if (*part == 'm' || *part == 'h')
                body->p[axis] += body->v[axis] * in->dt / (*part == 'h' ? 2.f : 1.f);
        }
    if (body->p[1] < 0 && !isnan(in->bounce)) {
        body->p[1] = 0;
        body->v[1] *= -in->bounce;
    }
}

typedef struct recording {
    double step[MOST_ROWS], time[MOST_ROWS], p[3][MOST_ROWS], v[3][MOST_ROWS];
    size_t first_on_ground;
    drag_flight_log log;
    drag_fit_hints hints;
} recording;

/* Every `stride`th step, rounded to 1/per_unit, with the step and the launch as hints. */
static inline recording *record(const engine *in, flown body, size_t rows, int stride,
                                double per_unit) {
    static recording made;
    made = (recording){.hints = drag_fit_no_hints()};
    made.log = (drag_flight_log){rows, made.step, nullptr, {made.p[0], made.p[1], made.p[2]}, {}};
    made.hints.dt = (double)in->dt;
    made.hints.velocity = (drag_vector){(double)body.v[0], (double)body.v[1], (double)body.v[2]};
    for (size_t row = 0; row < rows; row++) {
        made.step[row] = 700 + (double)row * stride;
        made.time[row] = round((3 + (double)row * stride * (double)in->dt) * 100) / 100;
        for (int axis = 0; axis < 3; axis++) {
            made.p[axis][row] = round((double)body.p[axis] * per_unit) / per_unit;
            made.v[axis][row] = round((double)body.v[axis] * per_unit) / per_unit;
        }
        if (body.p[1] == 0 && row > 0 && !made.first_on_ground)
            made.first_on_ground = row;
        for (int step = 0; step < stride; step++)
            take_step(in, &body);
    }
    return &made;
}

static inline engine drawn_engine(GRand *rng) {
    const char *const orders[] = {"gdm", "dgm",  "gmd",  "dmg",  "mdg",
                                  "mgd", "hgdh", "hdgh", "ghdh", "hdhg"};
    const float steps[] = {0.02f, 1 / 60.f, 1 / 30.f, 0.01f, 0.05f};
    float dt = steps[g_rand_int_range(rng, 0, G_N_ELEMENTS(steps))];
    double drag = g_rand_int_range(rng, 0, 8) ? g_rand_double_range(rng, 0.01, 1) : 0;
    return (engine){orders[g_rand_int_range(rng, 0, G_N_ELEMENTS(orders))],
                    1 - (float)drag * dt,
                    g_rand_boolean(rng) ? 9.81f : (float)g_rand_double_range(rng, 3, 25),
                    dt,
                    0,
                    NAN};
}

static inline flown drawn_launch(GRand *rng) {
    flown body;
    for (int axis = 0; axis < 3; axis++) {
        body.p[axis] = (float)g_rand_double_range(rng, axis == 1 ? 1 : -300, axis == 1 ? 30 : 300);
        body.v[axis] = (float)g_rand_double_range(rng, 15, 35) *
                       (axis == 1 || g_rand_boolean(rng) ? 1.f : -1.f);
    }
    return body;
}

static inline size_t rows_in(const engine *in, float seconds, int stride) {
    return (size_t)(seconds / in->dt) / (size_t)stride + 1;
}

static const engine unity = {"gdm", 1 - 0.3f * 0.02f, 9.81f, 0.02f, 0, NAN};
static const flown lob = {{40, 2, -7}, {21, 17, 9}};

/* Loops in double, as JavaScript prints them. Friction takes so much speed a second. */
static inline recording *record_in_double(double drag, double friction, double per_unit) {
    recording *made = record(&unity, lob, 201, 1, 1000);
    double p[] = {40, 2, -7}, v[] = {21, 17, 9};
    made->hints.dt = 0.02;
    for (size_t row = 0; row < 201; row++) {
        double kept = 1 - 0.02 * (drag + friction / hypot(hypot(v[0], v[1]), v[2]));
        for (int axis = 0; axis < 3; axis++) {
            made->p[axis][row] = round(p[axis] * per_unit) / per_unit;
            v[axis] = (v[axis] - (axis == 1) * 9.81 * 0.02) * kept;
            p[axis] += v[axis] * 0.02;
        }
    }
    return made;
}

#endif
