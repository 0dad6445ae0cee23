/* The models that reproduce a fitted flight. */
#ifndef DRAG_FIT_MATCH_H
#define DRAG_FIT_MATCH_H

#include "trial.h"

/* Fills in result->count and result->match, trying `model` alone unless that is -1. */
void drag_fit_match(const fit_evidence *evidence, int model, drag_fit_result *result);

/* Whether a given or logged velocity ties the moves to the velocities. */
int drag_fit_knows_launch(const fit_evidence *evidence);

/* The step that a known gravity or speed suggests, or 0. */
double drag_fit_suggested_step(const fit_evidence *evidence);

#endif
