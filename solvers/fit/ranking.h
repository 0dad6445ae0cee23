/* The best trial of each model. */
#ifndef DRAG_FIT_RANKING_H
#define DRAG_FIT_RANKING_H

#include "trial.h"

typedef struct fit_ranking {
    fit_evidence evidence;
    int takes_any_step;               /* an unknown dt need not be one that games use */
    fit_trial best[DRAG_MODEL_COUNT]; /* infinite misfit where a model has no match */
} fit_ranking;

void drag_fit_start_ranking(fit_ranking *ranking, const fit_evidence *evidence,
                            double launch_slack);

/* Tries the model `only`, or if that is -1 all but DRAG_CUSTOM. */
void drag_fit_try_named(fit_ranking *ranking, int only);

/* DRAG_CUSTOM too, which stays only if it is the best and no wrong launch could well explain it. */
void drag_fit_try_all(fit_ranking *ranking, int only);

/* The model of least cost, or -1. */
int drag_fit_cheapest(const fit_ranking *ranking);

double drag_fit_least_misfit(const fit_ranking *ranking);

#endif
