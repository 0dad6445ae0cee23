/* Scores the answers that timed calls gave, so that a solver cannot be fast by being wrong there.
 * It keeps a sample of the shots that covers every place in a call. */
#ifndef BENCH_SCORING_TIMING_WITNESS_H
#define BENCH_SCORING_TIMING_WITNESS_H

#include "bench/sampling/region.h"
#include "bench/scoring/summary.h"
#include "bench/solvers/workload.h"

typedef struct witness {
    size_t solver;
    GArray *sightings; /* the first answer to each shot of the sample, then any that differed */
    guint sampled;
} witness;

/* After each repetition of the same workload. All but `solver` starts as zeros. */
void witness_watch(witness *self, const batch *shots, const workload *load);

/* Adds what each saw to its solver's summary, every shot by its worst answer, and frees it. */
void witnesses_score(witness *all, size_t count, const task *asked, const sampler *source,
                     summary *summaries);

#endif
