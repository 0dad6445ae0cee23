#include "bench/commands/time/time.h"

#include "bench/commands/cells.h"

static const column columns[] = {
    {.name = "solver"},
    {.name = "problem"},
    {.name = "model"},
    {.name = "precision"},
    {.name = "ns_per_solve", .label = "per solve", .unit = "ns", .digits = 3},
    {.name = "spread_percent", .label = "spread", .unit = "%", .digits = 2},
    {.name = "min_ns", .data_only = true},
    {.name = "max_ns", .data_only = true},
    {.name = "latency_ns", .label = "latency", .unit = "ns", .digits = 3},
    {.name = "latency_spread_percent", .label = "spread", .unit = "%", .digits = 2},
    {.name = "prepare_ns", .label = "prepare", .unit = "ns", .digits = 3},
    {.name = "ok_percent", .label = "ok", .unit = "%", .digits = 3},
    {.name = "batch"},
    {.name = "isa"},
    {.name = "points", .data_only = true},
    {.name = "checked", .data_only = true},
    {.name = "failures"},
    {.name = "max_scaled", .digits = 3},
};

static void add_rows(table *out, const trial *asked, timing_plan plan) {
    g_autofree timing *timings = timing_of_trial(asked, plan);
    const task *what = &asked->task;
    for (size_t i = 0; i < asked->solvers.count; i++) {
        const timing *time = &timings[i];
        if (!time->timed)
            continue;
        if (asked->sampler.region.name)
            table_add(out, cell_text(asked->sampler.region.name));
        table_add(out, cell_text(asked->solvers.at[i].label));
        add_task_cells(out, what);
        table_add_row(out, cell_f64(time->throughput.median_ns),
                      cell_f64(100 * time->throughput.spread), cell_f64(time->throughput.least_ns),
                      cell_f64(time->throughput.most_ns), cell_f64(time->latency.median_ns),
                      cell_f64(100 * time->latency.spread), cell_f64(time->prepare.median_ns),
                      cell_f64(100 * time->answered), cell_integer(time->per_call),
                      cell_text(drag_isa_name(isa_in_use(what->rule.isa))),
                      cell_integer(time->shots), cell_integer(time->checked.points),
                      cell_integer(time->checked.verdicts[VERDICT_FAILED]),
                      cell_in(DRAG_F64, summary_max(&time->checked, METRIC_SCALED)));
    }
}

table *timing_table(const GArray *trials, timing_plan plan) {
    table *out = table_new();
    if (g_array_index(trials, trial, 0).sampler.region.name)
        table_add_column(out, (column){.name = "region"});
    table_add_columns(out, columns, G_N_ELEMENTS(columns));
    for (size_t i = 0; i < trials->len; i++)
        add_rows(out, &g_array_index(trials, trial, i), plan);
    return out;
}
