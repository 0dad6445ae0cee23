/* What `fit` is asked. */
#ifndef BENCH_REQUESTS_FIT_H
#define BENCH_REQUESTS_FIT_H

#include "bench/requests/request.h"
#include "reports/table.h"
#include "solvers/drag_fit.h"

typedef struct fit_request {
    const char *log;
    drag_fit_hints hints;
    const char *figure; /* a file to draw in, or nullptr */
    table_format format;

    /* What goes into the hints. */
    double dt, gravity, drag, vx0, vy0, vz0;
    int up;
    choice_list model;
    struct {
        mention dt, gravity, drag, vx0, vy0, vz0, up, model, figure, format;
    } from;
} fit_request;

extern const form fit_form;

#endif
