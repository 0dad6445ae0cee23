/* `dragbench check`: holds solvers to limits and to a baseline. */
#ifndef BENCH_COMMANDS_CHECK_CHECK_H
#define BENCH_COMMANDS_CHECK_CHECK_H

#include "bench/commands/check/cases.h"

/* The cases, run and judged, for g_array_unref. With --update it writes the baseline, unless a
 * case failed. */
GArray *check_run(const check_request *asked);

size_t check_failure_count(const GArray *cases);
table *check_table(const GArray *cases);
void check_write_junit(const GArray *cases, const char *path);

/* Turns an earlier run's file into an error, which it stays if this run stops early. */
void check_spoil_junit(const char *path);

#endif
