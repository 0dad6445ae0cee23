/* One solver in one trial, and the standards that it can be held to. */
#ifndef BENCH_COMMANDS_CHECK_CASE_H
#define BENCH_COMMANDS_CHECK_CASE_H

#include "bench/commands/check/record.h"
#include "bench/requests/limits.h"

typedef struct check_case {
    const char *solver;
    trial trial;       /* it has that solver, or none if the case cannot run */
    const record *old; /* that solver's record for the trial, or nullptr */
    GArray *retries;   /* of point */
    bool has_standard; /* a limit, a promise or a baseline judged its errors */
    bool got_worse;    /* than the record that an update replaces */
    summary summary;
    GString *complaints; /* lines that say why it failed; empty if it passed */
    GString *changes;    /* lines that say what an update changes */
} check_case;

/* `who` is nullptr if it cannot run. */
check_case case_new(const trial *where, const char *label, const solver *who);
void case_clear(check_case *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(check_case, case_clear)

/* "mine in range, physx, f32". The text is interned. */
const char *case_name(const check_case *self);

/* Fails the case. `shot` is the one to replay, or nullptr. */
void case_complain(check_case *self, const peak *shot, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Searches for the largest errors. Where it `stands_alone`, with no baseline or other solver beside
 * it, failures count too, and with no limit the solver's promise does. */
void case_hold_to_limits(check_case *self, const limits *given, bool stands_alone);

/* On the record's own shots, since under another libm a search would end elsewhere. */
void case_hold_to_record(check_case *self, double slack);

/* After a search, whose worst shots it keeps. It complains if there is nothing to record. */
record case_record(check_case *self);

/* Tells how `made` differs from the old record. */
void case_note_changes(check_case *self, const record *made, double slack);

#endif
