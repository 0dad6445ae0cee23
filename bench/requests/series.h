/* Evenly spaced values, written FIRST:LAST:STEP. Each is the double nearest to its exact value, so
 * 0:1:0.1 holds 0.3 and ends at 1. */
#ifndef BENCH_REQUESTS_SERIES_H
#define BENCH_REQUESTS_SERIES_H

#include "bench/problems/inputs.h"

/* Of one series, and of all combinations of those in a run. */
constexpr size_t MAX_SERIES_VALUES = 1'000'000;

typedef struct series {
    input_id input;
    const char *text; /* may also be one number */
    size_t count;
} series;

/* Stops unless `text` is a number or a series within the limit. */
series series_read(const char *what, const char *text, origin where);

/* For g_free. */
[[nodiscard]] double *series_values(const series *self);

#endif
