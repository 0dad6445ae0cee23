/* kind = timing: each solver's time beside its error, on the same region. */
#include <math.h>

#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/timing/timing.h"

static const char *const views[] = {"table", "times", "pareto", nullptr};

/* Each solver that takes a tolerance is followed by itself at those of the study. */
static solver_list with_tolerances(const solver_list *plain, const word_list *tolerances) {
    solver_list all = {0};
    for (const solver *each = plain->at; each < plain->at + plain->count; each++) {
        solver_list_add(&all, *each);
        bool tunable = each->solver && each->solver->tolerance_unit && isnan(each->tolerance);
        for (size_t i = 0; tunable && i < tolerances->count; i++)
            solver_list_add(&all, solver_at(each, tolerances->at[i], tolerances->where[i]));
    }
    return all;
}

static GArray *plan_trials(const study_request *asked) {
    GArray *trials = trials_plan(&asked->trials);
    for (guint i = 0; i < trials->len; i++) {
        solver_list *entered = &g_array_index(trials, trial, i).solver_list;
        *entered = with_tolerances(entered, &asked->tolerances);
    }
    return trials;
}

static void check_timing(const study_request *asked) {
    g_array_unref(plan_trials(asked));
}

static void add_scores(GArray *findings, const trial *each) {
    progress_begin(each->points);
    summary *summaries = sweep_trial(each);
    progress_end();
    for (size_t who = 0; who < each->solver_list.count; who++)
        findings_add(findings, each, who, &summaries[who]);
    summaries_free(summaries, each->solver_list.count);
}

static table *time_columns(const study_request *asked, const trial *each) {
    static const column columns[] = {
        {"ns_per_solve", "time", "ns", .digits = 3},
        {"spread_percent", "spread", "%", .digits = 2},
        {"latency_ns", "latency", "ns", .digits = 3},
        {"latency_spread_percent", .data_only = true},
        {"prepare_ns", .data_only = true},
    };
    g_autofree timing *timings = timing_of_trial(each, timing_plan_of(&asked->timing));
    table *made = table_new();
    table_add_columns(made, columns, G_N_ELEMENTS(columns));
    for (const timing *took = timings; took < timings + each->solver_list.count; took++) {
        double figures[] = {took->throughput.median_ns, 100 * took->throughput.spread,
                            took->latency.median_ns, 100 * took->latency.spread,
                            took->prepare.median_ns};
        for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
            table_add(made, took->timed ? cell_f64(figures[i]) : cell_empty());
    }
    return made;
}

static void run_group(const study_request *asked, trial_group group, section *tables,
                      section *found) {
    metric shown = asked->metric;
    timed_scores timed = {.group = group, .shown = shown};
    for (size_t p = 0; p < group.count; p++) {
        const trial *each = &group.trials[p];
        g_autoptr(GArray) findings = findings_new();
        add_scores(findings, each);
        task_findings scores = findings_of_trial(findings, each);
        g_autoptr(table) times = time_columns(asked, each);
        table *both = score_table(scores, shown, times);
        timed.of[p] = both;
        section_add_table(tables, name_by_precision("", &each->task), both,
                          interned("%s%s", score_caption(scores, shown),
                                   fastest_sentence(both, each->task.precision)));
    }
    if (study_shows(asked, "times", true))
        view_times(found, &timed);
    if (study_shows(asked, "pareto", true))
        view_pareto(found, &timed);
}

static void run_timing(const study_request *asked, section *found) {
    g_autoptr(GArray) trials = plan_trials(asked);
    section *tables = section_new(found->name, nullptr, nullptr);
    for (trial_group group = {0}; next_group(trials, &group);)
        run_group(asked, group, tables, found);
    if (study_shows(asked, "table", true)) {
        g_array_prepend_vals(found->exhibits, tables->exhibits->data, tables->exhibits->len);
        g_array_set_size(tables->exhibits, 0);
    }
    section_free(tables);
}

const study_kind timing_study = {
    .name = "timing",
    .keys = KEY_METRIC | KEY_SHOW | KEY_TOLERANCES | KEY_BATCH | KEY_REPETITIONS,
    .views = views,
    .check = check_timing,
    .run = run_timing,
};
