/* Counts of numbers >= 0 in fixed logarithmic bins, 64 to an octave, so that quantiles are right
 * to 1% and merging is exact. All zeros is an empty histogram. */
#ifndef BENCH_SCORING_HISTOGRAM_H
#define BENCH_SCORING_HISTOGRAM_H

#include <stdint.h>

constexpr int HISTOGRAM_LAST_BIN = 2047 * 64; /* infinity's */

typedef struct histogram {
    uint64_t total, zeros;
    uint32_t first, length; /* the bins that `counts` holds */
    uint64_t *counts;
} histogram;

void histogram_clear(histogram *self);
void histogram_add(histogram *self, double value);
void histogram_add_to_bin(histogram *self, uint32_t bin, uint64_t count);
void histogram_merge(histogram *self, const histogram *other);

/* The least value with at least `share` of all at or below it; NaN if there are none. */
double histogram_quantile(const histogram *self, double share);

#endif
