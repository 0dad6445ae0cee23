/* What a baseline keeps of one solver in one trial. */
#ifndef BENCH_COMMANDS_CHECK_RECORD_H
#define BENCH_COMMANDS_CHECK_RECORD_H

#include "bench/scoring/survey/parts.h"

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

typedef struct record {
    const char *solver;
    task task;
    sampler sampler;
    uint64_t points;
    double figure[FIGURE_COUNT]; /* NaN where no point was scored */
    GArray *retries;             /* of point: the worst shots found, the newest first */
    chart chart; /* with no arrays in a record of format 1, which has its figures alone */
} record;

/* An empty array of record that owns their retries and charts. */
GArray *record_array_new(void);

/* Whether it was recorded for this problem, model, precision and landing in a region of that name,
 * which may be nullptr. */
bool record_is_for(const record *self, const char *region_name, const task *asked);

/* Clears no_sleep for a model that never sleeps. */
void task_drop_idle_settings(task *self);

/* Whether every input and setting is the same too; and the points and seed as well. */
bool record_has_scope(const record *self, const task *asked, const region *area);
bool record_has_shots(const record *self, const task *asked, const sampler *source,
                      uint64_t points);

void figures_take(const summary *found, double figure[FIGURE_COUNT]);

/* The most that a figure may have become. */
double figure_allowed(const record *old, recorded_figure which, const summary *now, double slack);

/* "none" for NaN. The text is interned. */
const char *figure_text(double value);

#endif
