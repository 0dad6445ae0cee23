#ifndef BENCH_COMMANDS_REPORT_PROVENANCE_H
#define BENCH_COMMANDS_REPORT_PROVENANCE_H

#include "bench/commands/report/study.h"

/* Adds rows of an item and its value: the build, the machine, the seeds and the command. */
void provenance_add(table *to, const GArray *studies);

#endif
