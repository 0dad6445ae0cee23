/* Reads study files. A file is one study, or one for each of its [headings]. */
#ifndef BENCH_COMMANDS_REPORT_STUDY_H
#define BENCH_COMMANDS_REPORT_STUDY_H

#include "bench/commands/report/kind.h"
#include "bench/requests/report.h"

/* Its strings are interned. */
typedef struct study {
    const char *name, *title, *about;
    const char *source; /* the name of its file */
    const study_kind *kind;
    study_request asked;
} study;

typedef struct study_list {
    const char *title, *about; /* of the report */
    GArray *studies;           /* for g_array_unref */
} study_list;

/* Those in the files that the command line names, or else the built-in ones; all are checked. */
study_list studies_read(const report_request *asked);

#endif
