/* What tells the models apart, for the closed forms. The simulator has its own literal loops. */
#ifndef REFERENCE_MODEL_RULES_H
#define REFERENCE_MODEL_RULES_H

#include "solvers/drag.h"

/* How r, the share of velocity that a step keeps, follows from the drag k. */
typedef enum damping_rule {
    DAMPING_CONTINUOUS,
    DAMPING_SUBTRACTED, /* 1 - k*step */
    DAMPING_DIVIDED,    /* 1/(1 + k*step) */
    DAMPING_PER_SECOND  /* (1 - k)^step */
} damping_rule;

/* A coefficient of the recurrence: `factor`, times r if `damped`. */
typedef struct step_term {
    double factor;
    bool damped;
} step_term;

typedef struct model_rules {
    damping_rule damping;
    int substeps;
    step_term beta, c, e;
    double cap;          /* 0 if it has none */
    bool caps_move;      /* it limits the move in a step, not the speed */
    bool caps_launch;    /* the velocity is capped as it is set, too */
    int undamped_checks; /* the cap is tested this many times a step, before damping */
} model_rules;

const model_rules *rules_of(drag_model model);

/* The cap in force, or infinity. It is in m/s, unless rules_cap_moves says that it is in m a step.
 */
double rules_cap(const drag_settings *settings);
bool rules_cap_moves(const drag_settings *settings);

#endif
