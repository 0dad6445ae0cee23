/* What `dragbench worst` finds and says. */
#ifndef BENCH_COMMANDS_WORST_WORST_H
#define BENCH_COMMANDS_WORST_WORST_H

#include "bench/commands/sweep/findings.h"
#include "bench/requests/worst.h"

/* A finding for each trial and solver, its worst input being that of the largest ulp error. */
GArray *findings_of_search(const worst_request *asked);

/* For people: each failure and largest figure, with the command that replays it. */
void worst_describe(const GArray *findings, bool exhaustive, FILE *out);

#endif
