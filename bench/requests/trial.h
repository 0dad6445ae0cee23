/* Options name lists of regions, problems, models and precisions. A trial is one of each. */
#ifndef BENCH_REQUESTS_TRIAL_H
#define BENCH_REQUESTS_TRIAL_H

#include "bench/requests/options.h"
#include "bench/sampling/region.h"
#include "bench/solvers/solver.h"

typedef struct trial {
    task task;
    sampler sampler;
    uint64_t points;
    solver_list solver_list; /* those that serve the task: one at least */
    task fired;              /* with a problem, the miss is that of this model's f32 loop */
    const char *by;          /* the input that a sweep bins by, or nullptr */
    size_t bins;
    bool names_problem, names_points, names_seed; /* the user gave these, not a default */
} trial;

/* An array of trial, for g_array_unref, in the order above and never empty. The regions are
 * those of --study, if given. Stops on an input, landing or solver that applies to none. */
GArray *trials_plan(const options *asked);

#endif
