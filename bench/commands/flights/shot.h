/* A user's shot as the simulator and the reference take it. */
#ifndef BENCH_COMMANDS_FLIGHTS_SHOT_H
#define BENCH_COMMANDS_FLIGHTS_SHOT_H

#include "bench/requests/setup.h"
#include "bench/solvers/solver.h"
#include "reference/simulator/simulator.h"

/* The `range` shot that the options give. Stops on an input that is missing or has no use. */
point shot_of_setup(const setup_request *asked, const char *command, origin where);

/* The same shot for `continuous`: with the engine's gravity, no cap, and a drag that is a rate. */
point shot_without_steps(const task *engine, const point *given);

static inline drag_precision engine_precision(drag_model model) {
    return (drag_precision)simulator_arithmetic_of(model);
}

task range_task(drag_model model, drag_precision precision);

/* Rounded to the task's precision, and simulated in it. */
launch shot_launch(const task *posed, const point *given);

/* The reference's `range`. */
answer shot_exact(reference *worker, const task *posed, const point *given);

/* The solver's. */
answer shot_solved(const solver *by, const task *posed, const point *given);

/* How the flight ended, as a clause: "the body hangs in the air...". The text is interned. */
const char *flight_story(const flight *flown, drag_model model);

#endif
