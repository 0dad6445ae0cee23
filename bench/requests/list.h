/* What `list` is asked. */
#ifndef BENCH_REQUESTS_LIST_H
#define BENCH_REQUESTS_LIST_H

#include "bench/requests/solver_list.h"
#include "reports/table.h"

typedef struct list_request {
    const char *topic; /* nullptr: all */
    solver_request solvers;
    table_format format;
    struct {
        mention format;
    } from;
} list_request;

extern const form list_form;

#endif
