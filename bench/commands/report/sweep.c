/* kind = sweep: accuracy over a region, as a whole or along one of its inputs. */
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

static const char *const views[] = {"table",     "distribution",  "curve", "limits",
                                    "breakdown", "dimensionless", nullptr};

static bool shows_curve(const study_request *asked) {
    return study_shows(asked, "curve", asked->trials.by != nullptr);
}

static bool sweeps_an_input(const study_request *asked) {
    return shows_curve(asked) || study_shows(asked, "limits", false) ||
           study_shows(asked, "breakdown", false);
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
        if (asked->trials.by || sweeps_an_input(asked))
            dimension_for(asked, each, false);
        if (dimensionless)
            dimension_for(asked, each, true);
        if (study_shows(asked, "breakdown", false) &&
            region_varied(&each->sampler.region) != INPUT_BIT(INPUT_SPEED))
            stop_at(asked->from.show.where,
                    "a breakdown varies speed alone; give drag and angle one value each");
    }
}

static curves sweep_curves(const study_request *asked, trial_group group, bool dimensionless) {
    curves swept = {.count = group.count, .shown = asked->metric};
    for (size_t p = 0; p < group.count; p++) {
        dimension along = dimension_for(asked, &group.trials[p], dimensionless);
        swept.of[p] =
            binned_run(&group.trials[p], asked->trials.from.bins.where, along, (dimension){0});
    }
    return swept;
}

static void clear_curves(curves *swept) {
    for (size_t p = 0; p < swept->count; p++)
        binned_free(swept->of[p]);
}

static void show_along_input(const study_request *asked, trial_group group, section *found) {
    curves swept = sweep_curves(asked, group, false);
    if (study_shows(asked, "breakdown", false))
        view_curves(found, "", &swept, guide_by_thresholds);
    else if (shows_curve(asked))
        view_curves(found, "", &swept, nullptr);
    if (study_shows(asked, "limits", false))
        view_limits(found, &swept);
    clear_curves(&swept);
}

static void show_dimensionless(const study_request *asked, trial_group group, section *found) {
    curves swept = sweep_curves(asked, group, true);
    view_curves(found, "kv0g", &swept, swept.shown == METRIC_ULP ? guide_by_condition : nullptr);
    clear_curves(&swept);
}

/* Sweeps once more for a distribution only if the table was cut into bins. */
static void show_whole(const study_request *asked, const GArray *trials, section *found) {
    metric shown = asked->metric;
    sweep_request binned = {.trials = asked->trials}, unbinned = binned;
    unbinned.trials.by = nullptr;
    g_autoptr(GArray) findings = nullptr;
    if (study_shows(asked, "table", true)) {
        findings = findings_of_sweep(&binned);
        for (guint i = 0; i < trials->len; i++) {
            task_findings scores = findings_of_trial(findings, &g_array_index(trials, trial, i));
            section_add_table(found, name_by_precision("", &scores.trial->task),
                              score_table(scores, shown, nullptr), score_caption(scores, shown));
        }
    }
    if (!study_shows(asked, "distribution", !asked->trials.by))
        return;
    if (asked->trials.by)
        g_clear_pointer(&findings, g_array_unref);
    if (!findings)
        findings = findings_of_sweep(&unbinned);
    for (trial_group group = {0}; next_group(trials, &group);)
        view_distribution(found, findings, group, shown, !study_shows(asked, "table", true));
}

static void run_sweep(const study_request *asked, section *found) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    for (trial_group group = {0}; next_group(trials, &group);) {
        if (sweeps_an_input(asked))
            show_along_input(asked, group, found);
        if (study_shows(asked, "dimensionless", false))
            show_dimensionless(asked, group, found);
    }
    show_whole(asked, trials, found);
}

const study_kind sweep_study = {
    .name = "sweep",
    .keys = KEY_BY | KEY_BINS | KEY_METRIC | KEY_SHOW | KEY_FIRE_IN,
    .views = views,
    .check = check_sweep,
    .run = run_sweep,
};
