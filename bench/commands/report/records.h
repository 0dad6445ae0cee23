/* What all of a run's tables say about each solver. Tables are known by their columns. */
#ifndef BENCH_COMMANDS_REPORT_RECORDS_H
#define BENCH_COMMANDS_REPORT_RECORDS_H

#include "reports/section.h"
#include "solvers/drag_plugin.h"

/* Figures are NaN where nothing was measured; texts are interned. */
typedef struct record {
    const char *solver;
    double shots, failures, declined, max_scaled;
    struct {
        double max_scaled, ns_per_solve, latency_ns; /* on the leading task */
        const char *breaks;                          /* nullptr: no table says */
    } in[DRAG_PRECISION_COUNT];
} record;

typedef struct records {
    GArray *all; /* of record, for g_array_unref */
    /* The leading task is the first that was timed; these are nullptr if none was. */
    const char *problem, *model;
    const section *timed_in;
} records;

records records_of(const GPtrArray *sections);

#endif
