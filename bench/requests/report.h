/* What `report` is asked. */
#ifndef BENCH_REQUESTS_REPORT_H
#define BENCH_REQUESTS_REPORT_H

#include "bench/requests/study.h"

typedef struct report_request {
    study_request common; /* what overrides every study */
    char **files;         /* of studies, ending in nullptr; none: the built-in ones */
    const char *out;      /* the folder to write */
    const char *redraw;   /* a folder to draw again, or nullptr */
    struct {
        mention out, redraw;
    } from;
} report_request;

extern const form report_form;

#endif
