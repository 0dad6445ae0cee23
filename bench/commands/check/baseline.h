/* The figures that `dragbench check` holds solvers to, and their file, which
 * docs/regression-checks.md describes. */
#ifndef BENCH_COMMANDS_CHECK_BASELINE_H
#define BENCH_COMMANDS_CHECK_BASELINE_H

#include "bench/requests/check.h"

typedef enum recorded_figure {
    FIGURE_FAILURES,
    FIGURE_DECLINED,
    FIGURE_MEDIAN_ULP,
    FIGURE_MAX_ULP, /* the maxima are in the order of their metrics */
    FIGURE_MAX_SCALED,
    FIGURE_MAX_MISS,
    FIGURE_COUNT
} recorded_figure;

extern const char *const figure_names[];

constexpr int FIGURE_DIGITS = 3;

/* One solver in one trial. */
typedef struct record {
    const char *solver;
    task task;
    sampler sampler;
    uint64_t points;
    double figure[FIGURE_COUNT]; /* NaN where no point was scored */
    GArray *retries;             /* of point: the worst shots found, the newest first */
} record;

typedef struct baseline {
    double slack;
    GArray *records; /* of record */
} baseline;

/* An empty array of record that owns their retries. */
GArray *record_array_new(void);

baseline baseline_read(const char *path);

/* In place of that solver's record for the same trial, or else beside the trial's others. */
void baseline_put(baseline *self, record made);

/* Replaces the file in one step. */
void baseline_write(const baseline *self, const char *path);

/* Stops unless it is a usable slack. */
void slack_check(double slack, origin where);

/* Whether it was recorded for this task in a region of that name, which may be nullptr. */
bool record_is_for(const record *self, const char *region_name, const task *asked);

#endif
