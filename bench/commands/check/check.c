#include "bench/commands/check/check.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "bench/commands/worst/worst.h"
#include "bench/requests/limits.h"
#include "bench/scoring/progress.h"
#include "reports/number.h"

static summary search_case(const check_case *self, search_kind kind, const GArray *retries) {
    return search_run(&(search){.trial = &self->trial,
                                .kind = kind,
                                .retries = (const void *)retries->data,
                                .retry_count = retries->len});
}

/* With nothing else to go by, a solver is held to what its descriptor promises. */
static double limit_for(const check_case *self, const check_request *asked, metric which) {
    const drag_solver *solver = self->trial.solver_list.at[0].solver;
    const task *posed = &self->trial.task;
    double promise = solver ? solver->max_scaled_error[posed->problem->id] : 0;
    bool goes_by_promise = which == METRIC_SCALED && promise > 0 && !asked->baseline &&
                           !limits_given(&asked->limits) && posed->rule.landing == DRAG_LAND_CURVE;
    return goes_by_promise ? promise : limit_on(&asked->limits, which);
}

static void judge_limits(check_case *self, const check_request *asked) {
    const summary *found = &self->summary;
    if (!asked->baseline && found->verdicts[VERDICT_FAILED] > 0)
        case_complain(self, &found->first_failure, "failures at %" PRIu64 " of %" PRIu64 " points",
                      found->verdicts[VERDICT_FAILED], found->points);
    if (!asked->baseline && limits_given(&asked->limits) && found->verdicts[VERDICT_DECLINED] > 0)
        case_complain(self, nullptr,
                      "declines %" PRIu64 " of %" PRIu64
                      " points as out of range; narrow the region",
                      found->verdicts[VERDICT_DECLINED], found->points);
    for (metric which = 0; which < (metric)SEARCHED_METRICS; which++) {
        double limit = limit_for(self, asked, which);
        self->has_standard |= isfinite(limit);
        if (summary_max(found, which) > limit)
            case_complain(self, &found->largest[which], "%s",
                          limit_breach(which, summary_max(found, which), limit));
    }
}

static void take_figures(const summary *found, double figure[FIGURE_COUNT]) {
    figure[FIGURE_FAILURES] = (double)found->verdicts[VERDICT_FAILED];
    figure[FIGURE_DECLINED] = (double)found->verdicts[VERDICT_DECLINED];
    figure[FIGURE_MEDIAN_ULP] = summary_quantile(found, METRIC_ULP, 0.5);
    for (int which = 0; which < SEARCHED_METRICS; which++)
        figure[FIGURE_MAX_ULP + which] = summary_max(found, (metric)which);
    for (int i = FIGURE_MEDIAN_ULP; i < FIGURE_COUNT; i++)
        figure[i] = number_nearest(figure[i], FIGURE_DIGITS);
}

/* The scale on which another compiler or libm moves a figure. Borderline points flip at random, so
 * a count moves by its square root. An error moves by its own size, and by what the problem's
 * condition makes of a few last bits. */
static double noise_in(const check_case *self, recorded_figure which) {
    const double *old = self->old->figure;
    double last_bits = 4 * fmin(summary_max(&self->summary, METRIC_CONDITION), 1e100);
    const double noise[FIGURE_COUNT] = {
        [FIGURE_FAILURES] = 4 * sqrt(old[which]),
        [FIGURE_DECLINED] = 4 * sqrt(old[which]),
        [FIGURE_MEDIAN_ULP] = old[which] + 0.25,
        [FIGURE_MAX_ULP] = old[which] + last_bits,
        [FIGURE_MAX_SCALED] = old[which] + 1,
        [FIGURE_MAX_MISS] = old[which] * (1 + last_bits / fmax(old[FIGURE_MAX_ULP], 0.5))};
    return noise[which];
}

static const peak *evidence_for(const summary *found, recorded_figure which) {
    if (which < FIGURE_MEDIAN_ULP)
        return which == FIGURE_FAILURES ? &found->first_failure : nullptr;
    return &found->largest[MAX(which, FIGURE_MAX_ULP) - FIGURE_MAX_ULP];
}

/* On fixed points: a search would take another path under another libm, and end elsewhere. */
static void compare_with_record(check_case *self, double slack) {
    summary_clear(&self->summary);
    self->summary = search_case(self, SEARCH_FIXED, self->retries);
    double now[FIGURE_COUNT];
    take_figures(&self->summary, now);
    for (recorded_figure which = 0; which < FIGURE_COUNT; which++) {
        double old = self->old->figure[which];
        double allowed = old + (slack - 1) * noise_in(self, which);
        if (now[which] > allowed)
            case_complain(self, evidence_for(&self->summary, which),
                          "%s grew from %s to %s; the slack allows %s", figure_names[which],
                          number_exact(old).text, number_exact(now[which]).text,
                          number_rounded(allowed, FIGURE_DIGITS).text);
    }
}

static void keep_retry(GArray *retries, const point *shot) {
    for (guint i = 0; i < retries->len; i++)
        if (memcmp((const void *)&g_array_index(retries, point, i), (const void *)shot,
                   sizeof *shot) == 0)
            return;
    g_array_append_vals(retries, shot, 1);
}

/* Keeps the search's worst shots, then takes the figures exactly as a later check will. */
static record make_record(check_case *self) {
    const trial *where = &self->trial;
    record made = {self->solver, where->task, where->sampler, where->points,
                   .retries = g_array_new(false, false, sizeof(point))};
    const summary *found = &self->summary;
    if (found->first_failure.found)
        keep_retry(made.retries, &found->first_failure.shot);
    for (int which = 0; which < SEARCHED_METRICS; which++)
        if (found->largest[which].found)
            keep_retry(made.retries, &found->largest[which].shot);
    for (guint i = 0; i < self->retries->len; i++)
        keep_retry(made.retries, &g_array_index(self->retries, point, i));

    summary_clear(&self->summary);
    self->summary = search_case(self, SEARCH_FIXED, made.retries);
    take_figures(&self->summary, made.figure);
    return made;
}

static bool needs_search(const check_request *asked) {
    return !asked->baseline || asked->update || limits_given(&asked->limits);
}

static void run_case(check_case *self, const check_request *asked, baseline *kept) {
    self->has_standard = asked->baseline != nullptr;
    self->trial.task.misses_by_aim_alone = asked->baseline != nullptr;
    if (needs_search(asked)) {
        self->summary = search_case(self, SEARCH_ADAPTIVE, self->retries);
        judge_limits(self, asked);
    }
    if (asked->update)
        baseline_put(kept, make_record(self));
    else if (self->old && self->complaints->len == 0)
        compare_with_record(self, kept->slack);
    const uint64_t *verdicts = self->summary.verdicts;
    if (!verdicts[VERDICT_ANSWERED] && !verdicts[VERDICT_FAILED] && self->complaints->len == 0)
        stop("zero points were scored for %s in %s, since no shot got an answer; change the region",
             self->solver, case_title(self->trial.sampler.region.name, &self->trial.task));
}

static baseline read_if_present(const check_request *asked) {
    GStatBuf file;
    bool is_new = asked->update && (g_stat(asked->baseline, &file) != 0 || file.st_size == 0);
    if (!asked->baseline || is_new)
        return (baseline){asked->slack, record_array_new()};
    if (!g_file_test(asked->baseline, G_FILE_TEST_EXISTS))
        stop("there is no baseline %s; add --update to record it", asked->baseline);
    baseline read = baseline_read(asked->baseline);
    if (read.records->len == 0)
        stop("%s records no solver, so there is nothing to check; delete it and run --update",
             asked->baseline);
    return read;
}

GArray *check_run(const check_request *asked) {
    slack_check(asked->slack, COMMAND_LINE);
    baseline kept = read_if_present(asked);
    if (is_given(asked->from.slack))
        kept.slack = asked->slack;
    GArray *cases = cases_plan(asked, kept.records->len ? kept.records : nullptr);

    uint64_t total = 0, passes = (uint64_t)needs_search(asked) + (asked->baseline != nullptr);
    for (guint i = 0; i < cases->len; i++)
        total += passes * g_array_index(cases, check_case, i).trial.points;
    progress_begin(total);
    for (guint i = 0; i < cases->len; i++) {
        check_case *each = &g_array_index(cases, check_case, i);
        if (each->trial.solver_list.count > 0)
            run_case(each, asked, &kept);
        each->old = nullptr;
    }
    progress_end();

    if (asked->update && check_failure_count(cases) == 0)
        baseline_write(&kept, asked->baseline);
    g_array_unref(kept.records);
    return cases;
}

size_t check_failure_count(const GArray *cases) {
    size_t count = 0;
    for (guint i = 0; i < cases->len; i++)
        count += g_array_index(cases, check_case, i).complaints->len > 0;
    return count;
}
