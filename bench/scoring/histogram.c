#include "bench/scoring/histogram.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* A bin is a double's exponent and the top six bits of its fraction, so no libm takes part. */
constexpr int DROPPED_BITS = 46;
constexpr int OCTAVE = 64;

typedef union double_bits {
    double value;
    uint64_t bits;
} double_bits;

static double bin_centre(uint32_t bin) {
    if (bin == HISTOGRAM_LAST_BIN)
        return (double)INFINITY;
    return (double_bits){.bits = (2 * (uint64_t)bin + 1) << (DROPPED_BITS - 1)}.value;
}

void histogram_clear(histogram *self) {
    g_free(self->counts);
    *self = (histogram){};
}

/* By whole octaves, which keeps it rare. */
static void widen_to(histogram *self, uint32_t bin) {
    uint32_t first = bin / OCTAVE * OCTAVE, end = first + OCTAVE;
    if (self->counts) {
        first = MIN(first, self->first);
        end = MAX(end, self->first + self->length);
    }
    uint64_t *counts = g_new0(uint64_t, end - first);
    if (self->counts)
        memcpy(counts + (self->first - first), self->counts, self->length * sizeof *counts);
    g_free(self->counts);
    self->counts = counts;
    self->first = first;
    self->length = end - first;
}

void histogram_add_to_bin(histogram *self, uint32_t bin, uint64_t count) {
    if (bin < self->first || bin >= self->first + self->length)
        widen_to(self, bin);
    self->counts[bin - self->first] += count;
    self->total += count;
}

void histogram_add(histogram *self, double value) {
    if (value > 0) {
        histogram_add_to_bin(self, (uint32_t)((double_bits){value}.bits >> DROPPED_BITS), 1);
    } else {
        self->zeros++;
        self->total++;
    }
}

void histogram_merge(histogram *self, const histogram *other) {
    self->zeros += other->zeros;
    self->total += other->zeros;
    for (uint32_t i = 0; i < other->length; i++)
        if (other->counts[i])
            histogram_add_to_bin(self, other->first + i, other->counts[i]);
}

double histogram_quantile(const histogram *self, double share) {
    if (self->total == 0)
        return (double)NAN;
    uint64_t rank = (uint64_t)ceil(share * (double)self->total), seen = self->zeros;
    rank = CLAMP(rank, 1, self->total);
    if (seen >= rank)
        return 0;
    uint32_t i = 0;
    while ((seen += self->counts[i]) < rank)
        i++;
    return bin_centre(self->first + i);
}
