/* Ranks the models, questions the launch velocity, and sees that the best one settles the aim. */
#include "match.h"

#include <float.h>

#include "clock.h"
#include "known_launch.h"
#include "ranking.h"
#include "rivals.h"

/* In chi-square: how far a match may fall behind the closest. */
#define TOLERATED_LAG 20

static int is_usual_gravity(double gravity) {
    for (int model = 0; model < DRAG_MODEL_COUNT; model++)
        if (gravity == drag_model_preset((drag_model)model)->gravity)
            return 1;
    return 0;
}

/* No drag, and a usual gravity, are taken as certain. Drift is allowed only as far as it shows. */
static fit_evidence strict_evidence(const fit_ranking *ranking, const fit_trial *trial) {
    fit_evidence strict = ranking->evidence;
    strict.allows_drift = 0;
    strict.moves_a_step = drag_rule_of(&trial->settings).substeps;
    if (trial->settings.drag == drag_for_rate(&trial->settings, 0))
        strict.drag = trial->settings.drag;
    if (is_usual_gravity(trial->settings.gravity))
        strict.gravity = trial->settings.gravity;
    return strict;
}

/* The digits are cut again, for the sake of what they predict. */
static fit_trial polished(const fit_ranking *ranking, fit_trial trial) {
    fit_evidence strict = strict_evidence(ranking, &trial);
    trial.finds_dt = 0;
    drag_fit_try(&strict, DBL_MAX, &trial);
    return trial;
}

static int aim_is_open(const fit_ranking *ranking, const fit_trial *best) {
    for (int model = 0; model < DRAG_MODEL_COUNT; model++)
        if (drag_fit_is_rival(&ranking->evidence, best, &ranking->best[model]))
            return 1;
    fit_evidence strict = strict_evidence(ranking, best);
    strict.allows_drift = 1;
    return drag_fit_is_too_steep(&strict, best);
}

/* The rounding of substeps may excuse a misfit only where a float is nearly as coarse as the log,
 * or where no drag keeps it from going one way. */
static int shows_float(const fit_flight *flight) {
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (16 * flight->channel[axis].ulp > flight->channel[axis].noise)
            return 1;
    return flight->rate < FIT_RATE_OF_ROUNDING;
}

/* Some rule may make up for a wrong launch velocity, but only with an odd gravity. */
static int launch_looks_wrong(const fit_ranking *ranking, int model) {
    if (drag_fit_cheapest(ranking) < 0)
        return 1;
    const fit_trial *best = &ranking->best[drag_fit_cheapest(ranking)];
    double gravity = best->settings.gravity;
    if (is_usual_gravity(gravity) || fit_to_digits(gravity, 2) == gravity)
        return 0;
    fit_ranking unbound;
    drag_fit_start_ranking(&unbound, &ranking->evidence, (double)INFINITY);
    drag_fit_try_named(&unbound, model);
    if (drag_fit_cheapest(&unbound) < 0)
        return 0;
    const fit_trial *other = &unbound.best[drag_fit_cheapest(&unbound)];
    double usual = other->settings.gravity;
    return is_usual_gravity(usual) && !drag_fit_has_gravity(&ranking->evidence, best, usual) &&
           drag_fit_is_rival(&ranking->evidence, best, other);
}

static void rank_models(fit_ranking *ranking, const fit_evidence *evidence, int model) {
    drag_fit_start_ranking(ranking, evidence, 0);
    drag_fit_try_all(ranking, model);
    if (shows_float(evidence->flight) && launch_looks_wrong(ranking, model)) {
        drag_fit_start_ranking(ranking, evidence, 0);
        ranking->evidence.moves_a_step = FIT_MOST_SUBSTEPS;
        drag_fit_try_all(ranking, model);
    }
    if (drag_fit_cheapest(ranking) < 0 && isnan(evidence->log->tick_seconds) &&
        drag_fit_suggested_step(evidence) > 0) {
        ranking->takes_any_step = 1;
        drag_fit_try_all(ranking, model);
    }
}

/* Leaves the ranking empty if the launch velocity is wrong by more than its rounding. */
static void question_launch(fit_ranking *ranking, const fit_evidence *evidence, int model) {
    int best = drag_fit_cheapest(ranking), is_wrong = launch_looks_wrong(ranking, model);
    fit_ranking rounded;
    drag_fit_start_ranking(&rounded, evidence, drag_fit_launch_rounding(evidence));
    if (rounded.evidence.launch_slack > 0)
        drag_fit_try_named(&rounded, model);
    int other = drag_fit_cheapest(&rounded);
    if (!is_wrong && other >= 0) {
        /* The more that the rounding could hide, the more it must explain. */
        double hidden = rounded.evidence.launch_slack *
                        drag_fit_duration(evidence, &rounded.best[other].settings);
        double digits = hidden > 300 * evidence->log->rounding[0] ? 5 : 2;
        is_wrong = fit_cost(&rounded.best[other]) + digits * FIT_DIGIT_COST <
                   fit_cost(&ranking->best[best]);
    }
    if (is_wrong)
        *ranking = rounded;
}

drag_fit_outcome drag_fit_match(const fit_evidence *evidence, int model, drag_fit_result *result) {
    fit_ranking ranking;
    rank_models(&ranking, evidence, model);
    fit_launch_kind kind = drag_fit_launch_kind(evidence);
    if (kind == FIT_LAUNCH_GIVEN && evidence->lead == 0)
        question_launch(&ranking, evidence, model);
    double closest = drag_fit_least_misfit(&ranking);
    for (int each = 0; each < DRAG_MODEL_COUNT; each++)
        if (ranking.best[each].misfit > closest + TOLERATED_LAG)
            ranking.best[each].misfit = (double)INFINITY;
    int next = drag_fit_cheapest(&ranking);
    if (next < 0)
        return DRAG_FIT_AGAINST_HINTS;
    if (kind != FIT_LAUNCH_IN_PART && aim_is_open(&ranking, &ranking.best[next]))
        return DRAG_FIT_UNSETTLED;
    fit_trial best = polished(&ranking, ranking.best[next]);
    for (; next >= 0 && result->count < DRAG_FIT_MAX_MATCHES; next = drag_fit_cheapest(&ranking)) {
        fit_trial trial = polished(&ranking, ranking.best[next]);
        drag_match match = {trial.settings, fit_velocity(&trial), trial.residual,
                            drag_fit_gap(evidence, &best, &trial)};
        result->match[result->count++] = match;
        ranking.best[next].misfit = (double)INFINITY;
    }
    return DRAG_FIT_FOUND;
}
