#include "bench/scoring/score.h"

#include <math.h>

#include "reference/simulator/simulator.h"

const char *const metric_names[] = {"ulp", "scaled", "miss", "condition", "rounds", nullptr};

const char *const verdict_names[] = {"no_flight", "answered", "declined",
                                     "undecided", "failures", nullptr};

/* A result that 4 ulps of its inputs can bring to zero is so ill-conditioned that they can change
 * it by a good share of itself. */
static const double VANISHING_SHARE = 1.0 / 64;

truth truth_find(reference *worker, const task *asked, const point *shot) {
    truth known = {.reference = worker,
                   .question = task_question(asked, shot),
                   .problem = asked->problem,
                   .promised = task_promises(asked, shot)};
    known.exact = reference_solve(worker, &known.question);
    return known;
}

static const reference_span *nearby(truth *known) {
    if (!known->knows_nearby)
        known->nearby = reference_nearby(known->reference, &known->question);
    known->knows_nearby = true;
    return &known->nearby;
}

static verdict judge_arc(truth *known, const answer *given, size_t arc) {
    drag_status status = given->status[arc], exact = known->exact.status[arc];
    bool finite = isfinite(given->result[2 * arc]) && isfinite(given->result[2 * arc + 1]);
    if (status == DRAG_OUT_OF_RANGE && !known->promised)
        return VERDICT_DECLINED;
    if (status == DRAG_FAILED || (status == DRAG_OK && !finite))
        return VERDICT_FAILED;
    if (exact == DRAG_FAILED)
        return VERDICT_UNDECIDED;
    if (status != exact && !(nearby(known)->statuses[arc] & 1U << status))
        return VERDICT_FAILED;
    return status == DRAG_OK ? VERDICT_ANSWERED : VERDICT_NO_FLIGHT;
}

/* Where the result switches between zero and non-zero, all of that span is right. */
static bool within_vanishing_span(truth *known, size_t index, double value) {
    const reference_result *exact = &known->exact.result[index];
    if (value == exact->value ||
        exact->condition * exact->ulp < VANISHING_SHARE * fabs(exact->value))
        return false;
    const reference_span *span = nearby(known);
    return span->vanishes[index] && value >= span->low[index] && value <= span->high[index];
}

/* A figure that cannot be computed must not pass for a small one. */
static void raise_figure(score *self, metric which, double value) {
    self->figure[which] = fmax(self->figure[which], isnan(value) ? (double)INFINITY : value);
}

static void score_result(score *self, truth *known, size_t index, double value) {
    const reference_result *exact = &known->exact.result[index];
    double ulps =
        within_vanishing_span(known, index, value) ? 0 : reference_ulp_error(exact, value);
    raise_figure(self, METRIC_ULP, ulps);
    raise_figure(self, METRIC_SCALED, ulps / exact->condition);
    raise_figure(self, METRIC_CONDITION, exact->condition);
}

static void score_arc(score *self, truth *known, const answer *given, size_t arc) {
    double value = given->result[2 * arc];
    score_result(self, known, 2 * arc, value);
    score_result(self, known, 2 * arc + 1, given->result[2 * arc + 1]);
    raise_figure(self, METRIC_MISS,
                 known->fire_in ? simulator_miss(known->fire_in, &known->question, value)
                                : reference_miss(known->reference, &known->question, &known->exact,
                                                 (int)arc, value));
}

score score_answer(truth *known, const answer *given) {
    score made = {.verdict = VERDICT_NO_FLIGHT};
    for (metric which = 0; which < METRIC_COUNT; which++)
        made.figure[which] = (double)NAN;
    for (size_t arc = 0; arc < known->problem->arc_count; arc++) {
        verdict judged = judge_arc(known, given, arc);
        made.verdict = MAX(made.verdict, judged);
        if (judged == VERDICT_ANSWERED && known->exact.status[arc] == DRAG_OK)
            score_arc(&made, known, given, arc);
    }
    if (made.verdict == VERDICT_ANSWERED)
        made.figure[METRIC_ROUNDS] = given->rounds;
    return made;
}
