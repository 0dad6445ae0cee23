/* All that is kept of any number of scores. The order of adding and merging changes nothing, so
 * threads, shards and baselines agree to the bit. All zeros is an empty summary. */
#ifndef BENCH_SCORING_SUMMARY_H
#define BENCH_SCORING_SUMMARY_H

#include "bench/scoring/histogram.h"
#include "bench/scoring/score.h"

/* A largest figure and where it arose; ties go to the lowest index. */
typedef struct peak {
    bool found;
    double value;
    uint64_t index;
    point shot;
    call_place call;
} peak;

typedef struct summary {
    uint64_t points, verdicts[VERDICT_COUNT];
    uint64_t scored;       /* the points whose numbers were compared with exact ones */
    uint64_t total_rounds; /* over the answered points */
    peak first_failure, largest[METRIC_COUNT];
    histogram spread[METRIC_COUNT];
} summary;

/* Frees the histograms and leaves it empty. */
void summary_clear(summary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(summary, summary_clear)

/* Frees the histograms alone, after which it needs no clearing. */
void summary_drop_quantiles(summary *self);

/* An array of empty summaries, and its end. */
summary *summaries_new(size_t count);
void summaries_free(summary *all, size_t count);

/* An estimate is only counted. */
void summary_add(summary *self, const score *added, uint64_t index, const point *shot);
void summary_merge(summary *self, const summary *other);

/* Each is NaN if no point was scored. Quantiles are right to 1%. */
double summary_max(const summary *self, metric which);
double summary_quantile(const summary *self, metric which, double share);
double summary_mean_rounds(const summary *self);

/* Shots that failed or were declined; and those together with the answered ones. */
uint64_t summary_unanswered(const summary *self);
uint64_t summary_judged(const summary *self);

/* The first failure if there is one, else the metric's peak. */
const peak *summary_worst(const summary *self, metric which);

#endif
