/* Pairs what the options ask for with what a baseline records. */
#ifndef BENCH_COMMANDS_CHECK_CASES_H
#define BENCH_COMMANDS_CHECK_CASES_H

#include "bench/commands/check/baseline.h"
#include "bench/scoring/summary.h"

/* One solver in one trial. */
typedef struct check_case {
    const char *solver;
    trial trial;       /* its solver_list is that solver, or empty if the case cannot run */
    const record *old; /* to compare with, or nullptr */
    GArray *retries;   /* of point */
    bool has_standard; /* a limit, a promise or a baseline judged its errors */
    summary summary;
    GString *complaints; /* lines that say why it failed; empty if it passed */
} check_case;

/* An array of check_case, for g_array_unref. `records` is nullptr if there is no baseline yet. */
GArray *cases_plan(const check_request *asked, const GArray *records);

/* Fails the case. `shot` is the one to replay, or nullptr. */
void case_complain(check_case *self, const peak *shot, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
