/* How differently the rules that fit one log would aim. */
#ifndef DRAG_FIT_RIVALS_H
#define DRAG_FIT_RIVALS_H

#include "trial.h"

/* Where a launch ends when it has flown for as long as the log. */
drag_status drag_fit_fly(const fit_evidence *evidence, const drag_settings *settings,
                         drag_vector velocity, drag_body *body);

/* How far apart two rules end, at worst, from the logged launch and from a level one. */
double drag_fit_gap(const fit_evidence *evidence, const fit_trial *best, const fit_trial *other);

/* Whether `other` explains the log nearly as well as the best, and yet aims elsewhere. */
int drag_fit_is_rival(const fit_evidence *evidence, const fit_trial *best, const fit_trial *other);

/* Whether the flight is so steep that the best rule does so itself, at other settings. */
int drag_fit_is_too_steep(const fit_evidence *evidence, const fit_trial *best);

#endif
