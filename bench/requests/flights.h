/* What `simulate` and `explain` are asked. */
#ifndef BENCH_REQUESTS_FLIGHTS_H
#define BENCH_REQUESTS_FLIGHTS_H

#include "bench/requests/setup.h"
#include "bench/requests/solver_list.h"
#include "reports/table.h"

typedef struct simulate_request {
    setup_request setup;
    const char *input; /* a file of launches, or nullptr */
    bool exact;
    table_format format;
    struct {
        mention input, exact, format;
    } from;
} simulate_request;

extern const form simulate_form;

typedef struct explain_request {
    setup_request setup;
    solver_request solvers;
    const char *figure; /* a file to draw in, or nullptr */
    table_format format;
    struct {
        mention figure, format;
    } from;
} explain_request;

extern const form explain_form;

#endif
