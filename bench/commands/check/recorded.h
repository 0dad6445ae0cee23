/* The trials that a baseline's records stand for. */
#ifndef BENCH_COMMANDS_CHECK_RECORDED_H
#define BENCH_COMMANDS_CHECK_RECORDED_H

#include "bench/commands/check/record.h"
#include "bench/requests/check.h"

/* With no solver yet. */
trial recorded_trial(const check_request *asked, const record *old);

/* Those that the options select, and those that they ask for besides, for g_array_unref. */
GArray *recorded_trials(const check_request *asked, const GArray *records);

/* The one of the record's task and region name, or nullptr. */
trial *recorded_find_trial(const GArray *trials, const record *old);

/* The reverse, whatever the spans. A nullptr solver stands for any, and `records` may be nullptr.
 */
const record *recorded_find(const GArray *records, const trial *where, const char *solver);

/* Gives recorded trials their own solvers, found by name, unless the options say which ones run. */
void recorded_add_solvers(const check_request *asked, const GArray *records, GArray *trials);

/* Whether --problem, --model, --precision and --landing, where given, all list the task's own. */
bool recorded_is_selected(const check_request *asked, const task *stored);

#endif
