/* loops.inc, compiled once for each arithmetic. */
#ifndef REFERENCE_SIMULATOR_LOOPS_H
#define REFERENCE_SIMULATOR_LOOPS_H

#include "reference/simulator/simulator.h"

/* Where an engine rounds otherwise than the plain loop. None changes the exact result. */
typedef struct habits {
    bool cap_divides_first; /* scales by sqrt(M*M/s), not by M/sqrt(s) */
    bool cap_tests_root;    /* compares sqrt(s) with M, not s with M*M */
    bool caps_twice;
    bool adds_zero;          /* to the velocity, which turns -0 into +0 */
    bool sums_moves;         /* of its substeps, and adds the total to the position */
    bool keeps_no_velocity;  /* Verlet's way: it is the difference of the last two positions */
    bool finds_acceleration; /* of gravity and damping together, and adds that to the velocity */
} habits;

/* An engine whose law or move was replaced is a plain loop. */
static inline habits habits_of(const drag_settings *settings, const drag_rule *rule) {
    static const habits known[DRAG_MODEL_COUNT] = {
        [DRAG_PHYSX] = {.cap_divides_first = true, .adds_zero = true},
        [DRAG_JOLT] = {.caps_twice = true},
        [DRAG_BOX2D3] = {.sums_moves = true},
        [DRAG_RAPIER] = {.cap_tests_root = true},
        [DRAG_MATTER_JS] = {.keeps_no_velocity = true},
        [DRAG_MUJOCO] = {.finds_acceleration = true}};
    bool is_own = rule->damping == drag_model_preset(settings->model)->rule.damping &&
                  rule->move == DRAG_MOVE_PLAIN;
    return is_own ? known[settings->model] : (habits){};
}

typedef bool simulator_loop(const launch *shot, step_watcher *watch, void *context);

simulator_loop run_in_float, run_in_double, run_in_mpfr;

#endif
