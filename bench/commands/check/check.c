#include "bench/commands/check/check.h"

#include "bench/commands/check/baseline.h"
#include "bench/scoring/progress.h"

static bool needs_search(const check_request *asked) {
    return !asked->baseline || asked->update || limits_given(&asked->limits);
}

/* What would have failed a check is told among the changes. */
static void compare_before_update(check_case *self, double slack) {
    const trial *where = &self->trial;
    if (!self->old || !record_has_shots(self->old, &where->task, &where->sampler, where->points))
        return;
    case_hold_to_record(self, slack);
    self->got_worse = self->complaints->len > 0;
    g_string_assign(self->changes, self->complaints->str);
    g_string_truncate(self->complaints, 0);
}

static void run_case(check_case *self, const check_request *asked, double slack, GArray *made) {
    self->has_standard = asked->baseline != nullptr;
    if (asked->update)
        compare_before_update(self, slack);
    if (needs_search(asked))
        case_hold_to_limits(self, &asked->limits, !asked->baseline);
    if (asked->update) {
        record taken = case_record(self);
        case_note_changes(self, &taken, slack);
        g_array_append_val(made, taken);
    } else if (self->old && self->complaints->len == 0) {
        case_hold_to_record(self, slack);
    }
    const char *fault = solver_fault(&self->trial.solvers.at[0]);
    if (fault)
        case_complain(self, nullptr, "%s", fault);
    if (self->summary.scored == 0 && self->complaints->len == 0)
        stop("zero points were scored for %s, since no shot got an answer; change the region",
             case_name(self));
}

static baseline read_baseline(const check_request *asked) {
    if (!asked->baseline)
        return (baseline){asked->slack, record_array_new()};
    if (asked->update)
        return baseline_read_if_present(asked->baseline, asked->slack);
    if (!g_file_test(asked->baseline, G_FILE_TEST_EXISTS))
        stop("there is no baseline %s; add --update to record it", asked->baseline);
    baseline read = baseline_read(asked->baseline);
    if (read.records->len == 0)
        stop("%s records no solver, so there is nothing to check; --update records one",
             asked->baseline);
    return read;
}

static void begin_progress(const check_request *asked, const GArray *cases) {
    uint64_t total = 0;
    for (guint i = 0; i < cases->len; i++) {
        const check_case *each = &g_array_index(cases, check_case, i);
        uint64_t surveys = (asked->update ? SURVEY_TRIES : 0U) + (each->old != nullptr);
        total += (needs_search(asked) ? each->trial.points : 0) +
                 surveys * survey_size(&each->trial.sampler.region, each->trial.points);
    }
    progress_begin(total);
}

bool case_is_unjudged(const check_case *self) {
    return !self->has_standard && self->complaints->len == 0;
}

check_result check_run(const check_request *asked) {
    slack_check(asked->slack, COMMAND_LINE);
    baseline kept = read_baseline(asked);
    g_autoptr(GArray) records = kept.records;
    double slack = is_given(asked->from.slack) ? asked->slack : kept.slack;
    check_result result = {cases_plan(asked, records->len ? records : nullptr),
                           .made = record_array_new()};
    begin_progress(asked, result.cases);
    for (guint i = 0; i < result.cases->len; i++) {
        check_case *each = &g_array_index(result.cases, check_case, i);
        if (each->trial.solvers.count > 0)
            run_case(each, asked, slack, result.made);
        each->old = nullptr;
        result.failed += each->complaints->len > 0;
        result.unjudged += case_is_unjudged(each);
        result.got_worse += each->got_worse;
    }
    progress_end();
    return result;
}

void check_result_clear(check_result *self) {
    g_array_unref(self->cases);
    g_array_unref(self->made);
}
