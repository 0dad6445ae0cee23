/* How fast solvers are. docs/timing.md gives the protocol. */
#ifndef BENCH_SCORING_TIMING_TIMING_H
#define BENCH_SCORING_TIMING_TIMING_H

#include "bench/scoring/summary.h"
#include "bench/scoring/timing/stopwatch.h"
#include "bench/scoring/trial.h"

constexpr int TIMING_MOST_SHOTS = 4000000;

typedef struct timing_plan {
    size_t shots, per_call;
    int repetitions;
} timing_plan;

/* Enough shots that no branch predictor learns them, few enough to stay in the L2 cache. */
#define TIMING_USUAL ((timing_plan){.shots = 16384, .per_call = 256, .repetitions = 11})

typedef struct timing {
    bool timed; /* a program, the reference or a plug-in that had a fault is not */
    duration throughput, latency, prepare;
    double answered; /* the share of shots with status ok */
    size_t shots, per_call;
    summary checked; /* of a sample of the answers that the timed calls gave; it has no quantiles */
} timing;

/* One for each of the trial's solvers, for g_free. */
timing *timing_of_trial(const trial *asked, timing_plan plan);

#endif
