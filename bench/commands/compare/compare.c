#include "bench/commands/compare/compare.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/check/baseline.h"
#include "bench/commands/check/case.h"
#include "bench/io/words.h"
#include "bench/requests/check.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/timing/timing.h"
#include "bench/scoring/why/why.h"

/* Finer than a baseline's, since no file has to hold them. */
constexpr size_t SHOTS_PER_PART = 500;
constexpr size_t FEWEST_PARTS = 4;
constexpr size_t MOST_PARTS = 256;

/* The second and the eighth of nine enclose the median in 96 runs of 100. */
constexpr size_t TIMINGS = 9;

static regression hold_to_other(survey *both, size_t who, double slack) {
    const errors *own = &both->errors[who], *other = &both->errors[!who];
    g_auto(chart) held =
        chart_draw(both, !who, CLAMP(both->count / SHOTS_PER_PART, FEWEST_PARTS, MOST_PARTS));
    regression found = regression_find((standard){&held, slack}, both, who);
    for (size_t i = 0; i < both->count; i++)
        if (found.marks[i] == MARK_BAD && own->of[i] <= other->of[i])
            found.marks[i] = MARK_UNKNOWN;
    return found;
}

double error_ratio(const survey *both, size_t who, size_t index) {
    return (error_or_failure(&both->errors[who].scores[index]) + ERROR_FLOOR) /
           (error_or_failure(&both->errors[!who].scores[index]) + ERROR_FLOOR);
}

static lag measure_lag(survey *both, size_t who, const mark *marks) {
    lag made = {.why = g_string_new(nullptr)};
    g_autofree double *ratios = g_new(double, both->count);
    for (size_t i = 0; i < both->count; i++) {
        if (marks[i] != MARK_BAD)
            continue;
        double ratio = ratios[made.shots - made.failed] = error_ratio(both, who, i);
        made.shots++;
        made.failed += isinf(ratio) != 0;
    }
    made.typical = quantile_of(ratios, made.shots - made.failed, 0.5);
    if (made.shots > 0)
        why_append(made.why, (evidence){both, who, marks, "is worse"});
    return made;
}

static time_ratio time_both(const trial *where) {
    double ratios[TIMINGS];
    timing_plan plan = TIMING_USUAL;
    plan.repetitions = 3;
    for (size_t i = 0; i < TIMINGS; i++) {
        g_autofree timing *times = timing_of_trial(where, plan);
        if (!times[FIRST].timed || !times[SECOND].timed)
            return (time_ratio){(double)NAN, (double)NAN, (double)NAN};
        ratios[i] = times[SECOND].throughput.median_ns / times[FIRST].throughput.median_ns;
    }
    return (time_ratio){quantile_of(ratios, TIMINGS, 0.5), quantile_of(ratios, TIMINGS, 0.125),
                        quantile_of(ratios, TIMINGS, 0.875)};
}

/* A climb may find a spike too narrow for the survey. It counts only far above every error that the
 * first solver makes, since it may also have climbed into a corner where both are weak. */
static bool is_spike(const comparison *self, double margin) {
    double first = fmax(self->loss.error[FIRST], summary_max(&self->summary[FIRST], METRIC_SCALED));
    return self->loss.error[SECOND] > GROSS_FACTOR * margin * (first + ERROR_FLOOR);
}

static void compare_errors(comparison *self, const compare_request *asked) {
    g_autoptr(survey) both = survey_take(&self->trial, nullptr);
    survey_repeat(both);
    for (size_t who = 0; who < 2; who++)
        summary_merge(&self->summary[who], &both->errors[who].summary);
    if (self->summary[FIRST].scored + self->summary[SECOND].scored == 0 ||
        (survey_is_lost(both, FIRST) && survey_is_lost(both, SECOND)))
        stop(
            "neither solver has answers with a correct digit in %s, so there is nothing to compare",
            case_title(self->trial.sampler.region.name, &self->trial.task));
    regression worse = hold_to_other(both, SECOND, asked->slack),
               better = hold_to_other(both, FIRST, asked->slack);
    self->worse = measure_lag(both, SECOND, worse.marks);
    self->better = measure_lag(both, FIRST, better.marks);
    self->loss = loss_search(both, &worse);
    self->loss.is_found = self->worse.shots > 0 || is_spike(self, margin_of_slack(asked->slack));
    if (asked->figure)
        comparison_draw(self, both, worse.marks, better.marks);
    g_free(worse.marks);
    g_free(better.marks);
}

static void run_comparison(comparison *self, const compare_request *asked) {
    compare_errors(self, asked);
    g_auto(check_case) second =
        case_new(&self->trial, self->name[SECOND], &self->trial.solvers.at[SECOND]);
    if (limits_given(&asked->limits))
        case_hold_to_limits(&second, &asked->limits, false);
    self->breaches = g_string_new(second.complaints->str);
    self->time = time_both(&self->trial);
}

bool comparison_fails(const comparison *self) {
    return self->loss.is_found || self->breaches->len > 0;
}

static void clear_comparison(void *cleared) {
    comparison *self = cleared;
    summary_clear(&self->summary[FIRST]);
    summary_clear(&self->summary[SECOND]);
    g_string_free(self->worse.why, true);
    g_string_free(self->better.why, true);
    g_string_free(self->breaches, true);
    g_clear_pointer(&self->map, table_free);
}

/* A name comes before the plug-ins that it may stand for. */
static solver solver_of_side(const compare_request *asked, size_t side) {
    return solver_list_choose(&asked->sides[side]).at[0];
}

/* What a plug-in no longer serves must not pass unseen. */
static GArray *plan_comparisons(const compare_request *asked) {
    solver first = solver_of_side(asked, FIRST), second = solver_of_side(asked, SECOND);
    bool share_name = first.label == second.label;
    trial_request of_first = asked->trials;
    of_first.solvers = asked->sides[FIRST];
    g_autoptr(GArray) trials = trials_plan_for_gate(&of_first);
    GArray *all = g_array_new(false, false, sizeof(comparison));
    for (guint i = 0; i < trials->len; i++) {
        comparison made = {
            g_array_index(trials, trial, i),
            .name = {share_name ? "before" : first.label, share_name ? "after" : second.label}};
        trial *planned = &made.trial;
        planned->solvers = (solver_list){2, {first, second}};
        if (!solver_serves(&first, &planned->task))
            continue;
        if (solver_serves(&second, &planned->task))
            g_array_append_val(all, made);
        else if (first.plugin || planned->names_problem)
            stop("only the first solver serves %s; choose with --problem and --precision what both "
                 "serve",
                 case_title(planned->sampler.region.name, &planned->task));
    }
    if (all->len == 0)
        stop("the two solvers serve no problem in common");
    if (asked->figure && all->len > 1)
        stop("--figure draws one comparison, and here are %u; name one problem, model, precision "
             "and region",
             all->len);
    return all;
}

GArray *compare_run(const compare_request *asked) {
    slack_check(asked->slack, COMMAND_LINE);
    GArray *all = plan_comparisons(asked);
    uint64_t total = 0;
    for (guint i = 0; i < all->len; i++) {
        const trial *where = &g_array_index(all, comparison, i).trial;
        total += SURVEY_TRIES * survey_size(&where->sampler.region, where->points);
    }
    progress_begin(total);
    for (guint i = 0; i < all->len; i++)
        run_comparison(&g_array_index(all, comparison, i), asked);
    progress_end();
    g_array_set_clear_func(all, clear_comparison);
    return all;
}
