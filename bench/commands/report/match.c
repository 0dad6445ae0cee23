#include "bench/commands/report/match.h"

#include <float.h>

#include "bench/scoring/progress.h"

bool is_same_task(const task *a, const task *b) {
    return a->problem == b->problem && a->rule.model == b->rule.model &&
           a->precision == b->precision;
}

match *match_find(const GPtrArray *matches, const section *study, const task *asked) {
    for (guint i = 0; i < matches->len; i++) {
        match *each = matches->pdata[i];
        if (each->study == study && is_same_task(&each->trial.task, asked))
            return each;
    }
    return nullptr;
}

void standing_raise(standing *of, const summary *found) {
    of->ever_fails |= summary_unanswered(found) > 0;
    for (metric which = 0; which < METRIC_COUNT; which++)
        of->largest[which] = fmax(of->largest[which], summary_max(found, which));
}

match *match_add(GPtrArray *matches, const section *study, const trial *tried,
                 const summary *summaries, size_t groups) {
    match *self = match_find(matches, study, &tried->task);
    if (self)
        return self;
    self = g_new(match, 1);
    *self = (match){.study = study, .trial = *tried, .count = tried->solvers.count};
    for (size_t who = 0; who < self->count; who++) {
        standing *of = &self->of[who];
        of->who = &self->trial.solvers.at[who];
        of->ns = of->latency_ns = (double)NAN;
        for (metric which = 0; which < METRIC_COUNT; which++)
            of->largest[which] = (double)NAN;
        for (size_t group = 0; group < groups; group++) {
            const summary *part = &summaries[group * self->count + who];
            of->points += part->points;
            of->scored += part->scored;
            of->failures += part->verdicts[VERDICT_FAILED];
            of->declined += part->verdicts[VERDICT_DECLINED];
            standing_raise(of, part);
        }
    }
    g_ptr_array_add(matches, self);
    return self;
}

uint64_t match_deep_budget(const match *self) {
    return MIN(25 * self->trial.points, (uint64_t)SEARCH_USUAL_BUDGET);
}

void match_search(match *self, uint64_t budget) {
    if (self->trial.fired.problem)
        return;
    trial searched = self->trial;
    searched.points = budget;
    self->searched = search_size(&searched, SEARCH_ADAPTIVE);
    progress_begin(self->searched * self->count);
    for (size_t who = 0; who < self->count; who++) {
        g_auto(summary) found = search_run(&(search){.trial = &searched, .solver = who});
        standing_raise(&self->of[who], &found);
    }
    progress_end();
}

const standing *match_standing(const match *self, const char *label) {
    const solver *found = solver_list_find(&self->trial.solvers, label);
    return found ? &self->of[found - self->trial.solvers.at] : nullptr;
}

bool is_sound(const standing *of) {
    return !of->ever_fails && of->largest[METRIC_SCALED] <= SOUND_ERROR;
}

bool is_batch(const standing *of) {
    return of->who->descriptor && of->who->descriptor->is_batch;
}

static int by_time(const void *a, const void *b) {
    const standing *first = a, *second = b;
    return (first->ns > second->ns) - (first->ns < second->ns);
}

void sort_by_time(GArray *standings) {
    g_array_sort(standings, by_time);
}

double breaking_error(drag_precision precision) {
    return exp2((precision == DRAG_F32 ? FLT_MANT_DIG : DBL_MANT_DIG) / 2.0);
}

bool is_broken(const summary *of, drag_precision precision) {
    return summary_unanswered(of) > 0 || summary_max(of, METRIC_SCALED) > breaking_error(precision);
}

match *leading_match(const GPtrArray *matches) {
    if (matches->len == 0)
        return nullptr;
    match *first = matches->pdata[0];
    for (guint i = matches->len; i-- > 0;)
        first = ((match *)matches->pdata[i])->timed ? matches->pdata[i] : first;
    task narrow = task_in(first->trial.task, DRAG_F32);
    match *in_f32 = match_find(matches, first->study, &narrow);
    return in_f32 ? in_f32 : first;
}
