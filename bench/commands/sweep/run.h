/* Runs the sweeps of a request: over regions, in bins, in shards or on a file of shots. */
#ifndef BENCH_COMMANDS_SWEEP_RUN_H
#define BENCH_COMMANDS_SWEEP_RUN_H

#include "bench/commands/sweep/findings.h"
#include "bench/scoring/sweep.h"

typedef struct sweep_watcher {
    /* Once, before any point, with the inputs that a file of shots has. */
    void (*begin)(void *context, const GArray *trials, input_set from_file);
    void (*visit)(void *context, const scored_point *scored);
    void *context;
} sweep_watcher;

/* `watcher` sees every point in order, unless it is nullptr. */
GArray *findings_of_sweep(const sweep_request *asked, const sweep_watcher *watcher);

#endif
