/* From a step rule and a body's settings to its recurrence, and the curve through its steps. */
#ifndef DRAG_MODEL_H
#define DRAG_MODEL_H

#include "../drag.h"
#include "../math/scalar.h"

/* drag_curve before rounding, so that what is derived from it is rounded only once. */
typedef struct precise_curve {
    dd lambda, fall, gamma, delta;
    dd push; /* (fall - lambda*delta)/gamma, which is g*beta*rho and does not cancel */
} precise_curve;

typedef struct drag_body_model {
    drag_recurrence recurrence;
    drag_curve curve;
    double gamma_excess; /* gamma - 1, to full relative accuracy */
} drag_body_model;

/* How many times a step runs the whole rule. */
static inline int drag_turns(const drag_rule *rule) {
    return rule->damps_once ? 1 : rule->substeps;
}

/* drag_rule_of, in place: a copy of what was just written stalls the processor. */
void drag_fill_rule(const drag_settings *settings, drag_rule *rule);

/* As drag_settings_objection, given the rule; and the part of it that concerns the drag. */
const char *drag_objection(const drag_settings *settings, const drag_rule *rule);
const char *drag_drag_objection(const drag_rule *rule, double drag);

/* A body under the rule and the dt of a valid world, with a finite gravity >= 0 and a drag setting
 * of its own. A NaN is no drag at all. DRAG_OVERDAMPED comes with a recurrence, whose r is 0, and a
 * curve of zeros. */
drag_status drag_derive_body(const drag_world *world, double gravity, double drag,
                             drag_body_model *body);

/* The same for the world's own body, into a world that was zero but for its settings and rule. */
drag_status drag_derive_world(drag_world *world, precise_curve *precise);

/* The curve of a body that drag_derive_body accepts, to about 100 bits, for the rare shots whose
 * terms cancel. */
precise_curve drag_derive_finely(const drag_world *world, double gravity, double drag);

#endif
