/* What `solve` is asked. */
#ifndef BENCH_REQUESTS_SOLVE_H
#define BENCH_REQUESTS_SOLVE_H

#include "bench/requests/series.h"
#include "bench/requests/setup.h"
#include "bench/requests/solver_list.h"
#include "reports/table.h"

/* The values of an input at which a result has a wanted value. */
typedef struct find_request {
    input_id input;
    span over;
    size_t result; /* for shown_result */
    series wanted; /* in the unit that `solve` shows; its count is 0 if nothing is to be found */
} find_request;

typedef struct solve_request {
    const problem *problem;
    setup_request setup;
    series series[INPUT_COUNT]; /* a firing table has a row for each combination */
    size_t series_count;
    const char *find, *want; /* as typed */
    find_request sought;
    solver_request solvers;
    const char *input; /* a file of shots, or nullptr */
    word_list results; /* those that a program gives; empty: all */
    uint64_t digits;   /* 0: those of the precision */
    table_format format;
    struct {
        mention find, want, input, results, digits, format;
    } from;
} solve_request;

extern const form solve_form;

#endif
