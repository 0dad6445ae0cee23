#ifndef BENCH_COMMANDS_SWEEP_PER_POINT_H
#define BENCH_COMMANDS_SWEEP_PER_POINT_H

#include "bench/requests/sweep.h"

/* Runs the sweep, and streams a row for each point and solver to `out`. */
void per_point_write(const sweep_request *asked, FILE *out);

#endif
