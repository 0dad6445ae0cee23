/* Options name lists of regions, problems, models and precisions. A trial is one of each. */
#ifndef BENCH_REQUESTS_TRIAL_H
#define BENCH_REQUESTS_TRIAL_H

#include "bench/requests/options.h"
#include "bench/scoring/trial.h"

/* An array of trial, for g_array_unref, in the order above and never empty. The regions are
 * those of --study, if given. Stops on an input, landing or solver that applies to none. */
GArray *trials_plan(const options *asked);

#endif
