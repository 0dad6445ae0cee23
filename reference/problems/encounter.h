/* The inputs that `velocity` and `intercept` share: a target, a shooter and the air. */
#ifndef REFERENCE_PROBLEMS_ENCOUNTER_H
#define REFERENCE_PROBLEMS_ENCOUNTER_H

#include "reference/problems/gap.h"
#include "reference/problems/problem.h"

/* Their columns, counted from the first of them. */
enum {
    ENCOUNTER_TARGET = 0,
    ENCOUNTER_TARGET_V = 3,
    ENCOUNTER_SHOOTER_V = 6,
    ENCOUNTER_WIND = 9,
    ENCOUNTER_DOWN = 12,
    ENCOUNTER_TARGET_A = 15,
    ENCOUNTER_TARGET_GRAVITY = 18,
    ENCOUNTER_TARGET_DRAG,
    ENCOUNTER_INPUTS
};

/* It points into itself, so it is not copied. */
typedef struct encounter {
    gap gap; /* from a body that is let go in the air at the muzzle */
    vector shooter, wind;
    curve body;
} encounter;

drag_status encounter_check(const drag_settings *settings, const double *given);

void encounter_open(encounter *self, const curve *path, const ball *input);

/* The gap from a body that is let go by the shooter: what the muzzle velocity has to cover. */
gap encounter_gap_from_shooter(const encounter *self);

/* Completes `shot`, which has a velocity and a time, and returns the status of its flight. */
drag_status encounter_fly(const encounter *self, arc *shot);

#endif
