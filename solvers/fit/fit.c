/* The steps of a fit: the rows in free flight, the way down, the flight, and the rules that fly it.
 */
#include "../math/vector.h"
#include "known_launch.h"
#include "match.h"
#include "quadratic.h"
#include "span.h"

/* The layout of drag_fit_result's `curve`. */
enum { KEPT_ORIGIN, KEPT_TICK, KEPT_TICKS, KEPT_RATE, KEPT_TERMS };

drag_fit_hints drag_fit_no_hints(void) {
    const double unknown = (double)NAN;
    drag_fit_hints hints = {unknown, unknown, unknown, {unknown, unknown, unknown}, -1, -1, {0}};
    return hints;
}

static int hints_are_valid(const drag_fit_hints *hints) {
    const drag_vector *launch = &hints->velocity;
    return !(hints->dt <= 0 || hints->gravity < 0 || hints->drag < 0 || isinf(hints->dt) ||
             isinf(hints->gravity) || isinf(hints->drag) || isinf(launch->x) || isinf(launch->y) ||
             isinf(launch->z)) &&
           hints->model >= -1 && hints->model < DRAG_MODEL_COUNT && hints->vertical >= -1 &&
           hints->vertical < FIT_AXES;
}

static void keep_flight(const fit_log *log, const fit_flight *flight, drag_fit_result *result) {
    result->first = flight->span.first;
    result->glitch = flight->span.glitch;
    result->scatters = drag_fit_scatters(log, flight);
    result->residual = drag_fit_residual(log, flight);
    result->rounding = log->rounding[0];
    result->decay = flight->rate_wanted;
    result->decay_error = flight->rate_error;
    result->curve[KEPT_ORIGIN] = log->clock.origin;
    result->curve[KEPT_TICK] = log->clock.tick;
    result->curve[KEPT_TICKS] = flight->ticks;
    result->curve[KEPT_RATE] = flight->rate;
    for (size_t axis = 0; axis < FIT_AXES; axis++)
        memcpy(&result->curve[KEPT_TERMS + 3 * axis], flight->channel[axis].term,
               sizeof flight->channel[axis].term);
}

drag_vector drag_fit_position(const drag_flight_log *log, const drag_fit_result *result,
                              size_t row) {
    const double *kept = result->curve, *stamp = log->step ? log->step : log->time;
    fit_clock clock = {kept[KEPT_ORIGIN], kept[KEPT_TICK]};
    double ticks = fit_ticks(clock, stamp[row]) - fit_ticks(clock, stamp[result->first]);
    double share = greater(ticks / kept[KEPT_TICKS], 0), rate = kept[KEPT_RATE];
    return drag_vector_of(drag_fit_value(&kept[KEPT_TERMS], rate, share),
                          drag_fit_value(&kept[KEPT_TERMS + 3], rate, share),
                          drag_fit_value(&kept[KEPT_TERMS + 6], rate, share));
}

/* The standard error of how far gravity has moved the body along an axis. */
static double fall_error(const fit_flight *flight, int axis) {
    return flight->channel[axis].noise / fabs(flight->squares.triangle[2][2]);
}

static int falls_along(const fit_flight *flight, int axis) {
    return fabs(flight->channel[axis].term[2]) >
           5 * fall_error(flight, axis) + 2 * drag_fit_reach(flight, axis);
}

static int falls(const fit_flight *flight) {
    return falls_along(flight, 0) || falls_along(flight, 1) || falls_along(flight, 2);
}

/* The axis along which the flight bends most, and y if it bends along none. */
static int likely_vertical(const fit_log *log, const fit_flight *flight, int hinted) {
    int vertical = log->channel[1] || !(log->channel[0] && log->channel[2]) ? 1 : 2;
    double most = 0;
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (falls_along(flight, axis) && fabs(flight->channel[axis].term[2]) > most) {
            most = fabs(flight->channel[axis].term[2]);
            vertical = axis;
        }
    return hinted >= 0 ? hinted : vertical;
}

/* Shorter parts are tried too, since the flight may have ended in a bounce. A speed cap passes for
 * quadratic drag over a short way, so they must be explained more fully, as must a steady top
 * speed. */
static drag_fit_outcome explain_misfit(const fit_log *log, fit_span span, int hinted,
                                       drag_fit_result *result) {
    for (size_t whole = span.end; span.end - span.first >= DRAG_FIT_MIN_ROWS;
         span.end -= (span.end - span.first + 3) / 4) {
        fit_flight flight;
        drag_fit_flight(log, span, FIT_ANY_VERTICAL, 0, &flight);
        int vertical = likely_vertical(log, &flight, hinted), is_whole = span.end == whole;
        drag_fit_flight(log, span, vertical, flight.rate, &flight);
        int may_be_capped = drag_fit_holds_top_speed(log, flight.span);
        int is_quadratic = is_whole ? drag_fit_looks_quadratic(log, &flight, vertical, 1.25,
                                                               may_be_capped ? 30 : 4)
                                    : !may_be_capped && flight.rows >= 3 * DRAG_FIT_MIN_ROWS &&
                                          drag_fit_looks_quadratic(log, &flight, vertical, 2, 12);
        if (is_quadratic || is_whole) {
            keep_flight(log, &flight, result);
            result->end = span.end;
        }
        if (is_quadratic)
            return DRAG_FIT_QUADRATIC;
    }
    return DRAG_FIT_NOT_LINEAR;
}

/* Along one line, weak drag looks like gravity. It is taken for drag if that fits as well. */
static int needs_no_gravity(const fit_log *log, const fit_flight *upright, int is_told,
                            fit_flight *weightless) {
    drag_fit_flight(log, upright->span, FIT_NO_VERTICAL, upright->rate, weightless);
    return drag_fit_is_close(log, weightless) &&
           (is_told || drag_fit_residual(log, weightless) <=
                           (1 + 4 / upright->rows) *
                               greater(drag_fit_residual(log, upright), log->rounding[0]));
}

/* Refits `flight`, which may bend any way, on all its rows with gravity along one axis or none if
 * that will do, and finds the way down. */
static drag_fit_outcome settle_flight(const fit_log *log, const drag_fit_hints *hints,
                                      fit_flight *flight, drag_fit_result *result) {
    int vertical = likely_vertical(log, flight, hints->vertical);
    fit_flight upright, weightless;
    drag_fit_flight(log, flight->span, vertical, flight->rate, &upright);
    keep_flight(log, &upright, result);
    int is_upright = drag_fit_is_close(log, &upright);
    if (drag_fit_looks_quadratic(log, &upright, vertical, is_upright ? 2 : 1.25, 4) &&
        (is_upright || drag_fit_quadratic_residual(log, flight->span, vertical) <
                           2 * drag_fit_residual(log, flight)))
        return DRAG_FIT_QUADRATIC;
    if (!is_upright && hints->vertical >= 0)
        return DRAG_FIT_AGAINST_HINTS;

    fit_span all = flight->span;
    all.thin = 0;
    if (!(hints->gravity > 0) && needs_no_gravity(log, &upright, hints->gravity == 0, &weightless))
        drag_fit_flight(log, all, FIT_NO_VERTICAL, weightless.rate, flight);
    else if (is_upright)
        drag_fit_flight(log, all, vertical, upright.rate, flight);
    else
        drag_fit_flight(log, all, FIT_ANY_VERTICAL, flight->rate, flight);
    keep_flight(log, flight, result);
    drag_vector bend = drag_vector_of(flight->channel[0].term[2], flight->channel[1].term[2],
                                      flight->channel[2].term[2]);
    if (!falls(flight)) {
        vertical = likely_vertical(log, flight, hints->vertical);
        bend = drag_vector_of(-(vertical == 0), -(vertical == 1), -(vertical == 2));
    }
    double length = drag_length(bend);
    result->down = drag_vector_of(bend.x / length, bend.y / length, bend.z / length);
    return DRAG_FIT_FOUND;
}

/* Drag and gravity must each be known to 1%, or known to be all but absent. A log in which the
 * body has hardly begun to fall is a small part of its flight, and must show that more sharply. */
static int flight_is_settled(const fit_evidence *evidence) {
    const fit_flight *flight = evidence->flight;
    double fall = 0, error = 0;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        fall += evidence->down[axis] * flight->channel[axis].term[2];
        error += fabs(evidence->down[axis]) * fall_error(flight, axis);
    }
    double absent = 2e-3 * (fall > 5 * error ? lesser(2 * fall / flight->travel, 1) : 0.25);
    return (!isnan(evidence->drag) || flight->rate_error <= greater(0.01 * flight->rate, absent)) &&
           (!isnan(evidence->gravity) || error <= greater(0.01 * fall, 5e-4 * flight->travel));
}

/* The launch is at the first row fitted, or else at the first that moved, or else at step 0. After
 * odd first steps, a rule that takes it for the first row's may only be making up for them. */
static drag_fit_outcome match_from_some_launch(fit_evidence *evidence, size_t moving, int model,
                                               drag_fit_result *result) {
    const fit_log *log = evidence->log;
    double first = fit_ticks(log->clock, log->stamp[evidence->flight->span.first]);
    const double leads[] = {0, first - fit_ticks(log->clock, log->stamp[moving]),
                            first - fit_ticks(log->clock, 0)};
    int has_launch =
        !(isnan(evidence->launch[0]) && isnan(evidence->launch[1]) && isnan(evidence->launch[2]));
    result->knows_launch = drag_fit_knows_launch(evidence);
    drag_fit_outcome outcome = DRAG_FIT_AGAINST_HINTS;
    for (int i = 0; i < (has_launch ? 3 : 1) && outcome == DRAG_FIT_AGAINST_HINTS; i++) {
        evidence->lead = leads[i];
        if (i == 0 || (leads[i] > 0 && leads[i] <= evidence->flight->ticks / 8))
            outcome = drag_fit_match(evidence, model, result);
        if (i == 0 && has_launch && leads[1] > 0 && outcome != DRAG_FIT_AGAINST_HINTS) {
            result->count = 0;
            return DRAG_FIT_AGAINST_HINTS;
        }
    }
    return outcome;
}

/* Odd first steps may have changed the launch velocity, and logged velocities may be from another
 * moment of the step, or in another unit. */
static drag_fit_outcome match_rules(fit_evidence evidence, size_t moving,
                                    const drag_fit_hints *hints, drag_fit_result *result) {
    fit_log positions = *evidence.log;
    fit_evidence without_launch = evidence, without_velocities = evidence;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        without_launch.launch[axis] = (double)NAN;
        positions.channel[FIT_AXES + axis] = NULL;
    }
    without_velocities.log = &positions;
    int model = hints->model;
    /* A body that is dropped may not move in its first step, which cannot be told from waiting. */
    const double *launch = evidence.launch;
    int launch_is_hidden = moving > 0 &&
                           !(fabs(launch[0]) > 0 || fabs(launch[1]) > 0 || fabs(launch[2]) > 0) &&
                           (launch[0] == 0 || launch[1] == 0 || launch[2] == 0);
    if (launch_is_hidden && model < 0) {
        result->knows_launch = 1;
        return DRAG_FIT_UNSETTLED;
    }
    drag_fit_outcome outcome = launch_is_hidden
                                   ? DRAG_FIT_AGAINST_HINTS
                                   : match_from_some_launch(&evidence, moving, model, result);
    if (outcome == DRAG_FIT_AGAINST_HINTS && result->first > 0) {
        outcome = match_from_some_launch(&without_launch, moving, model, result);
        result->dropped_launch = outcome == DRAG_FIT_FOUND;
    }
    if (outcome == DRAG_FIT_AGAINST_HINTS && model < 0 && isnan(hints->drag) &&
        isnan(hints->gravity)) {
        outcome = match_from_some_launch(&without_velocities, moving, model, result);
        result->dropped_velocities = outcome == DRAG_FIT_FOUND;
    }
    if (outcome != DRAG_FIT_AGAINST_HINTS)
        return outcome;
    if (positions.clock.tick == 0)
        return DRAG_FIT_BETWEEN_STEPS;
    return isnan(positions.tick_seconds) && drag_fit_suggested_step(&without_velocities) == 0 &&
                   !(hints->gravity == 0 && evidence.falls)
               ? DRAG_FIT_NEEDS_DT
               : DRAG_FIT_AGAINST_HINTS;
}

/* Times with few digits lie on some short tick, whatever the steps were. The rows then scatter. */
static int steps_are_uneven(const fit_log *log, const fit_flight *flight) {
    double ticks_a_row = flight->ticks / (double)(flight->span.end - flight->span.first - 1);
    return !log->counts_steps && (log->clock.tick == 0 || ticks_a_row > 1.1) &&
           drag_fit_scatters(log, flight);
}

static fit_evidence evidence_of(const fit_log *log, const fit_flight *flight,
                                const drag_fit_hints *hints, drag_vector down) {
    fit_evidence evidence;
    memset(&evidence, 0, sizeof evidence);
    evidence.log = log;
    evidence.flight = flight;
    memcpy(evidence.down, &down, sizeof down);
    memcpy(evidence.launch, &hints->velocity, sizeof hints->velocity);
    evidence.gravity = hints->gravity;
    evidence.drag = hints->drag;
    evidence.moves_a_step = 1;
    evidence.falls = falls(flight);
    return evidence;
}

static drag_fit_outcome fit_whole_log(const drag_flight_log *given, const drag_fit_hints *hints,
                                      drag_fit_result *result) {
    fit_log log;
    result->end = given->count;
    if (!hints_are_valid(hints))
        return DRAG_FIT_INVALID;
    drag_fit_outcome outcome = drag_fit_read_log(given, hints->dt, &log, &result->end);
    if (outcome != DRAG_FIT_FOUND)
        return outcome;
    fit_span moving = drag_fit_moving_rows(&log);
    if (moving.end - moving.first < DRAG_FIT_MIN_ROWS)
        return DRAG_FIT_TOO_FEW_ROWS;

    fit_flight flight;
    if (!drag_fit_free_flight(&log, moving, &flight, &result->end))
        return explain_misfit(&log, moving, hints->vertical, result);
    /* No rounding leaves so little, so the numbers are round because they are exact. */
    if (flight.rows >= 3 * DRAG_FIT_MIN_ROWS &&
        drag_fit_residual(&log, &flight) < 1e-9 * log.rounding[0])
        for (int axis = 0; axis < FIT_AXES; axis++)
            log.rounding[axis] /= 1000;
    outcome = settle_flight(&log, hints, &flight, result);
    if (outcome != DRAG_FIT_FOUND)
        return outcome;
    fit_evidence evidence = evidence_of(&log, &flight, hints, result->down);
    if (!flight_is_settled(&evidence))
        return result->scatters ? DRAG_FIT_NOT_LINEAR : DRAG_FIT_UNSETTLED;
    if (steps_are_uneven(&log, &flight))
        return DRAG_FIT_BETWEEN_STEPS;
    if (!evidence.falls && isnan(evidence.gravity))
        evidence.gravity = 0;
    outcome = match_rules(evidence, moving.first, hints, result);
    const drag_settings *best = &result->match[0].settings;
    int vertical = likely_vertical(&log, &flight, hints->vertical);
    if (outcome == DRAG_FIT_BETWEEN_STEPS ||
        (result->count > 0 && best->drag == drag_for_rate(best, 0)))
        return outcome;
    drag_fit_outcome hidden = drag_fit_hidden_force(&log, &flight, vertical);
    if (hidden == DRAG_FIT_FOUND)
        return outcome;
    result->count = 0;
    return hidden;
}

drag_fit_outcome drag_fit(const drag_flight_log *log, const drag_fit_hints *hints,
                          drag_fit_result *result) {
    drag_fit_hints none = drag_fit_no_hints();
    memset(result, 0, sizeof *result);
    return result->outcome = fit_whole_log(log, hints ? hints : &none, result);
}

const char *drag_fit_outcome_name(drag_fit_outcome outcome) {
    static const char *const names[DRAG_FIT_OUTCOME_COUNT] = {
        "found",     "not-linear", "quadratic",     "against-hints", "too-few-rows",
        "unsettled", "needs-dt",   "between-steps", "invalid"};
    return (unsigned)outcome < DRAG_FIT_OUTCOME_COUNT ? names[outcome] : NULL;
}
