/* What `check` is asked. */
#ifndef BENCH_REQUESTS_CHECK_H
#define BENCH_REQUESTS_CHECK_H

#include "bench/requests/limits.h"
#include "bench/requests/trial.h"
#include "reports/table.h"

typedef struct check_request {
    trial_request trials;
    limits limits;
    const char *baseline, *junit; /* files, or nullptr */
    bool update;
    double slack;
    table_format format;
    struct {
        mention baseline, junit, update, slack, format;
    } from;
} check_request;

extern const form check_form;

/* As trials_plan. Unless the points are given, a problem with two arcs gets half as many, since
 * the reference takes several times as long on it. */
[[nodiscard]] GArray *trials_plan_for_gate(const trial_request *asked);

#endif
