/* The seven laws: how much of its velocity a body keeps in one turn of a rule. */
#ifndef DRAG_DAMPING_H
#define DRAG_DAMPING_H

#include "../drag.h"
#include "../math/scalar.h"

/* With loss = 1 - r, rho = -ln(r)/loss and sigma = (rho - 1)/loss. */
typedef struct turn_damping {
    dd r, loss, rho, sigma;
} turn_damping;

/* Whether one turn, of dt/turns, stops the body: in an engine's floats, or in doubles. */
int drag_turn_stops(const drag_rule *rule, double drag, double dt, int turns);

/* For a turn that does not. A drag of NaN is none. */
turn_damping drag_damp_turn(const drag_rule *rule, double drag, dd step);

#endif
