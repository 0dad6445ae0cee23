/* How far a wind of unit speed carries one body from another, whose drag may be nearly the same. */
#ifndef DRAG_STABLE_DRIFT_H
#define DRAG_STABLE_DRIFT_H

#include "../model/model.h"

typedef struct drag_decay_pair {
    double slower, gap; /* the lesser lambda, and the way to the other */
    double excess;      /* gamma - 1 for the lesser */
    double turn;        /* the time between two dampings, or 0 */
    double sign;        /* 1 if the lesser is the shot's, and otherwise -1 */
} drag_decay_pair;

/* Both bodies have drag. `target_drag` is the setting that `target` was derived from. */
drag_decay_pair drag_pair_decays(const drag_world *world, const drag_body_model *target,
                                 double target_drag);

/* The shot's gamma*X less the target's, without cancellation. */
double drag_drift_between(const drag_decay_pair *pair, double time);

#endif
