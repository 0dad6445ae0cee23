/* A baseline's file, which docs/regression-checks.md describes. */
#ifndef BENCH_COMMANDS_CHECK_BASELINE_H
#define BENCH_COMMANDS_CHECK_BASELINE_H

#include "bench/commands/check/record.h"
#include "bench/io/ini.h"

constexpr int BASELINE_VERSION = 2;

typedef struct baseline {
    double slack;
    GArray *records; /* of record */
} baseline;

baseline baseline_read(const char *path);

/* With no record if the file is missing or empty. */
baseline baseline_read_if_present(const char *path, double usual_slack);

/* Puts the records of `made` into the file as it is by now, since another run may have updated it.
 * It takes them over. With `keeps_slack`, the slack of `made` serves only a new file. */
void baseline_update(const char *path, baseline made, bool keeps_slack);

/* Stops unless it is a usable slack. */
void slack_check(double slack, origin where);

/* A retry is stored as the inputs in which it differs from this shot. */
point record_corner(const record *self);

/* A chart as lines of a record. */
void chart_append(GString *text, const chart *self, const problem *posed);

/* Adds the entry to the record's chart. False if it is none of a chart's. */
bool chart_read(record *owner, const ini_entry *entry);

#endif
