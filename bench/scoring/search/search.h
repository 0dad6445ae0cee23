/* Searches a region for a solver's largest errors and its failures. What it finds is a lower
 * bound, and the same whatever the threads. docs/method.md describes the stages. */
#ifndef BENCH_SCORING_SEARCH_SEARCH_H
#define BENCH_SCORING_SEARCH_SEARCH_H

#include "bench/scoring/sweep.h"

typedef enum search_kind {
    SEARCH_ADAPTIVE,  /* explores, then climbs from the best points */
    SEARCH_FIXED,     /* only explores, so its points do not depend on the answers */
    SEARCH_EXHAUSTIVE /* every float of the one input that varies, whatever the budget */
} search_kind;

typedef struct search {
    const trial *trial; /* its points are the budget */
    size_t solver;      /* among its solvers */
    search_kind kind;
    const point *retries; /* tried as well, outside the budget */
    size_t retry_count;
} search;

/* The metrics that a search maximises are those before this. */
constexpr int SEARCHED_METRICS = METRIC_MISS + 1;

constexpr int SEARCH_USUAL_BUDGET = 100000;

/* Every peak and failure in the summary is the reference's own finding. Its quantiles are those of
 * a plain random sample. Release it with summary_clear. */
summary search_run(const search *asked);

/* How many points search_run will try, retries aside. Stops if it cannot be exhaustive. */
uint64_t search_size(const trial *asked, search_kind kind);

#endif
