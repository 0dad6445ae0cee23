/* What `choose` is asked. */
#ifndef BENCH_REQUESTS_CHOOSE_H
#define BENCH_REQUESTS_CHOOSE_H

#include "bench/requests/limits.h"
#include "bench/requests/trial.h"
#include "reports/table.h"

typedef struct choose_request {
    trial_request trials;
    limits limits;
    bool with_batch;
    table_format format;
    struct {
        mention with_batch, format;
    } from;
} choose_request;

extern const form choose_form;

#endif
