/* A study's trials, taken a figure's worth at a time. */
#ifndef BENCH_COMMANDS_REPORT_PLAN_H
#define BENCH_COMMANDS_REPORT_PLAN_H

#include "bench/requests/study.h"

/* The trials of one problem and model: one for each precision. */
typedef struct trial_group {
    const trial *trials;
    size_t count;
} trial_group;

/* for (trial_group group = {}; next_group(trials, &group);) */
bool next_group(const GArray *trials, trial_group *group);

/* A shot's drag as a rate, whatever the law: the share of its speed that it loses in unit time. */
double rate_of_drag(const task *asked, const point *shot);

/* The miss that few games would notice, in the model's unit: a centimetre or a pixel. */
double small_miss(const task *asked);

/* With the defaults of all the other inputs that matter. */
region region_with_defaults(const task *asked, const region *given);

/* An exhibit's name, as "VIEW-range-physx" or "VIEW-range-physx-f32". Both are interned. */
const char *name_by_model(const char *view, const task *asked);
const char *name_by_precision(const char *view, const task *asked);

#endif
