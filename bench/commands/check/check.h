/* `dragbench check`: holds solvers to limits and to a baseline. */
#ifndef BENCH_COMMANDS_CHECK_CHECK_H
#define BENCH_COMMANDS_CHECK_CHECK_H

#include "bench/commands/check/case.h"
#include "bench/requests/check.h"

typedef struct check_result {
    GArray *cases; /* of check_case, run and judged */
    GArray *made;  /* of record, by an update */
    size_t failed, unjudged, got_worse;
} check_result;

check_result check_run(const check_request *asked);
void check_result_clear(check_result *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(check_result, check_result_clear)

/* Pairs what is asked with the records, which are nullptr if there is no baseline yet. */
GArray *cases_plan(const check_request *asked, const GArray *records);

bool case_is_unjudged(const check_case *self);

table *check_table(const check_result *self, table_format format);

/* The regions, unless the table has them; then every complaint and change. */
void check_describe(const check_result *self, table_format format, FILE *out);

void check_write_junit(const check_result *self, const char *path);

/* Turns an earlier run's file into an error, which it stays if this run stops early. */
void check_spoil_junit(const char *path);

#endif
