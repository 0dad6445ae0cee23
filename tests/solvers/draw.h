/* Seeded random worlds and shots for libdrag's tests. */
#ifndef TESTS_SOLVERS_DRAW_H
#define TESTS_SOLVERS_DRAW_H

#include <math.h>

#include "solvers/drag.h"
#include "tests/support/testing.h"

static inline double draw_log(GRand *random, double low, double high) {
    return exp(g_rand_double_range(random, log(low), log(high)));
}

/* Of either sign, and one time in four zero. */
static inline double draw_signed(GRand *random, double low, double high) {
    int kind = g_rand_int_range(random, 0, 8);
    return kind < 2 ? 0 : (kind % 2 ? 1 : -1) * draw_log(random, low, high);
}

/* A game's world, from `first_model` on, with its cap lifted and no sleep. */
static inline drag_settings draw_settings(GRand *random, drag_model first_model) {
    drag_settings settings = drag_default_settings(
        (drag_model)g_rand_int_range(random, (int)first_model, DRAG_MODEL_COUNT));
    settings.gravity = 9.81;
    settings.dt = fmin(settings.dt, 0.02); /* a tick becomes as short as the others' steps */
    settings.drag = drag_for_rate(&settings, fabs(draw_signed(random, 0.01, 0.85)));
    settings.no_sleep = 1;
    settings.max_speed = (double)INFINITY;
    return settings;
}

static inline drag_world world_of(drag_settings settings) {
    drag_world world;
    drag_prepare(&world, &settings);
    return world;
}

static inline drag_world world_with_drag(drag_model model, double drag) {
    drag_settings settings = drag_default_settings(model);
    settings.drag = drag;
    return world_of(settings);
}

#endif
