#include "bench/commands/sweep/run.h"

#include "bench/io/words.h"
#include "bench/requests/shot_file.h"
#include "bench/scoring/progress.h"
#include "reports/number.h"

constexpr int ROWS_AT_A_TIME = 32768;
constexpr int MAX_FINDINGS = 50000;
constexpr int EDGE_DIGITS = 14;

/* One trial, and the summaries that it has gathered so far. */
typedef struct tally {
    trial trial;
    const sweep_watcher *watcher;
    input_id by; /* INPUT_COUNT: there are no bins */
    summary *summaries;
} tally;

static void clear_tally(void *cleared) {
    tally *self = cleared;
    summaries_free(self->summaries, self->trial.bins * self->trial.solvers.count);
}

static bool region_can_be_binned(const GArray *trials, const trial *of) {
    for (guint i = 0; i < trials->len; i++) {
        const region *other = &g_array_index(trials, trial, i).sampler.region;
        if (other->name == of->sampler.region.name && region_varies(other, input_find(of->by)))
            return true;
    }
    return false;
}

static GArray *tallies_new(const GArray *trials, const sweep_request *asked,
                           const sweep_watcher *watcher) {
    GArray *tallies = g_array_new(false, false, sizeof(tally));
    g_array_set_clear_func(tallies, clear_tally);
    size_t rows = 0;
    for (guint i = 0; i < trials->len; i++) {
        const trial *each = &g_array_index(trials, trial, i);
        tally added = {*each, watcher, each->by ? input_find(each->by) : INPUT_COUNT, nullptr};
        if (each->by && !region_varies(&each->sampler.region, added.by)) {
            if (each->names_problem || !region_can_be_binned(trials, each))
                stop_at(asked->trials.from.by.where,
                        "cannot bin by %s: it must be a varied input of each region and problem, "
                        "as in %s=LO:HI",
                        each->by, each->by);
            continue;
        }
        rows += each->bins * added.trial.solvers.count;
        if (rows > MAX_FINDINGS)
            stop("the table would pass the limit of %d rows; split the run", MAX_FINDINGS);
        added.summaries = summaries_new(each->bins * added.trial.solvers.count);
        g_array_append_val(tallies, added);
    }
    return tallies;
}

static size_t bin_of(const void *context, uint64_t, const point *given) {
    const tally *self = context;
    return span_bin(self->trial.sampler.region.span[self->by], given->input[self->by],
                    self->trial.bins);
}

static void pass_on(void *context, const scored_point *scored) {
    const sweep_watcher *watcher = ((tally *)context)->watcher;
    watcher->visit(watcher->context, scored);
}

static void tally_run(tally *self, uint64_t first, uint64_t count, const point *listed) {
    sweep plan = {.trial = &self->trial,
                  .first = first,
                  .count = count,
                  .listed = listed,
                  .group_count = self->trial.bins,
                  .group = self->by == INPUT_COUNT ? nullptr : bin_of,
                  .visit = self->watcher ? pass_on : nullptr,
                  .context = self};
    sweep_run(&plan, self->summaries);
}

/* Without the last digits' noise, so that a decade ends at 1e-10 and not just beside it. */
static double bin_edge(span whole, size_t edge, size_t bins) {
    return number_nearest(span_at(whole, (double)edge / (double)bins), EDGE_DIGITS);
}

static void label_finding(const tally *self, size_t bin, finding *row) {
    const task *fired = &self->trial.fired;
    if (fired->problem) {
        row->fired_in = drag_model_name(fired->rule.model);
        if (fired->rule.landing != row->task.rule.landing)
            row->fired_in =
                interned("%s by %s", row->fired_in, drag_landing_name(fired->rule.landing));
        if (self->trial.origin != 0)
            row->spans =
                interned("%s origin=%s", row->spans, number_exact(self->trial.origin).text);
        row->ranked_by = METRIC_MISS;
    }
    if (self->by != INPUT_COUNT) {
        span whole = self->trial.sampler.region.span[self->by];
        row->by = self->trial.by;
        row->bin = (span){bin_edge(whole, bin, self->trial.bins),
                          bin_edge(whole, bin + 1, self->trial.bins), whole.log};
    }
}

/* Shots from a file, which has these columns, take the place of the trials' regions. */
static void collect(GArray *findings, const GArray *tallies, const char *file, input_set columns) {
    for (guint i = 0; i < tallies->len; i++) {
        const tally *self = &g_array_index(tallies, tally, i);
        size_t count = self->trial.solvers.count;
        for (size_t c = 0; c < count; c++)
            for (size_t bin = 0; bin < self->trial.bins; bin++) {
                finding *row =
                    findings_add(findings, &self->trial, c, &self->summaries[bin * count + c]);
                if (file) {
                    row->varied = columns;
                    row->spans = interned("%s%s", file, task_keys_text(&row->task));
                }
                label_finding(self, bin, row);
            }
    }
}

static GArray *plan_tallies(const sweep_request *asked, const sweep_watcher *watcher, bool is_first,
                            input_set from_file) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    if (watcher && is_first)
        watcher->begin(watcher->context, trials, from_file);
    return tallies_new(trials, asked, watcher);
}

static void sweep_regions(GArray *findings, const sweep_request *asked,
                          const sweep_watcher *watcher) {
    g_autoptr(GArray) tallies = plan_tallies(asked, watcher, true, 0);
    shard part = asked->shard.count ? asked->shard : (shard){1, 1};
    uint64_t total = 0;
    for (guint i = 0; i < tallies->len; i++)
        total += g_array_index(tallies, tally, i).trial.points / part.count;

    progress_begin(total);
    for (guint i = 0; i < tallies->len; i++) {
        tally *each = &g_array_index(tallies, tally, i);
        uint64_t first = each->trial.points * (part.number - 1) / part.count;
        tally_run(each, first, each->trial.points * part.number / part.count - first, nullptr);
    }
    progress_end();
    collect(findings, tallies, nullptr, 0);
}

/* With none named: all that the file can pose, or else the first, which then says what it lacks. */
static choice_list problems_of_file(const sweep_request *asked, const shot_file *file) {
    choice_list listed = asked->trials.problems;
    for (int id = 0; asked->trials.problems.count == 0 && id < DRAG_PROBLEM_COUNT; id++)
        if (problems[id]->by_default && shot_file_poses(file, problems[id]))
            listed.at[listed.count++] = id;
    listed.count = MAX(listed.count, 1);
    return listed;
}

static input_set inputs_of_file(const choice_list *named) {
    input_set taken = 0;
    for (int id = 0; named->count == 0 && id < DRAG_PROBLEM_COUNT; id++)
        taken |= problems[id]->by_default ? problem_inputs(problems[id]) : 0;
    for (size_t i = 0; i < named->count; i++)
        taken |= problem_inputs(problems[named->at[i]]);
    return taken;
}

static bool same_settings(const task *a, const task *b) {
    return a->precision == b->precision && a->rule.model == b->rule.model &&
           a->rule.landing == b->rule.landing && a->rule.damping == b->rule.damping &&
           a->rule.move == b->rule.move && a->rule.substeps == b->rule.substeps &&
           a->rule.no_sleep == b->rule.no_sleep && a->rule.damping_share == b->rule.damping_share &&
           a->rule.gravity_share == b->rule.gravity_share;
}

static void sweep_file(GArray *findings, const sweep_request *asked, const sweep_watcher *watcher) {
    g_autoptr(shot_file) file =
        shot_file_open(&asked->trials.setup, asked->input, inputs_of_file(&asked->trials.problems));
    input_set columns = shot_file_columns(file) & (INPUT_BIT(INPUT_COUNT) - 1);
    sweep_request posed = *asked;
    posed.trials.has_own_shots = true;
    posed.trials.problems = problems_of_file(asked, file);
    for (size_t i = 0; i < posed.trials.problems.count; i++)
        shot_file_want(file, problems[posed.trials.problems.at[i]]);

    g_autoptr(GArray) rules = g_array_new(false, false, sizeof(task));
    g_autoptr(GPtrArray) of_rule = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree point *rows = g_new(point, ROWS_AT_A_TIME);
    task own;
    uint64_t first = 0;
    for (size_t count; (count = shot_file_read(file, rows, ROWS_AT_A_TIME, &own)); first += count) {
        guint which = 0;
        while (which < rules->len && !same_settings(&g_array_index(rules, task, which), &own))
            which++;
        if (which == rules->len) {
            setup_adopt(&posed.trials.setup, &own);
            g_array_append_val(rules, own);
            g_ptr_array_add(of_rule, plan_tallies(&posed, watcher, first == 0, columns));
        }
        const GArray *tallies = of_rule->pdata[which];
        for (guint i = 0; i < tallies->len; i++)
            tally_run(&g_array_index(tallies, tally, i), first, count, rows);
    }
    if (first == 0)
        stop("%s has a header but no shots to score", asked->input);
    for (guint i = 0; i < of_rule->len; i++)
        collect(findings, of_rule->pdata[i],
                g_str_equal(asked->input, "-") ? "standard input" : asked->input, columns);
}

GArray *findings_of_sweep(const sweep_request *asked, const sweep_watcher *watcher) {
    GArray *findings = findings_new();
    (asked->input ? sweep_file : sweep_regions)(findings, asked, watcher);
    return findings;
}
