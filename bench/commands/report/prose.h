/* Phrases for captions. All that these return is interned. */
#ifndef BENCH_COMMANDS_REPORT_PROSE_H
#define BENCH_COMMANDS_REPORT_PROSE_H

#include "bench/commands/report/match.h"

/* To three significant digits. */
const char *prose_number(double value);

/* A setting or a limit, as "3 m" or "0.1 s⁻¹": no trailing zeros. `unit` may be nullptr. */
const char *prose_amount(double value, int digits, const char *unit);

/* "a", "a and b" or "a, b and c". */
const char *prose_list(const GPtrArray *items);

/* "error", "scaled error", "miss", ...; and the unit, or nullptr. */
const char *prose_metric(metric which);
const char *prose_metric_unit(const task *asked, metric which);

/* "m" in most models; and a length in it, as "3.2 m" or "0.04 mm". */
const char *length_unit(const task *asked);
const char *prose_length(const task *asked, double length);

/* What a solver is, in a line. */
const char *prose_solver(const solver *who);

/* "Unity's steps (physx)", "the range problem under Unity's steps (physx)" and, over a figure,
 * "range problem, jolt". */
const char *prose_model(const task *asked);
const char *prose_task(const task *asked);
const char *prose_heading(const task *asked);

/* "gravity 9.81 m/s², drag 1 s⁻¹ and speed 5 to 100 m/s": the inputs given, or a trial's with its
 * defaults. */
const char *prose_inputs(const task *asked, const region *drawn);
const char *prose_region(const trial *asked);

/* "4096 shots with drag 1 s⁻¹ and ..."; and the same with what its search added. */
const char *prose_sample(const trial *asked);
const char *prose_evidence(const match *of);

#endif
