/* loops.inc, compiled once for each arithmetic. */
#ifndef REFERENCE_SIMULATOR_LOOPS_H
#define REFERENCE_SIMULATOR_LOOPS_H

#include "reference/simulator/simulator.h"

/* Where an engine rounds otherwise than the plain loop. None changes the exact result. */
typedef struct habits {
    bool cap_divides_first; /* scales by sqrt(M*M/s), not by M/sqrt(s) */
    bool cap_tests_root;    /* compares sqrt(s) with M, not s with M*M */
    bool caps_twice;
    bool adds_zero;  /* to the velocity, which turns -0 into +0 */
    bool sums_moves; /* of its substeps, and adds the total to the position */
} habits;

static inline habits habits_of(drag_model model) {
    static const habits known[DRAG_MODEL_COUNT] = {
        [DRAG_PHYSX] = {.cap_divides_first = true, .adds_zero = true},
        [DRAG_JOLT] = {.caps_twice = true},
        [DRAG_BOX2D3] = {.sums_moves = true},
        [DRAG_RAPIER] = {.cap_tests_root = true}};
    return known[model];
}

typedef bool simulator_loop(const launch *shot, step_watcher *watch, void *context);

simulator_loop run_in_float, run_in_double, run_in_mpfr;

#endif
