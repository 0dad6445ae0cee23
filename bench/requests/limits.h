/* The limits that --max-ulp, --max-scaled and --max-miss set, indexed by metric. */
#ifndef BENCH_REQUESTS_LIMITS_H
#define BENCH_REQUESTS_LIMITS_H

#include "bench/requests/trial.h"
#include "bench/scoring/search/search.h"

bool limits_given(const options *asked);

/* Infinite where none was given. */
double limit_on(const options *asked, metric which);

/* As "max_miss 0.42 is over the limit of 0.1". The text is interned. */
const char *limit_breach(metric which, double found, double limit);

#endif
