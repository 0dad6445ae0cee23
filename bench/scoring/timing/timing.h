/* How fast solvers are. docs/timing.md gives the protocol. */
#ifndef BENCH_SCORING_TIMING_TIMING_H
#define BENCH_SCORING_TIMING_TIMING_H

#include "bench/scoring/timing/stopwatch.h"
#include "bench/scoring/trial.h"
#include "reports/table.h"

constexpr int TIMING_MOST_SHOTS = 4000000;

typedef struct timing_plan {
    size_t shots, per_call;
    int repetitions;
} timing_plan;

/* Enough shots that no branch predictor learns them, few enough to stay in the L2 cache. */
#define TIMING_USUAL ((timing_plan){.shots = 16384, .per_call = 256, .repetitions = 11})

typedef struct timing {
    bool timed; /* a program or the reference is not */
    duration throughput, latency, prepare;
    double answered; /* the share of shots with status ok */
    size_t per_call;
} timing;

/* One for each of the trial's solver_list, for g_free. */
timing *timing_of_trial(const trial *asked, timing_plan plan);

/* What `dragbench time` prints: a row for each trial and solver that can be timed. */
table *timing_table(const GArray *trials, timing_plan plan);

#endif
