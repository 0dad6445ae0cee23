#include "bench/scoring/score.h"

#include <float.h>
#include <math.h>

#include "reference/simulator/simulator.h"

const char *const metric_names[] = {"ulp", "scaled", "miss", "condition", "rounds", nullptr};

const char *const verdict_names[] = {"no_flight", "answered", "declined",
                                     "undecided", "failures", nullptr};

/* A result that 4 ulps of its inputs can bring to zero is so ill-conditioned that they can change
 * it by a good share of itself. */
constexpr double VANISHING_SHARE = 1.0 / 64;

/* An ulp of the inputs changes the results of a shot that barely coasts to its target by more. */
constexpr double COASTING_SHARE = 1.0 / 1024;

/* An error above this may be the right answer on the other side of a tie. */
constexpr double SCALED_ERROR_OF_A_JUMP = 2;

score score_blank(verdict given) {
    score made = {.verdict = given};
    for (metric which = 0; which < METRIC_COUNT; which++)
        made.figure[which] = (double)NAN;
    return made;
}

static bool is_worse(const score *a, const score *b) {
    return a->verdict != b->verdict ? a->verdict > b->verdict
                                    : a->figure[METRIC_SCALED] > b->figure[METRIC_SCALED];
}

bool score_join(score *self, const score *other) {
    bool worse = is_worse(other, self);
    self->verdict = MAX(self->verdict, other->verdict);
    for (metric which = 0; which < METRIC_COUNT; which++)
        self->figure[which] = fmax(self->figure[which], other->figure[which]);
    return worse;
}

truth truth_find(reference *worker, const task *asked, const point *shot) {
    truth known = {.reference = worker,
                   .task = asked,
                   .question = task_question(asked, shot),
                   .promised = task_promises(asked, shot)};
    known.exact = reference_solve(worker, &known.question);
    return known;
}

static const reference_neighbours *neighbours_of(truth *known) {
    static const reference_neighbours none;
    const reference_neighbours *found =
        known->is_far_from_edges ? &none : reference_nearby(known->reference, &known->question);
    known->is_far_from_edges = found->count == 0;
    return found;
}

/* Where the result switches between zero and non-zero, all of that span is right. */
static bool within_vanishing_span(truth *known, size_t index, double value) {
    const reference_result *exact = &known->exact.result[index];
    if (value == exact->value ||
        exact->condition * exact->ulp < VANISHING_SHARE * fabs(exact->value))
        return false;
    const reference_neighbours *near = neighbours_of(known);
    double low = exact->value, high = low;
    for (int i = 0; i < near->count; i++) {
        if (near->at[i].jumps)
            continue;
        low = fmin(low, near->at[i].answer.result[index].value);
        high = fmax(high, near->at[i].answer.result[index].value);
    }
    return low <= 0 && high >= 0 && value >= low && value <= high;
}

/* A figure that cannot be computed must not pass for a small one. */
static void raise_figure(score *self, metric which, double value) {
    self->figure[which] = fmax(self->figure[which], isnan(value) ? (double)INFINITY : value);
}

/* The answer that an arc is held to: the shot's own, or a neighbour's. */
typedef struct standard {
    const reference_question *question;
    const reference_answer *answer;
    const reference_answer *carried_back; /* if an edge lies between that neighbour and the shot */
    const reference_answer *edge;         /* or the results on that edge, if they were sought */
} standard;

/* Returns `from` plus the part of the error that lies beyond the way from there. */
static double less_way(double from, double way, double value) {
    double error = value - from;
    return from + (error - CLAMP(error, fmin(way, 0), fmax(way, 0)));
}

/* Inputs between the neighbour and the edge are as near as the neighbour, so their results are as
 * right. Those go at most twice as far as its slope carries, as a square root's do, unless they
 * grow so fast that the edge is a pole. */
static double way_to_edge(const reference_result *near, const reference_result *back) {
    double way = 2 * (back->remainder - near->remainder) * near->ulp;
    return near->value != 0 && way / near->value >= 1 ? way * (double)INFINITY : way;
}

static double miss_of(truth *known, standard held, size_t index, double value) {
    const result *results = known->task->problem->result;
    bool aims = index == 0 || results[index - 1].arc != results[index].arc;
    if (!aims && (known->fire_in || known->task->misses_by_aim_alone))
        return 0;
    if (known->fire_in)
        return simulator_miss(known->fire_in, &known->question, value, known->origin);
    return reference_miss(known->reference, held.question, held.answer, (int)index, value);
}

static void score_result(score *self, truth *known, standard held, size_t index, double value) {
    const reference_result *exact = &held.answer->result[index];
    if (!isfinite(exact->value) || !isfinite(value)) {
        if (isnan(exact->value) ? !isnan(value) : value != exact->value)
            self->verdict = VERDICT_FAILED;
        return;
    }
    /* The speed for a target on the line of fire is infinite, though drag can hide it from a slope.
     */
    bool is_pole = known->question.problem == DRAG_SPEED && index == 0 &&
                   known->exact.status[0] == DRAG_UNREACHABLE;
    if (held.edge)
        value = less_way(exact->value, held.edge->result[index].value - exact->value, value);
    else if (held.carried_back)
        value = less_way(exact->value,
                         is_pole ? (double)INFINITY
                                 : way_to_edge(exact, &held.carried_back->result[index]),
                         value);
    bool vanishes = held.answer == &known->exact && within_vanishing_span(known, index, value);
    double ulps = vanishes ? 0 : reference_ulp_error(exact, value);
    raise_figure(self, METRIC_ULP, ulps);
    raise_figure(self, METRIC_SCALED, ulps / exact->condition);
    raise_figure(self, METRIC_CONDITION, exact->condition);
    raise_figure(self, METRIC_MISS, miss_of(known, held, index, value));
}

static score score_against(truth *known, standard held, const answer *given, size_t arc) {
    const problem *posed = known->task->problem;
    if (given->status[arc] != held.answer->status[arc])
        return score_blank(VERDICT_FAILED);
    if (given->status[arc] != DRAG_OK)
        return score_blank(VERDICT_NO_FLIGHT);
    score made = score_blank(VERDICT_ANSWERED);
    for (size_t i = 0; i < posed->result_count; i++)
        if (posed->result[i].arc == arc && task_wants(known->task, i))
            score_result(&made, known, held, i, given->result[i]);
    return made.verdict == VERDICT_FAILED ? score_blank(VERDICT_FAILED) : made;
}

static long double exact_value(const reference_result *of) {
    return (long double)of->value + (long double)(of->remainder * of->ulp);
}

/* In a flight of countless steps a jump spans several, and each is that of some near inputs. Moves
 * `beyond`, the far side of the jump, back to the one of them that is nearest to the one given. */
static void take_step_between(const truth *known, const answer *given, size_t time,
                              reference_answer *beyond) {
    const reference_result *from = known->exact.result;
    long double dt = (long double)known->question.settings.dt, start = exact_value(&from[time]);
    long double share = (roundl((long double)given->result[time] / dt) * dt - start) /
                        (exact_value(&beyond->result[time]) - start);
    for (size_t i = 0; i < known->task->problem->result_count && share > 0 && share < 1; i++) {
        reference_result *to = &beyond->result[i];
        long double way = share * (exact_value(to) - exact_value(&from[i]));
        if (!isfinite(way))
            continue;
        to->value = from[i].value;
        if (from[i].value != 0)
            to->ulp = from[i].ulp;
        to->remainder = from[i].remainder + (double)way / to->ulp;
    }
}

/* A lone root on a smooth curve moves smoothly. */
static bool can_jump(const task *asked) {
    return asked->rule.landing != DRAG_LAND_CURVE || asked->problem->id > DRAG_RANGE;
}

/* Where a shot only just coasts to its target, its time goes as the logarithm of the spare speed,
 * and no slope tells how far that is from the graze. So the graze is sought. */
static score score_up_to_graze(truth *known, const reference_neighbour *near, const answer *given,
                               size_t arc) {
    standard own = {&known->question, .answer = &known->exact};
    standard other = {&near->question, .answer = &near->answer};
    bool hits = known->exact.status[arc] == DRAG_OK;
    standard inside = hits ? own : other, outside = hits ? other : own;
    reference_answer edge;
    if (inside.answer->status[arc] != DRAG_OK || outside.answer->status[arc] != DRAG_UNREACHABLE ||
        !reference_edge(known->reference, inside.question, outside.question, arc, &edge))
        return score_blank(VERDICT_FAILED);
    inside.edge = &edge;
    return score_against(known, inside, given, arc);
}

static bool may_be_a_graze(const truth *known, const score *so_far) {
    double ulp = known->task->precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON;
    return known->task->problem->arc_count > 1 &&
           so_far->figure[METRIC_SCALED] > SCALED_ERROR_OF_A_JUMP &&
           so_far->figure[METRIC_CONDITION] * ulp > COASTING_SHARE;
}

/* Inputs within 4 ulps may excuse a status or a jump, but the numbers are then held to theirs. */
static score score_arc(truth *known, const answer *given, size_t arc) {
    drag_status status = given->status[arc];
    if (status == DRAG_OUT_OF_RANGE && !known->promised)
        return score_blank(VERDICT_DECLINED);
    if (status == DRAG_FAILED)
        return score_blank(VERDICT_FAILED);
    if (known->exact.status[arc] == DRAG_FAILED)
        return score_blank(VERDICT_UNDECIDED);
    score best =
        score_against(known, (standard){&known->question, .answer = &known->exact}, given, arc);
    bool failed = best.verdict == VERDICT_FAILED;
    if (!failed && !(best.figure[METRIC_SCALED] > SCALED_ERROR_OF_A_JUMP && can_jump(known->task)))
        return best;

    const reference_neighbours *near = neighbours_of(known);
    for (const reference_neighbour *each = near->at; each < near->at + near->count; each++) {
        if (!failed && !each->jumps)
            continue;
        reference_answer beyond = each->carried_back;
        for (size_t i = 0; i < known->task->problem->result_count; i++)
            if (known->task->problem->result[i].whole_steps >> known->task->rule.landing & 1)
                take_step_between(known, given, i, &beyond);
        standard across_edge = {&each->question, &each->answer,
                                .carried_back = &each->carried_back};
        standard across_jump = {&each->question, .answer = &beyond};
        score other = score_against(known, failed ? across_edge : across_jump, given, arc);
        if (is_worse(&best, &other))
            best = other;
    }
    for (int i = 0; i < near->count && may_be_a_graze(known, &best); i++) {
        score other = score_up_to_graze(known, &near->at[i], given, arc);
        if (is_worse(&best, &other))
            best = other;
    }
    return best;
}

score score_answer(truth *known, const answer *given) {
    score made = score_blank(VERDICT_NO_FLIGHT);
    for (size_t arc = 0; arc < known->task->problem->arc_count; arc++)
        if (known->exact.status[arc] != REFERENCE_NOT_ASKED && task_wants_arc(known->task, arc)) {
            score of_arc = score_arc(known, given, arc);
            score_join(&made, &of_arc);
        }
    if (made.verdict == VERDICT_ANSWERED)
        made.figure[METRIC_ROUNDS] = given->rounds;
    return made;
}
