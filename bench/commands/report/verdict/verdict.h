/* The sections that are drawn from a run's matches. Both return nullptr if there is nothing to say.
 */
#ifndef BENCH_COMMANDS_REPORT_VERDICT_VERDICT_H
#define BENCH_COMMANDS_REPORT_VERDICT_VERDICT_H

#include "bench/commands/report/match.h"

/* It searches the leading match, if no study has. */
[[nodiscard]] section *verdict_on(const GPtrArray *matches);
[[nodiscard]] section *comparison_of(const GPtrArray *matches);

/* The verdict's paragraphs before and after its table. `drift` is the engine's own, or NaN. */
const char *advice_on(const GPtrArray *matches, const match *lead, double drift);
const char *notes_on(const GPtrArray *matches, const match *lead);

#endif
