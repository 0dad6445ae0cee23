/* kind = timing: each solver's time beside its error, on the same region. */
#include <math.h>

#include "bench/commands/report/views/views.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/timing/timing.h"

static const char *const views[] = {"table", "times", "pareto", nullptr};

constexpr int QUOTED_REPETITIONS = 15;

/* Each solver that takes a tolerance is followed by itself at those of the study. */
static solver_list with_tolerances(const solver_list *plain, const word_list *tolerances) {
    solver_list all = {};
    for (const solver *each = plain->at; each < plain->at + plain->count; each++) {
        solver_list_add(&all, *each);
        bool tunable =
            each->descriptor && each->descriptor->tolerance_unit && isnan(each->tolerance);
        for (size_t i = 0; tunable && i < tolerances->count; i++)
            solver_list_add(&all, solver_at(each, tolerances->at[i], tolerances->where[i]));
    }
    return all;
}

static GArray *plan_trials(const study_request *asked) {
    GArray *trials = trials_plan(&asked->trials);
    for (guint i = 0; i < trials->len; i++) {
        solver_list *entered = &g_array_index(trials, trial, i).solvers;
        *entered = with_tolerances(entered, &asked->tolerances);
    }
    return trials;
}

static void check_timing(const study_request *asked) {
    g_array_unref(plan_trials(asked));
}

/* The first task of a run is the one that its verdict quotes, so it gets the deepest search, and
 * enough repetitions for a median that others' work does not move. */
static match *play(const study_request *asked, const trial *each, section *found,
                   GPtrArray *matches, bool deep) {
    progress_begin(each->points);
    summary *summaries = sweep_trial(each);
    progress_end();
    match *played = match_add(matches, found, each, summaries, 1);
    match_search(played,
                 deep ? match_deep_budget(played) : MIN(each->points, match_deep_budget(played)));

    timing_plan plan = timing_plan_of(&asked->timing);
    plan.repetitions = MAX(plan.repetitions, deep ? QUOTED_REPETITIONS : 0);
    g_autofree timing *timings = timing_of_trial(each, plan);
    g_autoptr(GArray) findings = findings_new();
    for (size_t who = 0; who < played->count; who++) {
        standing *of = &played->of[who];
        of->took = timings[who];
        standing_raise(of, &of->took.checked);
        if (of->took.timed) {
            of->ns = of->took.throughput.median_ns;
            of->latency_ns = of->took.latency.median_ns;
            played->timed = true;
        }
        findings_add(findings, each, who, &summaries[who]);
    }
    summaries_free(summaries, played->count);
    if (study_shows(asked, "table", true))
        section_add_table(found, name_by_precision("", &each->task),
                          score_table(findings_of_trial(findings, each), asked->metric, played),
                          score_caption(played, asked->metric));
    return played;
}

static void run_timing(const study_request *asked, section *found, GPtrArray *matches) {
    g_autoptr(GArray) trials = plan_trials(asked);
    for (trial_group group = {}; next_group(trials, &group);) {
        bool leads = matches->len == 0 || !leading_match(matches)->timed;
        match *timed[DRAG_PRECISION_COUNT];
        for (size_t p = 0; p < group.count; p++) {
            const trial *each = &group.trials[p];
            timed[p] = play(asked, each, found, matches,
                            leads && (group.count == 1 || each->task.precision == DRAG_F32));
        }
        if (study_shows(asked, "times", true))
            view_times(found, timed, group.count);
        if (study_shows(asked, "pareto", true))
            view_pareto(found, timed, group.count, asked->metric);
    }
}

const study_kind timing_study = {
    .name = "timing",
    .keys = KEY_METRIC | KEY_SHOW | KEY_TOLERANCES | KEY_BATCH | KEY_REPETITIONS,
    .compares_solvers = true,
    .views = views,
    .check = check_timing,
    .run = run_timing,
};
