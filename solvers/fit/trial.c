#include "trial.h"

#include <float.h>

#include "clock.h"

/* The settings that can be adjusted, in the order in which they are rounded. */
enum { KNOB_DT, KNOB_GRAVITY, KNOB_DRAG, KNOB_DAMPING_SHARE, KNOB_GRAVITY_SHARE, KNOB_COUNT };
enum { MISFITS = FIT_CHANNELS * FIT_TERMS, MOST_DIGITS = 14, MOST_ADJUSTMENTS = 12 };

/* A value that adds less to the misfit than this is not ruled out. */
#define SHOWN_MISFIT (3 * FIT_DIGIT_COST)

static double *knob_of(drag_settings *settings, int knob) {
    double *const knobs[] = {&settings->dt, &settings->gravity, &settings->drag,
                             &settings->damping_share, &settings->gravity_share};
    return knobs[knob];
}

static int law_keeps(const drag_settings *settings) {
    drag_damping law = drag_rule_of(settings).damping;
    return law == DRAG_DAMPING_KEEP_PER_STEP || law == DRAG_DAMPING_KEEP_PER_SECOND;
}

static double knob_limit(const drag_settings *settings, int knob) {
    if (knob == KNOB_GRAVITY_SHARE)
        return 2;
    return knob > KNOB_DRAG || (knob == KNOB_DRAG && law_keeps(settings)) ? 1 : (double)INFINITY;
}

double drag_fit_duration(const fit_evidence *evidence, const drag_settings *settings) {
    const fit_log *log = evidence->log;
    return evidence->flight->ticks * (log->counts_steps ? settings->dt : log->tick_seconds);
}

/* A residual above the noise is correlated from row to row, and counts as fewer rows; so is the
 * rounding of a number that hardly changes. Rounding to float walks at random, which leaves a
 * residual of its own, or unseen and one way where steps are alike to within an ulp. */
double drag_fit_variance(const fit_evidence *evidence, int index) {
    const fit_flight *flight = evidence->flight;
    const fit_channel *channel = &flight->channel[index];
    double noise = channel->noise * channel->noise, square = channel->rms * channel->rms;
    double variance = noise + greater(square - 1.3 * noise, 0) * flight->rows / 8;
    variance += noise * channel->repeats * channel->repeats / flight->rows / 8;
    double steps = greater(flight->ticks, flight->rows);
    double change = fabs(channel->term[2] - flight->rate * channel->term[1]) / steps;
    int is_steady = change < 16 * channel->ulp && change < 0.01 * fabs(channel->term[1]) / steps;
    double moves = is_steady ? (int)FIT_MOST_SUBSTEPS : evidence->moves_a_step;
    steps *= moves;
    double drift = channel->ulp * channel->ulp * steps * (1 + steps / (is_steady ? 2 : 200)) / 150;
    if (index < FIT_AXES)
        drift = lesser(drift, 2.5e-9 * moves * flight->travel * flight->travel);
    if (!is_steady)
        drift = lesser(drift, evidence->allows_drift ? 9 * moves * greater(square, noise)
                                                     : 5 * greater(square - 0.95 * noise, 0));
    return variance + flight->rows * drift;
}

/* What the log holds along each term, less what these terms give. A position's start is free. */
static void channel_misfit(const fit_evidence *evidence, int index, const double term[3],
                           double shift, double *misfit) {
    const fit_flight *flight = evidence->flight;
    double terms[FIT_TERMS];
    fit_shift_terms(term, flight->rate, shift, terms);
    terms[0] -= evidence->log->channel[index][flight->span.first];
    for (int row = index < FIT_AXES; row < FIT_TERMS; row++)
        misfit[row] =
            flight->squares.triangle[row][FIT_TERMS + index] - fit_project(flight, row, terms);
}

/* Of the position along one axis and then of the velocity, for a `speed` at the first row. */
static void axis_misfit(const fit_evidence *evidence, const drag_world *world, int axis,
                        double speed, double gain, double misfit[2][FIT_TERMS]) {
    const drag_curve *curve = &world->curve;
    double time = drag_fit_duration(evidence, &world->settings), down = evidence->down[axis];
    const double terms[2][3] = {
        {0, time * (curve->gamma * speed + curve->delta * down), time * time * curve->fall * down},
        {speed, time * (gain * down - curve->lambda * speed), 0}};
    memset(misfit, 0, 2 * sizeof *misfit);
    for (int kind = 0; kind < 2; kind++)
        if (evidence->log->channel[kind * FIT_AXES + axis])
            channel_misfit(evidence, kind * FIT_AXES + axis, terms[kind],
                           curve->lambda * time - evidence->flight->rate, misfit[kind]);
}

/* The speed along an axis at the first row: the best that the launch allows. */
static double first_speed(const fit_evidence *evidence, const drag_world *world, int axis,
                          double gain, const double weight[2]) {
    double given = evidence->launch[axis], slack = evidence->launch_slack;
    if (!isnan(given) && slack == 0) {
        double lead = evidence->lead / evidence->flight->ticks;
        drag_decay then = drag_decay_at(world->curve.lambda,
                                        lead * drag_fit_duration(evidence, &world->settings));
        return given * then.left + gain * evidence->down[axis] * then.coast;
    }
    double unit = evidence->flight->travel / drag_fit_duration(evidence, &world->settings);
    double still[2][FIT_TERMS], moving[2][FIT_TERMS], pull = 0, stiffness = 0;
    axis_misfit(evidence, world, axis, 0, gain, still);
    axis_misfit(evidence, world, axis, unit, gain, moving);
    for (int kind = 0; kind < 2; kind++)
        for (int row = 0; row < FIT_TERMS; row++) {
            double slope = weight[kind] * (still[kind][row] - moving[kind][row]);
            pull += slope * weight[kind] * still[kind][row];
            stiffness += slope * slope;
        }
    double best = stiffness > 0 ? unit * pull / stiffness : 0;
    return isnan(given) ? best : lesser(greater(best, given - slack), given + slack);
}

/* Sets the trial's misfit, velocity and residual, and gives the misfit's parts in standard errors.
 */
static void measure_trial(const fit_evidence *evidence, fit_trial *trial, double *parts) {
    drag_world world;
    trial->misfit = drag_prepare(&world, &trial->settings) == DRAG_OK ? 0 : (double)INFINITY;
    memset(parts, 0, MISFITS * sizeof *parts);
    if (world.status != DRAG_OK)
        return;
    double gain = world.settings.gravity * world.recurrence.beta / world.recurrence.c;
    double squares = 0, values = 0;
    gain *= world.curve.gamma;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        double weight[2], misfit[2][FIT_TERMS];
        for (int kind = 0; kind < 2; kind++)
            weight[kind] = evidence->log->channel[kind * FIT_AXES + axis]
                               ? 1 / sqrt(drag_fit_variance(evidence, kind * FIT_AXES + axis))
                               : 0;
        trial->velocity[axis] = first_speed(evidence, &world, axis, gain, weight);
        axis_misfit(evidence, &world, axis, trial->velocity[axis], gain, misfit);
        for (int row = 0; row < FIT_TERMS; row++) {
            for (int kind = 0; kind < 2; kind++, parts++) {
                *parts = weight[kind] * misfit[kind][row];
                trial->misfit += *parts * *parts;
            }
            squares += misfit[0][row] * misfit[0][row];
        }
        squares += evidence->flight->squares.rest[FIT_TERMS + axis];
        values += evidence->log->channel[axis] ? evidence->flight->rows : 0;
    }
    trial->residual = sqrt(squares / values);
}

/* One Gauss-Newton step on the knobs in `loose`. One that reaches a limit is taken out. */
static void step_knobs(const fit_evidence *evidence, const double *parts, unsigned *loose,
                       fit_trial *trial) {
    double slopes[KNOB_COUNT][MISFITS] = {{0}}, step[KNOB_COUNT];
    for (int knob = 0; knob < KNOB_COUNT; knob++) {
        if (!(*loose & 1u << knob))
            continue;
        fit_trial nudged = *trial;
        double *value = knob_of(&nudged.settings, knob), limit = knob_limit(&nudged.settings, knob);
        double nudge = knob > KNOB_DRAG ? 1e-3 : 1e-6 * lesser(*value, limit - *value) + 1e-10;
        nudge = *value + nudge > limit ? -nudge : nudge;
        *value += nudge;
        measure_trial(evidence, &nudged, slopes[knob]);
        for (int i = 0; i < MISFITS; i++)
            slopes[knob][i] = isinf(nudged.misfit) ? 0 : (parts[i] - slopes[knob][i]) / nudge;
    }
    least_squares squares;
    squares_start(&squares, KNOB_COUNT, 1);
    for (int i = 0; i < MISFITS; i++) {
        double line[SQUARES_MAX_COLUMNS];
        for (int knob = 0; knob < KNOB_COUNT; knob++)
            line[knob] = slopes[knob][i];
        line[KNOB_COUNT] = parts[i];
        squares_add(&squares, line);
    }
    squares_solve(&squares, 0, KNOB_COUNT, step);
    for (int knob = 0; knob < KNOB_COUNT; knob++) {
        double *value = knob_of(&trial->settings, knob), wanted = *value + step[knob];
        *value = lesser(greater(wanted, knob == KNOB_DT ? *value / 2 : 0),
                        knob_limit(&trial->settings, knob));
        if (*value != wanted && knob != KNOB_DT)
            *loose &= ~(1u << knob);
    }
}

static void adjust_knobs(const fit_evidence *evidence, unsigned loose, fit_trial *trial) {
    double parts[MISFITS];
    measure_trial(evidence, trial, parts);
    fit_trial best = *trial;
    for (int round = 0; loose && round < MOST_ADJUSTMENTS && !isinf(trial->misfit); round++) {
        double before = trial->misfit;
        step_knobs(evidence, parts, &loose, trial);
        measure_trial(evidence, trial, parts);
        if (trial->misfit < best.misfit)
            best = *trial;
        if (fabs(trial->misfit - before) < 0.01 + 1e-3 * before)
            break;
    }
    *trial = best;
}

/* The setting, by bisection of its logarithm, that gives the flight's own rate. */
static void guess_drag(const fit_evidence *evidence, drag_settings *settings) {
    double weak = 1e-13, strong = 1e7;
    int keeps = law_keeps(settings);
    for (int round = 0; round < 20; round++) {
        double middle = sqrt(weak * strong);
        drag_world world;
        settings->drag = keeps ? 1 - middle : middle;
        int is_weak =
            drag_prepare(&world, settings) == DRAG_OK &&
            world.curve.lambda * drag_fit_duration(evidence, settings) < evidence->flight->rate;
        *(is_weak ? &weak : &strong) = middle;
    }
    settings->drag = keeps ? 1 - weak : weak;
}

/* With no digits, the model's default. */
static double rounded_knob(const fit_trial *trial, int knob, int digits) {
    drag_settings found = trial->settings, usual = drag_default_settings(found.model);
    double value = *knob_of(&found, knob);
    if (digits == 0)
        return knob == KNOB_DRAG && found.damping != usual.damping ? law_keeps(&found)
                                                                   : *knob_of(&usual, knob);
    return fit_to_digits(value, digits);
}

/* An engine holds the share kept in a step as a float, so it may act as a slightly other setting
 * than the one typed. This is the one of those that is nearest to `wanted`. */
static double drag_in_effect(const drag_settings *typed, double wanted) {
    drag_settings other = *typed;
    drag_world one, two;
    other.drag = wanted;
    if (drag_prepare(&one, typed) != DRAG_OK || drag_prepare(&two, &other) != DRAG_OK)
        return typed->drag;
    double apart = fabs(one.curve.lambda - two.curve.lambda) * typed->dt;
    double slip =
        lesser((double)FLT_EPSILON * one.rule.substeps, 2e-3 * two.curve.lambda * typed->dt);
    return apart <= slip ? wanted : typed->drag + (wanted - typed->drag) * slip / apart;
}

static fit_trial with_knob_at(const fit_evidence *evidence, const fit_trial *trial, int knob,
                              double value, unsigned loose) {
    fit_trial fixed = *trial;
    *knob_of(&fixed.settings, knob) = value;
    if (knob == KNOB_DRAG && evidence->allows_drift)
        fixed.settings.drag = drag_in_effect(&fixed.settings, trial->settings.drag);
    if (knob == KNOB_DT && value != trial->settings.dt)
        guess_drag(evidence, &fixed.settings);
    adjust_knobs(evidence, loose, &fixed);
    return fixed;
}

/* Any step at all would make up for a wrong launch velocity, and so might one of three digits. */
static void round_step(const fit_evidence *evidence, unsigned loose, fit_trial *trial) {
    fit_trial best = *trial;
    best.misfit = (double)INFINITY;
    for (int kind = 0; kind < FIT_ROUND_STEP_KINDS - 1; kind++) {
        fit_trial cut = with_knob_at(evidence, trial, KNOB_DT,
                                     drag_fit_round_step(trial->settings.dt, kind), loose);
        cut.digits += kind * FIT_DIGIT_COST;
        if (cut.misfit + cut.digits < best.misfit + best.digits)
            best = cut;
    }
    *trial = best;
}

/* Those that the evidence leaves open, but for the step. */
static unsigned open_knobs(const fit_evidence *evidence, const fit_trial *trial) {
    const unsigned shares = 1u << KNOB_DAMPING_SHARE | 1u << KNOB_GRAVITY_SHARE;
    int is_custom = trial->settings.model == DRAG_CUSTOM;
    int finds_gravity = isnan(evidence->gravity) || (is_custom && evidence->gravity > 0);
    return 1u << KNOB_DRAG | (finds_gravity ? 1u << KNOB_GRAVITY : 0) | (is_custom ? shares : 0);
}

fit_trial drag_fit_refit(const fit_evidence *evidence, const fit_trial *trial, double drag) {
    fit_trial found = *trial;
    found.settings.drag = isnan(drag) ? trial->settings.drag : drag;
    adjust_knobs(evidence, open_knobs(evidence, trial) & ~(isnan(drag) ? 0 : 1u << KNOB_DRAG),
                 &found);
    return found;
}

static double loss_in_step(const fit_trial *trial) {
    drag_world world;
    drag_prepare(&world, &trial->settings);
    return world.recurrence.loss;
}

/* Any shares at all would make up for a wrong launch velocity. Those of a real loop are simple
 * fractions, to within what a step's damping takes. */
static void simplify_share(const fit_evidence *evidence, int knob, unsigned loose,
                           fit_trial *trial) {
    static const double simple[] = {0, 1. / 4, 1. / 3, 3. / 8, 1. / 2, 5. / 8, 2. / 3, 3. / 4, 1};
    double share = *knob_of(&trial->settings, knob), loss = loss_in_step(trial), best = 0;
    for (size_t i = 0; i < sizeof simple / sizeof *simple; i++) {
        double leeway = simple[i] * loss / (1 - loss);
        double near = lesser(greater(share, simple[i] - leeway), simple[i] + leeway);
        best = fabs(near - share) < fabs(best - share) ? near : best;
    }
    *trial = with_knob_at(evidence, trial, knob, best, loose);
}

int drag_fit_has_simple_shares(const fit_evidence *evidence, const fit_trial *custom) {
    fit_trial trial = drag_fit_refit(evidence, custom, (double)NAN);
    unsigned loose = open_knobs(evidence, custom);
    double closest = trial.misfit;
    for (int knob = KNOB_GRAVITY_SHARE; knob >= KNOB_DAMPING_SHARE; knob--) {
        loose &= ~(1u << knob);
        simplify_share(evidence, knob, loose, &trial);
    }
    return trial.misfit < closest + SHOWN_MISFIT;
}

static void round_knob(const fit_evidence *evidence, int knob, unsigned loose, fit_trial *trial) {
    if (knob == KNOB_DRAG && !isnan(evidence->drag)) {
        *trial = with_knob_at(evidence, trial, knob, evidence->drag, loose);
        return;
    }
    fit_trial best = *trial;
    best.digits += (int)MOST_DIGITS * FIT_DIGIT_COST;
    for (int digits = 0; digits < MOST_DIGITS; digits++) {
        double cost = trial->digits + digits * FIT_DIGIT_COST;
        if (trial->misfit + cost >= best.misfit + best.digits)
            break;
        fit_trial cut =
            with_knob_at(evidence, trial, knob, rounded_knob(trial, knob, digits), loose);
        cut.digits = cost;
        if (cut.misfit + cut.digits < best.misfit + best.digits)
            best = cut;
    }
    *trial = best;
}

int drag_fit_has_gravity(const fit_evidence *evidence, const fit_trial *trial, double typed) {
    if (trial->settings.model != DRAG_CUSTOM)
        return trial->settings.gravity == typed;
    unsigned loose = open_knobs(evidence, trial) & ~(1u << KNOB_GRAVITY);
    for (int halves = 0; halves <= 2; halves++) {
        double left = typed * (1 - loss_in_step(trial) * halves / 2);
        if (fabs(trial->settings.gravity - left) < 1e-4 * typed ||
            with_knob_at(evidence, trial, KNOB_GRAVITY, left, loose).misfit <
                trial->misfit + SHOWN_MISFIT)
            return 1;
    }
    return 0;
}

int drag_fit_try(const fit_evidence *evidence, double tolerated, fit_trial *trial) {
    drag_settings *settings = &trial->settings;
    unsigned loose = open_knobs(evidence, trial) | (trial->finds_dt ? 1u << KNOB_DT : 0);
    if (!isnan(evidence->gravity))
        settings->gravity = evidence->gravity;
    guess_drag(evidence, settings);
    adjust_knobs(evidence, loose, trial);
    double no_drag = drag_for_rate(settings, 0);
    /* Or else a trace of drag would be kept to make up for a gravity that was cut short. */
    if (evidence->flight->rate < FIT_RATE_OF_ROUNDING &&
        (isnan(evidence->drag) || evidence->drag == no_drag) && !trial->finds_dt) {
        fit_trial none = drag_fit_refit(evidence, trial, no_drag);
        if (none.misfit < trial->misfit + SHOWN_MISFIT) {
            *trial = none;
            loose &= ~(1u << KNOB_DRAG);
        }
    }
    for (int knob = 0; knob < KNOB_COUNT && trial->misfit <= tolerated; knob++)
        if (loose & 1u << knob) {
            loose &= ~(1u << knob);
            if (knob == KNOB_DT)
                round_step(evidence, loose, trial);
            else
                round_knob(evidence, knob, loose, trial);
        }
    return trial->misfit <= tolerated &&
           (isnan(evidence->gravity) || drag_fit_has_gravity(evidence, trial, evidence->gravity));
}
