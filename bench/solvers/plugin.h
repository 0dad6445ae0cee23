/* Solvers in shared libraries: a user's plug-in, and the peers that `make peers` builds. Each runs
 * in processes of its own (host.h), one for each thread that calls it at once. */
#ifndef BENCH_SOLVERS_PLUGIN_H
#define BENCH_SOLVERS_PLUGIN_H

#include "bench/solvers/solver.h"

/* Stops the program unless the file is a plug-in for this version. Loading it, and each batch of
 * calls, may take `timeout` seconds. */
solver solver_of_plugin(const char *path, double timeout, origin where);

/* The peers beside the program or installed with it, by name. */
solver_list solver_list_peers(double timeout);

/* Whether any plug-in has had a fault. Each was reported on standard error. */
bool plugins_had_fault(void);

/* For solver.c: solver_fault and solver_run. */
const char *plugin_fault(const plugin *self);
double plugin_run(plugin *self, double timeout, batch *shots, size_t calls, const workload *load);

#endif
