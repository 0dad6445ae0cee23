/* How far a wind of unit speed carries one body from another, whose drag may be nearly the same. */
#ifndef DRAG_STABLE_DRIFT_H
#define DRAG_STABLE_DRIFT_H

#include "../model/model.h"

typedef struct drag_decay_pair {
    double slower, gap;       /* the lesser lambda, and the way to the other */
    double excess, gamma_gap; /* its gamma - 1, and the way to the other gamma */
    double turn;              /* the time between two dampings, or 0 */
    double sign;              /* 1 if the lesser is the shot's, and otherwise -1 */
} drag_decay_pair;

/* For two settings that each give some drag. */
drag_decay_pair drag_pair_decays(const drag_world *world, double target_drag);

/* The shot's gamma*X less the target's, without cancellation. */
double drag_drift_between(const drag_decay_pair *pair, double time);

#endif
