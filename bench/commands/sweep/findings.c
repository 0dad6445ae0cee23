#include "bench/commands/sweep/findings.h"

#include <inttypes.h>
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/replay.h"
#include "bench/io/words.h"
#include "bench/scoring/search/search.h"

static void clear_finding(void *cleared) {
    summary_clear(&((finding *)cleared)->summary);
}

GArray *findings_new(void) {
    GArray *findings = g_array_new(false, false, sizeof(finding));
    g_array_set_clear_func(findings, clear_finding);
    return findings;
}

finding *findings_add(GArray *findings, const trial *from, size_t solver, summary *taken) {
    finding added = {
        .region = from->sampler.region.name,
        .sample = interned("points=%" PRIu64 " seed=%" PRIu64, from->points, from->sampler.seed),
        .spans = region_text(&from->sampler.region, &from->task),
        .fault = solver_fault(&from->solvers.at[solver]),
        .varied = region_varied(&from->sampler.region),
        .solver = from->solvers.at[solver].label,
        .arguments = from->solvers.at[solver].arguments,
        .task = from->task,
        .ranked_by = METRIC_SCALED,
        .summary = *taken};
    *taken = (summary){};
    g_array_append_val(findings, added);
    return &g_array_index(findings, finding, findings->len - 1);
}

/* Which of the optional columns some row has a use for. */
typedef struct layout {
    bool regions, landings, firings, bins, faults, replays;
    bool verdicts[VERDICT_COUNT];
    input_set inputs, varied;
} layout;

static layout layout_for(const GArray *findings) {
    layout used = {};
    for (guint i = 0; i < findings->len; i++) {
        const finding *row = &g_array_index(findings, finding, i);
        used.regions |= row->region != nullptr;
        used.landings |= row->task.rule.landing != DRAG_LAND_CURVE;
        used.firings |= row->fired_in != nullptr;
        used.bins |= row->by != nullptr;
        for (verdict each = 0; each < VERDICT_COUNT; each++)
            used.verdicts[each] |= row->summary.verdicts[each] > 0;
        used.faults |= row->fault != nullptr;
        const peak *worst = summary_worst(&row->summary, row->ranked_by);
        used.inputs |= problem_usual_inputs(row->task.problem);
        used.inputs |= worst->found ? point_given(&worst->shot) & ~INPUT_BIT(INPUT_MASS) : 0;
        used.varied |= row->varied;
    }
    return used;
}

/* The same calls lay out the header and each row, so that the two cannot drift apart. */
typedef struct row_writer {
    table *table;
    layout used;
    const GPtrArray *tasks; /* of every row */
    bool header;
} row_writer;

static void put(const row_writer *out, column heading, cell value) {
    if (out->header)
        table_add_column(out->table, column_under(heading, out->tasks));
    else
        table_add(out->table, value);
}

static column for_data(column heading) {
    heading.data_only = true;
    return heading;
}

static cell figure_cell(double value) {
    return cell_in(DRAG_F64, value);
}

static void put_labels(const row_writer *out, const finding *row) {
    if (out->used.regions)
        put(out, (column){.name = "region"}, cell_text(row->region));
    put(out, (column){.name = "solver"}, cell_text(row->solver));
    put(out, (column){.name = "problem"}, cell_text(row->task.problem->name));
    put(out, (column){.name = "model"}, cell_text(drag_model_name(row->task.rule.model)));
    put(out, (column){.name = "precision"}, cell_text(precision_names[row->task.precision]));
    if (out->used.landings)
        put(out, (column){.name = "landing"}, cell_text(drag_landing_name(row->task.rule.landing)));
    if (out->used.firings)
        put(out, (column){.name = "fired_in"}, cell_text(row->fired_in));
    if (out->used.bins) {
        span bin = row->by ? row->bin : (span){(double)NAN, (double)NAN, false};
        put(out, (column){.name = "by"}, cell_text(row->by));
        put(out, (column){.name = "bin_low"}, figure_cell(bin.low));
        put(out, for_data((column){.name = "bin_centre"}), figure_cell(span_at(bin, 0.5)));
        put(out, (column){.name = "bin_high"}, figure_cell(bin.high));
    }
}

static void put_counts(const row_writer *out, const summary *of) {
    put(out, (column){.name = "points"}, cell_integer(of->points));
    for (verdict each = 0; each < VERDICT_COUNT; each++) {
        bool notable =
            each == VERDICT_FAILED || (each != VERDICT_ANSWERED && out->used.verdicts[each]);
        put(out, (column){.name = verdict_names[each], .data_only = !notable},
            cell_integer(of->verdicts[each]));
    }
}

static void put_figures(const row_writer *out, const summary *of) {
    put(out, metric_column("median_", METRIC_ULP),
        figure_cell(summary_quantile(of, METRIC_ULP, 0.5)));
    for (metric which = 0; which < METRIC_COUNT; which++) {
        column heading = metric_column("max_", which);
        put(out, which <= METRIC_MISS ? heading : for_data(heading),
            figure_cell(summary_max(of, which)));
    }
    put(out, for_data(metric_column("p99_", METRIC_ULP)),
        figure_cell(summary_quantile(of, METRIC_ULP, 0.99)));
    put(out, for_data(metric_column("median_", METRIC_MISS)),
        figure_cell(summary_quantile(of, METRIC_MISS, 0.5)));
    put(out, for_data(metric_column("mean_", METRIC_ROUNDS)), figure_cell(summary_mean_rounds(of)));
}

static void put_worst(const row_writer *out, const finding *row) {
    const peak *worst = summary_worst(&row->summary, row->ranked_by);
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (!(out->used.inputs & INPUT_BIT(id)))
            continue;
        column heading = input_column(id);
        heading.label = interned("at %s", heading.name);
        heading.data_only = !(out->used.varied & input_and_twin(id));
        put(out, heading,
            worst->found ? cell_in(row->task.precision, worst->shot.input[id]) : cell_empty());
    }
    g_autofree char *replay = peak_replay(&row->task, row->arguments, worst);
    put(out, for_data((column){.name = "replay"}), cell_text(replay));
}

static void put_replays(const row_writer *out, const finding *row) {
    for (int which = 0; out->used.replays && which < SEARCHED_METRICS; which++) {
        g_autofree char *replay =
            peak_replay(&row->task, row->arguments, &row->summary.largest[which]);
        put(out, for_data((column){.name = interned("replay_%s", metric_names[which])}),
            cell_text(replay));
    }
}

/* What the figures rest on. */
static void put_grounds(const row_writer *out, const finding *row) {
    put(out, (column){.name = "scored"}, cell_integer(row->summary.scored));
    put(out, (column){.name = "spans"}, cell_text(row->spans));
    if (out->used.faults)
        put(out, (column){.name = "fault"}, cell_text(row->fault));
}

static void put_row(const row_writer *out, const finding *row) {
    put_labels(out, row);
    put_counts(out, &row->summary);
    put_figures(out, &row->summary);
    put_worst(out, row);
    put_replays(out, row);
    put_grounds(out, row);
}

table *findings_table(const GArray *findings, bool replays) {
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (guint i = 0; i < findings->len; i++)
        g_ptr_array_add(tasks, &g_array_index(findings, finding, i).task);
    row_writer out = {table_new(), layout_for(findings), tasks, .header = true};
    out.used.replays = replays;
    put_row(&out, &(finding){.task.problem = problems[0]});
    out.header = false;
    for (guint i = 0; i < findings->len; i++)
        put_row(&out, &g_array_index(findings, finding, i));
    return out.table;
}
