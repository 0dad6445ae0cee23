/* The screen's first, cheapest pass over answers in f32. */
#ifndef BENCH_SCORING_SEARCH_SIEVE_H
#define BENCH_SCORING_SEARCH_SIEVE_H

#include <float.h>
#include <math.h>
#include <string.h>

#include "bench/sampling/batch.h"
#include "bench/scoring/score.h"

/* Marks as answered, with figures of NaN, each answer that is too near to that of `stable` in f64
 * to reach any figure of `bar`. It leaves the other scores as they are. */
void sieve_batch(const batch *shots, const answer *answers, const score *bar, score *scores);

/* For a positive number, as if the type had no least exponent, so never too large. */
static inline double ulp_of(double exact, drag_precision precision) {
    uint64_t bits;
    memcpy(&bits, &exact, sizeof bits);
    bits &= UINT64_C(0x7ff) << 52;
    memcpy(&exact, &bits, sizeof bits);
    return exact * (precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON);
}

#endif
