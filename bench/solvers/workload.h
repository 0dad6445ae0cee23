/* The loops that call a solver's function. Every solver, built in or not, runs in these same ones.
 */
#ifndef BENCH_SOLVERS_WORKLOAD_H
#define BENCH_SOLVERS_WORKLOAD_H

#include <time.h>

#include "bench/sampling/batch.h"

typedef enum workload_kind {
    WORKLOAD_ANSWERS,    /* each of the batch's calls once, untimed */
    WORKLOAD_THROUGHPUT, /* calls that do not wait for each other */
    WORKLOAD_LATENCY     /* one shot a call, each waiting for the one before */
} workload_kind;

typedef struct workload {
    workload_kind kind;
    double tolerance;
    /* For the timed kinds. */
    size_t per_call; /* shots, at most */
    size_t wanted;   /* how many shots to solve, taken evenly from every world... */
    size_t among;    /* ...of so many that start the batch */
    uint64_t passes;
} workload;

/* How many shots of a run it solves, from the run's first. */
size_t workload_share(const workload *self, const call *run);

/* Runs a timed kind and leaves the last pass's answers in the batch. Returns the seconds that all
 * passes took by `clock`. */
double workload_time(const workload *self, batch *shots, drag_solve *solve, clockid_t clock);

#endif
