/* What a given or logged velocity tells. */
#ifndef DRAG_FIT_KNOWN_LAUNCH_H
#define DRAG_FIT_KNOWN_LAUNCH_H

#include "trial.h"

typedef enum fit_launch_kind {
    FIT_LAUNCH_IN_PART, /* the body moves along an axis that has no velocity */
    FIT_LAUNCH_GIVEN,
    FIT_LAUNCH_LOGGED /* along one axis at least */
} fit_launch_kind;

fit_launch_kind drag_fit_launch_kind(const fit_evidence *evidence);

/* Whether a given or logged velocity ties the moves to the velocities. */
int drag_fit_knows_launch(const fit_evidence *evidence);

/* The step that a known gravity or speed suggests, or 0. */
double drag_fit_suggested_step(const fit_evidence *evidence);

/* Half the last place of the launch velocity, if that is far less than the order within a step
 * would change; or else 0. */
double drag_fit_launch_rounding(const fit_evidence *evidence);

#endif
