#ifndef BENCH_COMMANDS_REPORT_PROVENANCE_H
#define BENCH_COMMANDS_REPORT_PROVENANCE_H

#include "bench/commands/report/study.h"

/* Adds rows of an item and its value: the build, the machine, the seeds and the command. */
void provenance_add(table *to, const GArray *studies);

/* All that a study's results depend on, defaults included: a line for each of its matches, or else
 * for each model. It is interned. */
const char *provenance_of_inputs(const study_request *asked, const section *study,
                                 const GPtrArray *matches);

#endif
