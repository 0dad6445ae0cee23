/* kind = sweep: accuracy over a region, as a whole or along one of its inputs. */
#include "bench/commands/report/views/views.h"
#include "bench/commands/sweep/run.h"

static const char *const views[] = {"table",     "distribution",  "curve", "limits",
                                    "breakdown", "dimensionless", nullptr};

static bool shows_curve(const study_request *asked) {
    return study_shows(asked, "curve", asked->trials.by != nullptr);
}

static dimension dimension_for(const study_request *asked, const trial *each, bool dimensionless) {
    size_t bins = is_given(asked->trials.from.bins) ? asked->trials.bins : 24;
    if (dimensionless)
        return dimension_of_drag_number(each, bins, asked->from.show.where);
    if (!asked->trials.by)
        stop_at(asked->from.show.where, "name the input to draw against, as in: by = drag");
    return dimension_of_input(each, input_find(asked->trials.by), bins,
                              asked->trials.from.by.where);
}

static void check_sweep(const study_request *asked) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    bool dimensionless = study_shows(asked, "dimensionless", false);
    if (is_given(asked->trials.from.bins) && !asked->trials.by && !dimensionless)
        stop_at(asked->trials.from.bins.where, "bins needs an input to bin by, as in: by = drag");
    for (guint i = 0; i < trials->len; i++) {
        const trial *each = &g_array_index(trials, trial, i);
        if (asked->trials.by || shows_curve(asked) || study_shows(asked, "breakdown", false))
            dimension_for(asked, each, false);
        if (dimensionless)
            dimension_for(asked, each, true);
        if (study_shows(asked, "breakdown", false) &&
            region_varied(&each->sampler.region) != INPUT_BIT(INPUT_SPEED))
            stop_at(asked->from.show.where,
                    "a breakdown varies speed alone; give drag, angle and height one value each");
    }
}

static void show_curves(const study_request *asked, trial_group group, section *found,
                        GPtrArray *matches, bool dimensionless, curve_guide *guide) {
    curves swept = {.count = group.count, .shown = asked->metric};
    for (size_t p = 0; p < group.count; p++) {
        const trial *each = &group.trials[p];
        dimension along = dimension_for(asked, each, dimensionless);
        swept.of[p] = binned_run(each, asked->trials.from.bins.where, along, (dimension){});
        swept.found[p] = match_add(matches, found, each, swept.of[p]->summaries, along.bins);
    }
    view_curves(found, dimensionless ? "kv0g" : "", &swept, guide);
    for (size_t p = 0; p < swept.count; p++)
        binned_free(swept.of[p]);
}

/* Findings come solver by solver, each with its bins. */
static const match *match_of(task_findings scores, const section *found, GPtrArray *matches) {
    size_t solvers = scores.trial->solvers.count, bins = scores.count / solvers;
    g_autoptr(GArray) borrowed = g_array_new(false, false, sizeof(summary));
    for (size_t bin = 0; bin < bins; bin++)
        for (size_t who = 0; who < solvers; who++)
            g_array_append_vals(borrowed, &scores.rows[who * bins + bin].summary, 1);
    return match_add(matches, found, scores.trial, (const summary *)borrowed->data, bins);
}

/* Sweeps once more for a distribution only if the table was cut into bins. */
static void show_whole(const study_request *asked, const GArray *trials, section *found,
                       GPtrArray *matches) {
    bool tabled = study_shows(asked, "table", true);
    bool distributed = study_shows(asked, "distribution", !asked->trials.by);
    if (!tabled && !distributed)
        return;
    sweep_request binned = {.trials = asked->trials}, unbinned = binned;
    unbinned.trials.by = nullptr;
    g_autoptr(GArray) findings = findings_of_sweep(tabled ? &binned : &unbinned, nullptr);
    for (guint i = 0; i < trials->len; i++) {
        task_findings scores = findings_of_trial(findings, &g_array_index(trials, trial, i));
        const match *played = match_of(scores, found, matches);
        if (tabled)
            section_add_table(found, name_by_precision("", &scores.trial->task),
                              score_table(scores, asked->metric, nullptr),
                              score_caption(played, asked->metric));
    }
    if (distributed && tabled && asked->trials.by) {
        g_array_unref(findings);
        findings = findings_of_sweep(&unbinned, nullptr);
    }
    for (trial_group group = {}; distributed && next_group(trials, &group);)
        view_distribution(found, findings, group, asked->metric);
}

static void run_sweep(const study_request *asked, section *found, GPtrArray *matches) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    bool breakdown = study_shows(asked, "breakdown", false);
    for (trial_group group = {}; next_group(trials, &group);) {
        if (breakdown || shows_curve(asked))
            show_curves(asked, group, found, matches, false,
                        breakdown ? guide_by_thresholds : nullptr);
        if (study_shows(asked, "limits", false)) {
            dimension along =
                asked->trials.by ? dimension_for(asked, group.trials, false) : (dimension){};
            view_limits(found, matches, group, along.bins ? &along : nullptr);
        }
        if (study_shows(asked, "dimensionless", false))
            show_curves(asked, group, found, matches, true,
                        asked->metric == METRIC_ULP ? guide_by_condition : nullptr);
    }
    show_whole(asked, trials, found, matches);
}

const study_kind sweep_study = {
    .name = "sweep",
    .keys = KEY_BY | KEY_BINS | KEY_METRIC | KEY_SHOW | KEY_FIRE_IN,
    .compares_solvers = true,
    .views = views,
    .check = check_sweep,
    .run = run_sweep,
};
