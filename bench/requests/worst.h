/* What `worst` is asked. */
#ifndef BENCH_REQUESTS_WORST_H
#define BENCH_REQUESTS_WORST_H

#include "bench/requests/trial.h"
#include "reports/table.h"

typedef struct worst_request {
    trial_request trials;
    bool exhaustive;
    table_format format;
    struct {
        mention exhaustive, format;
    } from;
} worst_request;

extern const form worst_form;

#endif
