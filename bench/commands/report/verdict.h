#ifndef BENCH_COMMANDS_REPORT_VERDICT_H
#define BENCH_COMMANDS_REPORT_VERDICT_H

#include "reports/section.h"

/* Which solver to use and where the others break, from the tables in `sections` alone. nullptr if
 * none of them scores a solver. */
section *verdict_on(const GPtrArray *sections);

#endif
