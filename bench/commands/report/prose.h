/* Phrases for captions. All that these return is interned. */
#ifndef BENCH_COMMANDS_REPORT_PROSE_H
#define BENCH_COMMANDS_REPORT_PROSE_H

#include "bench/requests/trial.h"
#include "bench/scoring/score.h"

/* To three significant digits. */
const char *prose_number(double value);

/* A setting or a limit, as "3 m" or "0.1 s⁻¹": no trailing zeros. `unit` may be nullptr. */
const char *prose_amount(double value, int digits, const char *unit);

/* "a", "a and b" or "a, b and c". */
const char *prose_list(const GPtrArray *items);

/* "error", "scaled error", "miss", ...; and the unit, or nullptr. */
const char *prose_metric(metric which);
const char *prose_metric_unit(metric which);

/* "the range problem in physx" */
const char *prose_task(const task *asked);

/* "drag 1/s and speed 5 to 100 m/s" */
const char *prose_region(const region *drawn);

/* "4096 shots with drag 1 1/s and speed 5 to 100 m/s" */
const char *prose_sample(const trial *asked);

#endif
