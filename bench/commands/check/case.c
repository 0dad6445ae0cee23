#include "bench/commands/check/case.h"

#include <inttypes.h>
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/replay.h"
#include "bench/io/words.h"
#include "bench/scoring/why/why.h"

check_case case_new(const trial *where, const char *label, const solver *who) {
    check_case made = {.solver = label,
                       .trial = *where,
                       .retries = g_array_new(false, false, sizeof(point)),
                       .complaints = g_string_new(nullptr),
                       .changes = g_string_new(nullptr)};
    task_drop_idle_settings(&made.trial.task);
    made.trial.solvers.count = 0;
    if (who)
        solver_list_add(&made.trial.solvers, *who);
    return made;
}

void case_clear(check_case *self) {
    summary_clear(&self->summary);
    g_array_unref(self->retries);
    g_string_free(self->complaints, true);
    g_string_free(self->changes, true);
}

const char *case_name(const check_case *self) {
    return interned("%s in %s", self->solver,
                    case_title(self->trial.sampler.region.name, &self->trial.task));
}

void case_complain(check_case *self, const peak *shot, const char *format, ...) {
    const trial *where = &self->trial;
    g_string_append_printf(self->complaints, "%s: ", case_name(self));
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(self->complaints, format, arguments);
    va_end(arguments);
    g_autofree char *replay =
        shot ? peak_replay(&where->task, where->solvers.at[0].arguments, shot) : nullptr;
    g_string_append_printf(self->complaints, replay ? "\n    %s\n" : "\n", replay);
}

static double promise_of(const trial *where) {
    const drag_solver *descriptor = where->solvers.at[0].descriptor;
    double promise = descriptor ? descriptor->max_scaled_error[where->task.problem->id] : 0;
    return promise > 0 ? promise : (double)INFINITY;
}

void case_hold_to_limits(check_case *self, const limits *given, bool stands_alone) {
    summary_clear(&self->summary);
    self->summary = search_run(&(search){.trial = &self->trial,
                                         .retries = (const void *)self->retries->data,
                                         .retry_count = self->retries->len});
    const summary *found = &self->summary;
    size_t said = self->complaints->len;
    if (stands_alone && found->verdicts[VERDICT_FAILED] > 0)
        case_complain(self, &found->first_failure, "failures at %" PRIu64 " of %" PRIu64 " points",
                      found->verdicts[VERDICT_FAILED], found->points);
    if (stands_alone && limits_given(given) && found->verdicts[VERDICT_DECLINED] > 0)
        case_complain(self, nullptr,
                      "declines %" PRIu64 " of %" PRIu64
                      " points as out of range; narrow the region",
                      found->verdicts[VERDICT_DECLINED], found->points);
    double most[SEARCHED_METRICS];
    for (metric which = 0; which < (metric)SEARCHED_METRICS; which++) {
        bool goes_by_promise = which == METRIC_SCALED && stands_alone && !limits_given(given);
        most[which] = goes_by_promise ? promise_of(&self->trial) : limit_on(given, which);
        self->has_standard |= isfinite(most[which]);
        if (summary_max(found, which) > most[which])
            case_complain(self, &found->largest[which], "%s",
                          limit_breach(which, summary_max(found, which), most[which]));
    }
    if (self->complaints->len > said)
        why_append_for_limits(self->complaints, &self->trial, most, "breaks the limit");
}
