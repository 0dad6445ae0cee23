/* A trial is one task, one region and the solvers that are tried on them. */
#ifndef BENCH_SCORING_TRIAL_H
#define BENCH_SCORING_TRIAL_H

#include "bench/sampling/region.h"
#include "bench/solvers/solver.h"

typedef struct trial {
    task task;
    sampler sampler;
    uint64_t points;
    solver_list solvers; /* those that serve the task: one at least */
    task fired;          /* with a problem, the miss is that of this model's own loop */
    double origin;       /* metres from the engine's origin to the muzzle of a shot so fired */
    const char *by;      /* the input that a sweep bins by, or nullptr */
    size_t bins;
    bool names_problem, names_points, names_seed; /* the user gave these, not a default */
} trial;

#endif
