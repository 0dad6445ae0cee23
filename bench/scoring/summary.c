#include "bench/scoring/summary.h"

#include <math.h>

void summary_drop_quantiles(summary *self) {
    for (metric which = 0; which < METRIC_COUNT; which++)
        histogram_clear(&self->spread[which]);
}

void summary_clear(summary *self) {
    summary_drop_quantiles(self);
    *self = (summary){};
}

summary *summaries_new(size_t count) {
    return g_new0(summary, count);
}

void summaries_free(summary *all, size_t count) {
    for (size_t i = 0; i < count; i++)
        summary_clear(&all[i]);
    g_free(all);
}

static bool beats(double value, uint64_t index, const peak *other) {
    return !other->found || value > other->value || (value == other->value && index < other->index);
}

static void peak_raise(peak *self, double value, uint64_t index, const point *shot,
                       call_place where) {
    if (beats(value, index, self))
        *self = (peak){true, value, index, *shot, where};
}

static void merge_peak(peak *self, const peak *other) {
    if (other->found)
        peak_raise(self, other->value, other->index, &other->shot, other->call);
}

void summary_add(summary *self, const score *added, uint64_t index, const point *shot) {
    self->points++;
    self->verdicts[added->verdict]++;
    if (!isnan(added->figure[METRIC_ULP]))
        self->scored++;
    if (added->verdict == VERDICT_FAILED)
        peak_raise(&self->first_failure, 0, index, shot, added->call);
    if (added->figure[METRIC_ROUNDS] > 0)
        self->total_rounds += (uint64_t)added->figure[METRIC_ROUNDS];
    for (metric which = 0; which < METRIC_COUNT && !added->is_estimate; which++) {
        if (isnan(added->figure[which]))
            continue;
        peak_raise(&self->largest[which], added->figure[which], index, shot, added->call);
        histogram_add(&self->spread[which], added->figure[which]);
    }
}

void summary_merge(summary *self, const summary *other) {
    self->points += other->points;
    self->scored += other->scored;
    self->total_rounds += other->total_rounds;
    for (verdict each = 0; each < VERDICT_COUNT; each++)
        self->verdicts[each] += other->verdicts[each];
    merge_peak(&self->first_failure, &other->first_failure);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        merge_peak(&self->largest[which], &other->largest[which]);
        histogram_merge(&self->spread[which], &other->spread[which]);
    }
}

double summary_max(const summary *self, metric which) {
    return self->largest[which].found ? self->largest[which].value : (double)NAN;
}

double summary_quantile(const summary *self, metric which, double share) {
    return fmin(histogram_quantile(&self->spread[which], share), summary_max(self, which));
}

double summary_mean_rounds(const summary *self) {
    uint64_t answered = self->verdicts[VERDICT_ANSWERED];
    return answered ? (double)self->total_rounds / (double)answered : (double)NAN;
}

uint64_t summary_unanswered(const summary *self) {
    return self->verdicts[VERDICT_FAILED] + self->verdicts[VERDICT_DECLINED];
}

uint64_t summary_judged(const summary *self) {
    return self->verdicts[VERDICT_ANSWERED] + summary_unanswered(self);
}

const peak *summary_worst(const summary *self, metric which) {
    return self->first_failure.found ? &self->first_failure : &self->largest[which];
}
