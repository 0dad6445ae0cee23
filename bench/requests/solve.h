/* What `solve` is asked. */
#ifndef BENCH_REQUESTS_SOLVE_H
#define BENCH_REQUESTS_SOLVE_H

#include "bench/requests/setup.h"
#include "bench/requests/solver_list.h"
#include "reports/table.h"

typedef struct solve_request {
    const problem *problem;
    setup_request setup;
    solver_request solvers;
    const char *input; /* a file of shots, or nullptr */
    uint64_t digits;   /* 0: those of the precision */
    table_format format;
    struct {
        mention input, digits, format;
    } from;
} solve_request;

extern const form solve_form;

#endif
