/* The models that reproduce a fitted flight. */
#ifndef DRAG_FIT_MATCH_H
#define DRAG_FIT_MATCH_H

#include "trial.h"

/* Fills in result->count and result->match, trying `model` alone unless that is -1. With no match
 * it gives DRAG_FIT_AGAINST_HINTS, or DRAG_FIT_UNSETTLED if the launch leaves the aim open. */
drag_fit_outcome drag_fit_match(const fit_evidence *evidence, int model, drag_fit_result *result);

#endif
