/* Method: each model is tried with every law, step and count of substeps that the log leaves open.
 *         Those that fit are ranked by misfit plus the digits that they need beyond their defaults,
 *         so that a preset's own gravity, or a round damping, counts as evidence for it. */
#include "match.h"

#include <float.h>

#include "../math/vector.h"
#include "clock.h"

/* In chi-square: what a match may leave, and how far it may fall behind the closest match. */
#define TOLERATED_MISFIT 40
#define TOLERATED_LAG 20
/* Substeps are not tried beside a match as close as this. */
#define CONVINCING_MISFIT 12

enum { MOST_STEPS_A_TICK = 16, MOST_SUBSTEPS_TRIED = 8 };

typedef struct fit_ranking {
    fit_evidence evidence;
    int takes_any_step;               /* an unknown dt need not be one that games use */
    fit_trial best[DRAG_MODEL_COUNT]; /* infinite misfit where a model has no match */
} fit_ranking;

static double trial_cost(const fit_trial *trial) {
    return trial->misfit + trial->digits;
}

/* The launch speed, or else the first logged one; 0 if neither is known. Over the same axes,
 * `*moved` is the flight's first rate of movement per share of its span. */
static double known_speed(const fit_evidence *evidence, double *moved) {
    double speed = 0;
    *moved = 0;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        const double *logged = evidence->log->channel[FIT_AXES + axis];
        double part = !isnan(evidence->launch[axis]) ? evidence->launch[axis]
                      : logged ? evidence->flight->channel[FIT_AXES + axis].term[0]
                               : (double)NAN;
        if (!isnan(part) && evidence->log->channel[axis]) {
            speed += fabs(part);
            *moved += fabs(evidence->flight->channel[axis].term[1]);
        }
    }
    return speed;
}

int drag_fit_knows_launch(const fit_evidence *evidence) {
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (evidence->down[axis] != 0 &&
            (!isnan(evidence->launch[axis]) || evidence->log->channel[FIT_AXES + axis]))
            return 1;
    double moved;
    return known_speed(evidence, &moved) > 0;
}

double drag_fit_suggested_step(const fit_evidence *evidence) {
    const fit_flight *flight = evidence->flight;
    double moved, speed = known_speed(evidence, &moved), fallen = 0;
    for (int axis = 0; axis < FIT_AXES; axis++)
        fallen += evidence->down[axis] * flight->channel[axis].term[2];
    if (evidence->gravity > 0 && fallen > 0)
        return sqrt(fallen / evidence->gravity) / flight->ticks;
    return speed > 0 ? moved / speed / flight->ticks : 0;
}

/* Where a launch ends when it has flown for as long as the log. */
static drag_status fly_as_logged(const fit_evidence *evidence, const drag_settings *settings,
                                 drag_vector velocity, drag_body *body) {
    drag_world world;
    drag_launch launch;
    memset(&launch, 0, sizeof launch);
    launch.velocity = velocity;
    launch.down = drag_vector_of(evidence->down[0], evidence->down[1], evidence->down[2]);
    drag_prepare(&world, settings);
    return drag_body_at_time(&world, &launch, drag_fit_duration(evidence, settings), body);
}

static drag_vector trial_velocity(const fit_trial *trial) {
    return drag_vector_of(trial->velocity[0], trial->velocity[1], trial->velocity[2]);
}

/* A body that passed the model's own cap, or crept on where it would sleep, was flown without. */
static void lift_passed_limits(const fit_evidence *evidence, fit_trial *trial) {
    drag_body end, awake;
    drag_vector velocity = trial_velocity(trial);
    if (fly_as_logged(evidence, &trial->settings, velocity, &end) == DRAG_SPEED_CAPPED) {
        trial->settings.max_speed = (double)INFINITY;
        trial->digits += 3 * FIT_DIGIT_COST;
        fly_as_logged(evidence, &trial->settings, velocity, &end);
    }
    drag_settings sleepless = trial->settings;
    sleepless.no_sleep = 1;
    fly_as_logged(evidence, &sleepless, velocity, &awake);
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
    if (trial.digits >= trial_cost(best) || !drag_fit_try(evidence, TOLERATED_MISFIT, &trial))
        return;
    /* With nothing to set the scale of time, only a model's own gravity can speak for a step. */
    if (isnan(evidence->log->tick_seconds) && drag_fit_suggested_step(evidence) == 0 &&
        !(trial.settings.gravity == usual_gravity && evidence->falls))
        return;
    lift_passed_limits(evidence, &trial);
    if (trial_cost(&trial) < trial_cost(best))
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

static int cheapest_model(const fit_ranking *ranking) {
    int cheapest = 0;
    for (int model = 1; model < DRAG_MODEL_COUNT; model++)
        if (trial_cost(&ranking->best[model]) < trial_cost(&ranking->best[cheapest]))
            cheapest = model;
    return isinf(ranking->best[cheapest].misfit) ? -1 : cheapest;
}

static double least_misfit(const fit_ranking *ranking) {
    double least = (double)INFINITY;
    for (int model = 0; model < DRAG_MODEL_COUNT; model++)
        least = lesser(least, ranking->best[model].misfit);
    return least;
}

static void try_models(fit_ranking *ranking, int only) {
    int knows_launch = drag_fit_knows_launch(&ranking->evidence);
    for (int substeps = 0; substeps <= (knows_launch ? MOST_SUBSTEPS_TRIED : 0); substeps++) {
        for (int model = 0; model < DRAG_MODEL_COUNT; model++)
            if (only < 0 ? model != DRAG_CUSTOM : model == only)
                try_model(ranking, (drag_model)model, substeps);
        if (substeps == 0 && least_misfit(ranking) <= CONVINCING_MISFIT)
            break;
    }
    /* It fits any launch, so it would hide a wrong hint, and is listed only if it is the best. */
    if (only < 0 && knows_launch && isnan(ranking->evidence.drag) && ranking->evidence.lead == 0 &&
        !ranking->takes_any_step) {
        try_model(ranking, DRAG_CUSTOM, 0);
        if (cheapest_model(ranking) != DRAG_CUSTOM)
            ranking->best[DRAG_CUSTOM].misfit = (double)INFINITY;
    }
}

/* The digits are cut again with no allowance for drift, for the sake of what they predict. */
static drag_match polished_match(const fit_evidence *evidence, fit_trial trial) {
    fit_evidence strict = *evidence;
    strict.allows_drift = 0;
    trial.finds_dt = 0;
    if (trial.settings.drag == drag_for_rate(&trial.settings, 0))
        strict.drag = trial.settings.drag;
    drag_fit_try(&strict, DBL_MAX, &trial);
    drag_match match = {trial.settings, trial_velocity(&trial), trial.residual, 0};
    return match;
}

/* A flight straight up or down hides what a level launch shows, so that is tried too. */
static double gap_between(const fit_evidence *evidence, drag_match best, drag_match other) {
    const double *down = evidence->down;
    double speed = evidence->flight->travel / drag_fit_duration(evidence, &best.settings), gap = 0;
    const drag_vector launches[] = {
        best.velocity, drag_vector_of(speed * down[1], speed * down[2], speed * down[0])};
    best.settings.max_speed = other.settings.max_speed = (double)INFINITY;
    for (int i = 0; i < 2; i++) {
        drag_body ends[2];
        fly_as_logged(evidence, &best.settings, launches[i], &ends[0]);
        fly_as_logged(evidence, &other.settings, launches[i], &ends[1]);
        gap = greater(drag_length(drag_add_scaled(ends[1].position, -1, ends[0].position)), gap);
    }
    return gap;
}

/* The rounding of substeps may excuse a misfit only where a float is nearly as coarse as the log,
 * or where no drag keeps it from going one way. */
static int shows_float(const fit_flight *flight) {
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (16 * flight->channel[axis].ulp > flight->channel[axis].noise)
            return 1;
    return flight->rate < FIT_RATE_OF_ROUNDING;
}

void drag_fit_match(const fit_evidence *evidence, int model, drag_fit_result *result) {
    fit_ranking ranking;
    memset(&ranking, 0, sizeof ranking);
    ranking.evidence = *evidence;
    ranking.evidence.allows_drift = 1;
    for (int each = 0; each < DRAG_MODEL_COUNT; each++)
        ranking.best[each].misfit = (double)INFINITY;
    try_models(&ranking, model);
    if (cheapest_model(&ranking) < 0 && shows_float(evidence->flight)) {
        ranking.evidence.moves_a_step = MOST_SUBSTEPS_TRIED;
        try_models(&ranking, model);
    }
    ranking.takes_any_step = cheapest_model(&ranking) < 0 && isnan(evidence->log->tick_seconds) &&
                             drag_fit_suggested_step(evidence) > 0;
    if (ranking.takes_any_step)
        try_models(&ranking, model);

    double closest = least_misfit(&ranking);
    result->count = 0;
    for (int next;
         (next = cheapest_model(&ranking)) >= 0 && result->count < DRAG_FIT_MAX_MATCHES;) {
        if (ranking.best[next].misfit <= closest + TOLERATED_LAG)
            result->match[result->count++] = polished_match(evidence, ranking.best[next]);
        ranking.best[next].misfit = (double)INFINITY;
    }
    for (size_t i = 1; i < result->count; i++)
        result->match[i].gap = gap_between(evidence, result->match[0], result->match[i]);
}
