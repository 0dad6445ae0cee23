/* Where an engine's body is after any number of steps, without taking them. */
#ifndef DRAG_STEPS_H
#define DRAG_STEPS_H

#include "../drag.h"
#include "../math/scalar.h"

/* Step counts up to this are exact in a double. */
#define DRAG_MAX_STEPS 0x1p53

/* For n turns of the recurrence: r^n, S(n) = 1 + r + ... + r^(n-1), and S(0) + ... + S(n-1). */
typedef struct step_sums {
    double turns;
    dd power, sum, sum_of_sums;
} step_sums;

/* For a whole number, at most DRAG_MAX_STEPS: of turns that keep the share r, or of steps. */
step_sums drag_sum_turns(dd r, double turns);
step_sums drag_sum_steps(const drag_world *world, double steps);
step_sums drag_next_step(const drag_world *world, step_sums sums);

/* How far unit launch speed carries the body, and how far it falls from rest. */
dd drag_steps_coast(const drag_world *world, step_sums sums);
dd drag_steps_drop(const drag_world *world, step_sums sums);

#endif
