/* What a drag_rule says, for the closed forms and the simulator alike. */
#ifndef REFERENCE_MODEL_RULE_H
#define REFERENCE_MODEL_RULE_H

#include <math.h>
#include <string.h>

#include "solvers/drag.h"

/* The stages of a step in their order: Gravity, Damping and Move. Empty if it has none. */
static inline const char *rule_stages(const drag_rule *rule) {
    static const char *const stages[DRAG_ORDER_COUNT] = {
        [DRAG_ORDER_CONTINUOUS] = "",           [DRAG_ORDER_GRAVITY_DAMP_MOVE] = "GDM",
        [DRAG_ORDER_DAMP_GRAVITY_MOVE] = "DGM", [DRAG_ORDER_GRAVITY_MOVE_DAMP] = "GMD",
        [DRAG_ORDER_DAMP_MOVE_GRAVITY] = "DMG", [DRAG_ORDER_MOVE_DAMP_GRAVITY] = "MDG",
        [DRAG_ORDER_MOVE_GRAVITY_DAMP] = "MGD", [DRAG_ORDER_CUSTOM] = "DGM"};
    return stages[rule->order];
}

static inline bool rule_puts_first(const drag_rule *rule, char stage, char other) {
    return strchr(rule_stages(rule), stage) < strchr(rule_stages(rule), other);
}

static inline bool rule_ignores(const drag_rule *rule, double drag) {
    return rule->ignores_zero && drag == 0;
}

/* How often a step runs the whole rule. */
static inline int rule_turns(const drag_rule *rule) {
    return rule->damps_once ? 1 : rule->substeps;
}

/* How many slow steps in a row put a body to sleep; 0 if none do. A step that was given as a float
 * is a little short, and must not count once more for that. */
static inline double rule_sleep_steps(const drag_rule *rule, double dt) {
    return ceil(rule->sleep_time / dt * (1 - 0x1p-20));
}

#endif
