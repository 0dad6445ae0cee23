/* A stand-in for the reference, some tens of times faster, by which a search ranks its points. */
#ifndef BENCH_SCORING_SEARCH_SCREEN_H
#define BENCH_SCORING_SEARCH_SCREEN_H

#include "bench/sampling/batch.h"
#include "bench/scoring/score.h"

/* Estimates the score of each of the batch's answers. Where it cannot vouch for the estimate, or
 * the answer looks like a failure, the verdict is VERDICT_UNDECIDED: ask the reference.
 * An answer that surely stays below each figure of `bar` may get figures of NaN. */
void screen_batch(const batch *shots, const answer *answers, const score *bar, score *scores);

#endif
