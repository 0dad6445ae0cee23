/* The largest errors allowed. */
#ifndef BENCH_REQUESTS_LIMITS_H
#define BENCH_REQUESTS_LIMITS_H

#include "bench/requests/request.h"
#include "bench/scoring/search/search.h"

typedef struct limits {
    double most[SEARCHED_METRICS];
    struct {
        mention most[SEARCHED_METRICS];
    } from;
} limits;

bool limits_given(const limits *self);

/* Infinite where none was given. */
double limit_on(const limits *self, metric which);

/* As "max_miss 0.42 is over the limit of 0.1". The text is interned. */
const char *limit_breach(metric which, double found, double limit);

#endif
