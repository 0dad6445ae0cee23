/* What `compare` is asked. */
#ifndef BENCH_REQUESTS_COMPARE_H
#define BENCH_REQUESTS_COMPARE_H

#include "bench/requests/limits.h"
#include "bench/requests/trial.h"
#include "reports/table.h"

typedef struct compare_request {
    trial_request trials;
    word_list order;         /* the options that gave solvers, as they were typed */
    solver_request sides[2]; /* one solver each */
    limits limits;
    double slack;
    const char *figure; /* a file, or nullptr */
    table_format format;
    struct {
        mention order, slack, figure, format;
    } from;
} compare_request;

extern const form compare_form;

#endif
