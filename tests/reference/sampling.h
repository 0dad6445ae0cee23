/* Seeded questions for the reference's property tests. */
#ifndef TESTS_REFERENCE_SAMPLING_H
#define TESTS_REFERENCE_SAMPLING_H

#include <math.h>

#include "reference/simulator/simulator.h"

static inline double log_uniform(GRand *dice, double low, double high) {
    return exp(g_rand_double_range(dice, log(low), log(high)));
}

static inline drag_settings world_of(drag_model model, double gravity, double drag, double dt) {
    return (drag_settings){.model = model,
                           .gravity = gravity,
                           .drag = drag,
                           .dt = dt,
                           .max_speed = (double)INFINITY,
                           .no_sleep = true};
}

static inline drag_settings world_by_rate(drag_model model, double gravity, double rate,
                                          double dt) {
    drag_settings settings = world_of(model, gravity, 0, dt);
    settings.drag = drag_for_rate(&settings, rate);
    return settings;
}

/* A flight of at most some hundred steps, and often of less than one. */
static inline reference_question short_flight(GRand *dice, drag_problem problem) {
    drag_model model = (drag_model)g_rand_int_range(dice, DRAG_PHYSX, DRAG_MODEL_COUNT);
    double drag = g_rand_int_range(dice, 0, 5) ? log_uniform(dice, 1e-9, 0.8) : 0;
    double height = g_rand_int_range(dice, -1, 2) * log_uniform(dice, 1e-3, 20);
    double angle = g_rand_double_range(dice, -0.5, 1.5), size = log_uniform(dice, 0.05, 40);
    return (reference_question){
        world_by_rate(model, 9.81, drag, log_uniform(dice, 0.05, 1)),
        problem,
        DRAG_F64,
        {height, problem == DRAG_ANGLE ? log_uniform(dice, 1e-3, 30) : angle, size}};
}

#endif
