/* The loops that the stopwatch times. Every solver, built in or not, runs in these same ones. */
#ifndef BENCH_SCORING_TIMING_WORKLOAD_H
#define BENCH_SCORING_TIMING_WORKLOAD_H

#include "bench/sampling/batch.h"

typedef struct workload {
    batch *shots;
    drag_solve *solve;
    double tolerance;
    size_t per_call; /* shots, at most */
    size_t wanted;   /* how many of the shots to solve, taken evenly from every world */
} workload;

/* Each takes a workload. */
void workload_throughput(void *load);
void workload_latency(void *load);

/* Takes a batch, and prepares each of its worlds anew. */
void workload_prepare(void *shots);

/* The share of the wanted shots that the solver answers with numbers. */
double workload_answered(workload *self);

#endif
