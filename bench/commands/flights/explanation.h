/* A budget in words. */
#ifndef BENCH_COMMANDS_FLIGHTS_EXPLANATION_H
#define BENCH_COMMANDS_FLIGHTS_EXPLANATION_H

#include "bench/commands/flights/budget.h"
#include "reports/table.h"

/* A row for each landing, with the part of the gap that leads to it. */
table *explanation_table(const budget *found);

/* Names the largest part. The text is interned. */
const char *explanation_sentence(const budget *found);

#endif
