/* Scores solvers on any number of points: on every core, in constant memory, and with the same
 * summaries whatever the threads. */
#ifndef BENCH_SCORING_SWEEP_H
#define BENCH_SCORING_SWEEP_H

#include "bench/scoring/summary.h"
#include "bench/scoring/trial.h"

/* One point's outcome, with an answer and a score for each of the solver_list. */
typedef struct scored_point {
    const trial *trial;
    uint64_t index;
    const point *given, *shot;
    const reference_answer *exact;
    const answer *answers;
    const score *scores;
} scored_point;

typedef struct sweep {
    const trial *trial;
    uint64_t first, count; /* the points' indices */

    /* The rest is optional. */
    const point *listed; /* these `count` points, in place of the trial's sampler */
    size_t group_count;  /* with `group`, which any thread may call */
    size_t (*group)(const void *context, uint64_t index, const point *given);
    void (*visit)(void *context, const scored_point *scored); /* in order, one at a time */
    void *context;
} sweep;

/* Adds to summaries[group * solver_list.count + solver]. */
void sweep_run(const sweep *self, summary *summaries);

/* The usual case: a summary for each of the solver_list over the trial's points, for
 * summaries_free. */
summary *sweep_trial(const trial *asked);

#endif
