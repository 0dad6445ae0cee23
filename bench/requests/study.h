/* What a study file asks, or one of its sections. */
#ifndef BENCH_REQUESTS_STUDY_H
#define BENCH_REQUESTS_STUDY_H

#include "bench/requests/time.h"
#include "bench/scoring/score.h"

typedef struct study_request {
    const char *heading; /* "" above the first */
    const char *text;    /* its keys, as a file that runs it alone */
    uint64_t version;
    const char *kind, *title, *about; /* may be nullptr */
    trial_request trials;
    timing_request timing;
    word_list show, axes, tolerances;
    metric metric;
    struct {
        mention version, kind, title, about, show, axes, tolerances, metric;
    } from;
} study_request;

study_request study_request_usual(void);

/* An array of study_request, for g_array_unref: one for each of the ini_sections. Later ones
 * inherit all but the title and the about of the first. What `common` has from the command line
 * overrides all. */
[[nodiscard]] GArray *study_requests_read(const GArray *sections, const study_request *common);

/* Keys that some kinds of study have no use for. */
typedef enum study_key {
    KEY_BY = 1 << 0,
    KEY_BINS = 1 << 1,
    KEY_AXES = 1 << 2,
    KEY_METRIC = 1 << 3,
    KEY_SHOW = 1 << 4,
    KEY_FIRE_IN = 1 << 5,
    KEY_TOLERANCES = 1 << 6,
    KEY_REPETITIONS = 1 << 7,
    KEY_BATCH = 1 << 8,
    KEY_PROBLEM = 1 << 9,
    KEY_PRECISION = 1 << 10,
    KEY_LANDING = 1 << 11,
    KEY_POINTS = 1 << 12,
    KEY_SOLVER = 1 << 13,
    KEY_WITHOUT = 1 << 14,
    KEY_PLUGIN = 1 << 15,
    KEY_COMMAND = 1 << 16,
    KEYS_OF_KINDS = KEY_PROBLEM - 1 /* a kind takes none of these unless it says so */
} study_key;

/* The first of those keys and inputs that the study gives, if any. */
mention study_first_given(const study_request *self, unsigned keys, input_set among);

#endif
