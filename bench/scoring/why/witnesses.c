#include "bench/scoring/why/witnesses.h"

#include <math.h>

#include "bench/io/words.h"

constexpr size_t FEWEST_WITNESSES = 4;
constexpr uint32_t WIDEST_VECTOR = 16;

static void note_witness(void *context, const scored_point *scored) {
    witnesses *self = context;
    self->at[scored->index] = (witness){*scored->given,
                                        *scored->shot,
                                        scored->answers[0],
                                        *scored->exact,
                                        error_or_failure(&scored->scores[0]),
                                        trait_of(TRAIT_DECAY, scored)};
}

static witnesses *ask(const trial *where, solver who, const point *listed, size_t count) {
    witnesses *self = g_new(witnesses, 1);
    self->trial = *where;
    self->trial.solvers = (solver_list){1, {who}};
    self->count = count;
    g_auto(summary) unused = {};
    sweep_run(&(sweep){&self->trial, 0, count, listed, .visit = note_witness, .context = self},
              &unused);
    return self;
}

witnesses *witnesses_call(const evidence *seen) {
    const survey *in = seen->survey;
    size_t bad = 0, count = 0;
    for (size_t i = 0; i < in->count; i++)
        bad += seen->marks[i] == MARK_BAD;
    point listed[MOST_WITNESSES] = {};
    double first_error[MOST_WITNESSES];
    for (size_t i = 0, passed = 0; i < in->count; i++)
        if (seen->marks[i] == MARK_BAD && passed++ * MOST_WITNESSES >= count * bad) {
            first_error[count] = error_or_failure(&in->errors[seen->solver].scores[i]);
            listed[count++] = survey_point(in, i);
        }
    witnesses *self = ask(in->trial, in->trial->solvers.at[seen->solver], listed, count);

    self->count = 0;
    for (size_t i = 0; i < count; i++)
        if (self->at[i].error >= first_error[i] / 2)
            self->at[self->count++] = self->at[i];
    return self;
}

witnesses *witnesses_ask_again(const witnesses *self, solver who, const double *shares) {
    point listed[MOST_WITNESSES] = {};
    for (size_t i = 0; i < self->count; i++)
        listed[i] = survey_nudge(&self->trial, self->at[i].given, shares ? shares[i] : 0, i);
    return ask(&self->trial, who, listed, self->count);
}

bool witnesses_agree(size_t agreeing, size_t count) {
    return agreeing >= FEWEST_WITNESSES && 8 * agreeing >= 7 * count;
}

double witnesses_quantile(const witnesses *self, double share) {
    double sorted[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        sorted[i] = self->at[i].error;
    return quantile_of(sorted, self->count, share);
}

static double gap_in(const witness *seen, size_t result) {
    const reference_result *exact = &seen->exact.result[result];
    return (seen->answer.result[result] - exact->value) / exact->ulp / exact->condition;
}

size_t witness_worst_result(const task *asked, const witness *seen) {
    size_t worst = 0;
    double most = -1;
    for (size_t i = 0; i < asked->problem->result_count; i++)
        if (task_wants(asked, i) && fabs(gap_in(seen, i)) > most) {
            most = fabs(gap_in(seen, i));
            worst = i;
        }
    return worst;
}

static double worst_gap(const task *asked, const witness *seen) {
    return gap_in(seen, witness_worst_result(asked, seen));
}

size_t witnesses_steady(const witnesses *self, const double *shares) {
    const task *asked = &self->trial.task;
    g_autofree witnesses *nudged = witnesses_ask_again(self, self->trial.solvers.at[0], shares);
    size_t steady = 0;
    for (size_t i = 0; i < self->count; i++)
        steady += fabs(worst_gap(asked, &nudged->at[i]) / worst_gap(asked, &self->at[i]) - 1) < 0.4;
    return steady;
}

size_t witnesses_steady_within(const witnesses *self, double share) {
    double shares[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        shares[i] = share;
    return witnesses_steady(self, shares);
}

/* The bad shots got other answers in other calls, and most are good when asked again. */
static const char *mistaken_call(const evidence *seen, size_t still_bad) {
    const survey *in = seen->survey;
    size_t bad = 0, varying = 0;
    uint32_t first = UINT32_MAX, from_end = 0, longest = 0;
    for (size_t i = 0; i < in->count; i++) {
        call_place where = in->errors[seen->solver].scores[i].call;
        bad += seen->marks[i] == MARK_BAD;
        if (seen->marks[i] != MARK_BAD || !where.matters)
            continue;
        varying++;
        first = MIN(first, where.place);
        from_end = MAX(from_end, where.length - where.place);
        longest = MAX(longest, where.length);
    }
    if (!witnesses_agree(varying, bad) || 2 * still_bad > MIN(bad, MOST_WITNESSES))
        return nullptr;
    /* In a short call every shot is near the end. */
    bool is_in_tail = from_end <= WIDEST_VECTOR && (first == 0 || longest > WIDEST_VECTOR);
    const char *place = is_in_tail && from_end == 1 ? "as the last shot of a call"
                        : is_in_tail ? interned("among the last %u shots of a call", from_end)
                        : first > 0  ? interned("from shot %u of a call on", first + 1)
                                     : "in long calls";
    return interned("The same shots are right in some calls, and wrong %s.", place);
}

/* The numbers beside a failure show nothing. False if most are failures. */
static bool keep_answered(witnesses *self) {
    size_t all = self->count;
    self->count = 0;
    for (size_t i = 0; i < all; i++)
        if (isfinite(self->at[i].error))
            self->at[self->count++] = self->at[i];
    return self->count >= FEWEST_WITNESSES && 2 * self->count > all;
}

void why_name_mistake(const evidence *seen, GPtrArray *sentences) {
    g_autofree witnesses *called = witnesses_call(seen);
    const char *sentence = mistaken_call(seen, called->count);
    if (!sentence && called->count >= FEWEST_WITNESSES)
        sentence = mistaken_question(called);
    if (!sentence && keep_answered(called))
        sentence = mistaken_digits(called) ?: mistaken_iteration(called);
    if (sentence)
        g_ptr_array_add(sentences, (char *)sentence);
}
