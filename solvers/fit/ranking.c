/* Method: each model is tried with every law, step and count of substeps that the log leaves open.
 *         Those that fit are ranked by misfit plus the digits that they need beyond their defaults,
 *         so that a preset's own gravity, or a round damping, counts as evidence for it. */
#include "ranking.h"

#include "../math/vector.h"
#include "clock.h"
#include "known_launch.h"
#include "rivals.h"

/* In chi-square: what a match may leave, and one so close that substeps are not tried beside it. */
#define TOLERATED_MISFIT 40
#define CONVINCING_MISFIT 12

enum { MOST_STEPS_A_TICK = 16 };

/* A body that passed the model's own cap, or crept on where it would sleep, was flown without. */
static void lift_passed_limits(const fit_evidence *evidence, fit_trial *trial) {
    drag_body end, awake;
    drag_vector velocity = fit_velocity(trial);
    if (drag_fit_fly(evidence, &trial->settings, velocity, &end) == DRAG_SPEED_CAPPED) {
        trial->settings.max_speed = (double)INFINITY;
        trial->digits += 3 * FIT_DIGIT_COST;
        drag_fit_fly(evidence, &trial->settings, velocity, &end);
    }
    drag_settings sleepless = trial->settings;
    sleepless.no_sleep = 1;
    drag_fit_fly(evidence, &sleepless, velocity, &awake);
    if (drag_length(drag_add_scaled(awake.position, -1, end.position)) >
        6 * trial->residual + 1e-9 * evidence->flight->travel) {
        trial->settings = sleepless;
        trial->digits += 3 * FIT_DIGIT_COST;
    }
}

/* `digits` is what its law, step and substeps have cost so far. */
static void enter_trial(fit_ranking *ranking, fit_trial trial, double dt, double digits) {
    const fit_evidence *evidence = &ranking->evidence;
    double usual_gravity = trial.settings.gravity;
    fit_trial *best = &ranking->best[trial.settings.model];
    trial.settings.dt = dt;
    trial.digits += digits * FIT_DIGIT_COST;
    if (trial.digits >= fit_cost(best) || !drag_fit_try(evidence, TOLERATED_MISFIT, &trial))
        return;
    /* With nothing to set the scale of time, only a model's own gravity can speak for a step. */
    if (isnan(evidence->log->tick_seconds) && drag_fit_suggested_step(evidence) == 0 &&
        !(trial.settings.gravity == usual_gravity && evidence->falls))
        return;
    lift_passed_limits(evidence, &trial);
    if (fit_cost(&trial) < fit_cost(best))
        *best = trial;
}

static void try_steps(fit_ranking *ranking, fit_trial trial) {
    const fit_log *log = ranking->evidence.log;
    double own = trial.settings.dt, tick = log->tick_seconds;
    int is_stepped = trial.settings.model != DRAG_CONTINUOUS;
    if (isnan(tick)) {
        double suggested = drag_fit_suggested_step(&ranking->evidence);
        trial.finds_dt = ranking->takes_any_step;
        if (trial.finds_dt)
            enter_trial(ranking, trial, suggested, 0);
        for (int i = -1; i < FIT_USUAL_RATES && !trial.finds_dt; i++) {
            double dt = i < 0 ? own : 1 / drag_usual_rates[i];
            if (suggested == 0 || fabs(dt - suggested) < 0.3 * dt)
                enter_trial(ranking, trial, dt, i < 0 ? 0 : 2);
        }
    } else if (log->counts_steps) {
        enter_trial(ranking, trial, tick, fabs(tick - own) <= 1e-6 * own ? 0 : 1);
    } else if (!is_stepped) {
        enter_trial(ranking, trial, own, 0);
    } else if (log->clock.tick > 0) {
        if (fabs(tick / own - floor(tick / own + 0.5)) <= 1e-6 * tick / own)
            enter_trial(ranking, trial, own, 0);
        for (int steps = 1; steps <= MOST_STEPS_A_TICK; steps++)
            enter_trial(ranking, trial, tick / steps, steps == 1 ? 1 : 5);
    }
}

/* A preset has its own law. A bare order may have any, and in two of them the mean move too. */
static void try_model(fit_ranking *ranking, drag_model model, int substeps) {
    const drag_preset *preset = drag_model_preset(model);
    int is_open = preset->evidence == DRAG_BY_DEFINITION && model != DRAG_CONTINUOUS;
    int may_mean = is_open && (model == DRAG_GRAVITY_DAMP_MOVE || model == DRAG_DAMP_GRAVITY_MOVE);
    int has_limits = preset->rule.max_speed < 1e9 || isfinite(preset->rule.max_move) ||
                     preset->rule.sleep_speed > 0;
    for (int move = 0; move <= may_mean; move++)
        for (int law = DRAG_DAMPING_OWN; law < (is_open ? DRAG_DAMPING_COUNT : 1); law++) {
            fit_trial trial;
            memset(&trial, 0, sizeof trial);
            trial.settings = drag_default_settings(model);
            trial.settings.damping = (drag_damping)law;
            trial.settings.move = (drag_move)move;
            trial.settings.substeps = substeps;
            if (model == DRAG_CUSTOM)
                trial.settings.damping_share = trial.settings.gravity_share = 0.5;
            /* A draw goes to an engine's name, and then to one that assumes no cap or sleep. */
            double digits =
                0.5 * is_open + 0.05 * has_limits + 0.1 * (law + move) + (substeps ? 2 : 0);
            trial.digits = FIT_DIGIT_COST * (digits + (model == DRAG_CUSTOM ? 4 : 0));
            try_steps(ranking, trial);
        }
}

int drag_fit_cheapest(const fit_ranking *ranking) {
    int cheapest = 0;
    for (int model = 1; model < DRAG_MODEL_COUNT; model++)
        if (fit_cost(&ranking->best[model]) < fit_cost(&ranking->best[cheapest]))
            cheapest = model;
    return isinf(ranking->best[cheapest].misfit) ? -1 : cheapest;
}

double drag_fit_least_misfit(const fit_ranking *ranking) {
    double least = (double)INFINITY;
    for (int model = 0; model < DRAG_MODEL_COUNT; model++)
        least = lesser(least, ranking->best[model].misfit);
    return least;
}

void drag_fit_start_ranking(fit_ranking *ranking, const fit_evidence *evidence,
                            double launch_slack) {
    memset(ranking, 0, sizeof *ranking);
    ranking->evidence = *evidence;
    ranking->evidence.allows_drift = 1;
    ranking->evidence.launch_slack = launch_slack;
    for (int model = 0; model < DRAG_MODEL_COUNT; model++)
        ranking->best[model].misfit = (double)INFINITY;
}

void drag_fit_try_named(fit_ranking *ranking, int only) {
    int tries_substeps =
        drag_fit_knows_launch(&ranking->evidence) && ranking->evidence.launch_slack == 0;
    for (int substeps = 0; substeps <= (tries_substeps ? FIT_MOST_SUBSTEPS : 0); substeps++) {
        for (int model = 0; model < DRAG_MODEL_COUNT; model++)
            if (only < 0 ? model != DRAG_CUSTOM : model == only)
                try_model(ranking, (drag_model)model, substeps);
        if (substeps == 0 && drag_fit_least_misfit(ranking) <= CONVINCING_MISFIT)
            break;
    }
}

void drag_fit_try_all(fit_ranking *ranking, int only) {
    const fit_evidence *evidence = &ranking->evidence;
    drag_fit_try_named(ranking, only);
    if (only >= 0 || !drag_fit_knows_launch(evidence) || evidence->lead != 0 ||
        ranking->takes_any_step)
        return;
    try_model(ranking, DRAG_CUSTOM, 0);
    if (drag_fit_cheapest(ranking) != DRAG_CUSTOM ||
        (drag_fit_launch_kind(evidence) != FIT_LAUNCH_LOGGED &&
         !drag_fit_has_simple_shares(evidence, &ranking->best[DRAG_CUSTOM])))
        ranking->best[DRAG_CUSTOM].misfit = (double)INFINITY;
}
