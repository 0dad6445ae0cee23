/* A stand-in for the reference, many times faster, by which a search passes over the answers that
 * are no worse than others that it has seen. It knows `speed` and `range` on the curve. */
#ifndef BENCH_SCORING_SEARCH_SCREEN_H
#define BENCH_SCORING_SEARCH_SCREEN_H

#include "bench/sampling/batch.h"
#include "bench/scoring/score.h"

enum { LAMBDA, FALL, GAMMA, DELTA, CURVE_TERMS };

/* One world. */
typedef struct screen {
    const batch *shots;
    double gravity, dt, least_cap, most_cap;
    double curve[CURVE_TERMS];
    long double wide_curve[CURVE_TERMS];
    double change[3][CURVE_TERMS]; /* the curve's derivatives by the logarithms of g, drag and dt */

    /* libdrag's, for guesses alone. */
    const drag_world *world;
    bool has_uncapped;
    drag_world uncapped;
} screen;

/* For the shots of one run. False if it can say nothing about them. */
bool screen_open(screen *self, reference *worker, const batch *shots, const call *run);

/* False if it cannot vouch for an estimate, or the answer looks like a failure: ask the reference.
 */
bool screen_answer(screen *self, size_t row, const answer *given, score *estimate);

#endif
