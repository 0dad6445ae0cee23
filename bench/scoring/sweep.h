/* The one worker, which sweeps and searches share. It scores solvers on any number of points: on
 * every core, in constant memory, and with the same summaries whatever the threads. */
#ifndef BENCH_SCORING_SWEEP_H
#define BENCH_SCORING_SWEEP_H

#include "bench/scoring/summary.h"
#include "bench/scoring/trial.h"

/* One point's outcome, with an answer and a score for each of the trial's solvers. Where calls of
 * different lengths gave different answers, the score has the largest figures of any, and the
 * answer is the worst. */
typedef struct scored_point {
    const trial *trial;
    uint64_t index;
    const point *given, *shot;
    const reference_answer *exact;
    const answer *answers;
    const score *scores;
} scored_point;

/* Any thread may call its functions, but `visit` gets the points in order and one at a time. */
typedef struct sweep {
    const trial *trial;
    uint64_t first, count; /* the points' indices */

    /* The rest is optional. Points come from the trial's sampler, or from one of these two. Those
     * that follow each other in a world make one call, within each SWEEP_LISTED_BLOCK. */
    const point *listed; /* `count` of them */
    void (*draw)(const void *context, uint64_t first, size_t count, point *points);

    size_t group_count; /* with `group` */
    size_t (*group)(const void *context, uint64_t index, const point *given);

    /* With this, the screen estimates what it can, and the reference scores only the rest and the
     * answers whose estimates matter. */
    bool (*matters)(const void *context, uint64_t index, const score *estimate);

    /* It is spared the points whose scores are all estimates. */
    void (*visit)(void *context, const scored_point *scored);
    void *context;
} sweep;

constexpr size_t SWEEP_LISTED_BLOCK = 1024;

/* Adds to summaries[group * solvers.count + solver]. */
void sweep_run(const sweep *self, summary *summaries);

/* The usual case: a summary for each of the trial's solvers over its points, for
 * summaries_free. */
summary *sweep_trial(const trial *asked);

#endif
