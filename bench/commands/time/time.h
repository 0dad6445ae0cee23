/* What `dragbench time` prints. */
#ifndef BENCH_COMMANDS_TIME_TIME_H
#define BENCH_COMMANDS_TIME_TIME_H

#include "bench/scoring/timing/timing.h"
#include "reports/table.h"

/* A row for each trial and solver that can be timed. */
[[nodiscard]] table *timing_table(const GArray *trials, timing_plan plan);

#endif
