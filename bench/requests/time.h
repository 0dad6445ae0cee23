/* What `time` is asked. */
#ifndef BENCH_REQUESTS_TIME_H
#define BENCH_REQUESTS_TIME_H

#include "bench/requests/trial.h"
#include "bench/scoring/timing/timing.h"
#include "reports/table.h"

typedef struct timing_request {
    uint64_t shots_per_call, repetitions;
    struct {
        mention shots_per_call, repetitions;
    } from;
} timing_request;

/* On the usual number of shots. */
timing_plan timing_plan_of(const timing_request *asked);

typedef struct time_request {
    trial_request trials;
    timing_request timing;
    timing_plan plan; /* that of `timing`, on the points asked for */
    table_format format;
    struct {
        mention format;
    } from;
} time_request;

extern const form time_form;

#endif
