/* Studies that follow one shot while a single input moves along its span. */
#ifndef BENCH_COMMANDS_REPORT_SCAN_H
#define BENCH_COMMANDS_REPORT_SCAN_H

#include "bench/requests/study.h"
#include "reports/figure.h"

typedef struct scan {
    task task; /* `range` in the first model, in f64 */
    input_id along;
    span over;
    point shot;
    const char *setting; /* the inputs that stay, in words */
} scan;

/* Stops unless the study gives a whole `range` shot and varies just one input, one of `allowed`.
 * `rule` says which those are. */
scan scan_of(const study_request *asked, input_set allowed, const char *rule);

/* The shot at a share of the way along the span. */
point scan_at(const scan *self, double share);

/* A value of the varied input, as "speed 20 m/s". */
const char *scan_words(const scan *self, double value);

axis scan_axis(const scan *self);

/* `range` in that model, with the study's changes to the step rule. */
task scan_task(const study_request *asked, drag_model model, drag_precision precision);

#endif
