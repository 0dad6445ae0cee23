#include "bench/scoring/timing/timing.h"

#include "bench/scoring/timing/workload.h"

static const double repetition_seconds = 2e-3;
/* A solver slower than this gets fewer shots, or it would take most of the run. */
static const double slow_ns = 300;

static batch *draw_shots(const trial *asked, timing_plan plan) {
    sampler source = asked->sampler;
    size_t calls_per_world = (TIMING_USUAL.per_call + plan.per_call - 1) / plan.per_call;
    source.shots_per_world = plan.per_call * calls_per_world;
    size_t count = (plan.shots + plan.per_call - 1) / plan.per_call * plan.per_call;
    g_autofree point *points = g_new(point, count);
    sampler_draw(&source, 0, count, points);
    batch *shots = batch_new(count);
    batch_load(shots, &asked->task, points, count);
    return shots;
}

static timed_job job_of(const char *name, void (*run)(void *), workload *load) {
    return (timed_job){.name = name, .run = run, .context = load, .items = (double)load->wanted};
}

static workload affordable_workload(const solver *who, batch *shots, size_t per_call) {
    const task *asked = &shots->task;
    workload load = {shots, who->solver->solve[asked->problem->id][asked->precision],
                     solver_tolerance(who, asked->precision), per_call, MIN(shots->count, 64)};
    timed_job probe = job_of(who->label, workload_throughput, &load);
    stopwatch_run(&probe, 1, 2, 2e-5);
    size_t affordable = (size_t)((double)TIMING_USUAL.shots * slow_ns / probe.result.least_ns);
    load.wanted = probe.result.least_ns <= slow_ns
                      ? shots->count
                      : MIN(MAX(affordable, load.wanted), shots->count);
    return load;
}

static size_t longest_run(const batch *shots) {
    size_t longest = 0;
    for (size_t i = 0; i < shots->run_count; i++)
        longest = MAX(longest, shots->runs[i].count);
    return longest;
}

timing *timing_of_trial(const trial *asked, timing_plan plan) {
    const solver_list *all = &asked->solver_list;
    g_autoptr(batch) shots = draw_shots(asked, plan);
    timing *timings = g_new0(timing, all->count);
    workload loads[MAX_SOLVERS], chains[MAX_SOLVERS];
    timed_job jobs[1 + 2 * MAX_SOLVERS] = {
        {.name = "prepare", workload_prepare, shots, (double)shots->run_count}};

    timed_job *job = jobs + 1;
    for (size_t i = 0; i < all->count; i++) {
        if (!all->at[i].solver)
            continue;
        loads[i] = chains[i] = affordable_workload(&all->at[i], shots, plan.per_call);
        chains[i].wanted = MIN(chains[i].wanted, TIMING_USUAL.shots);
        timings[i] = (timing){.timed = true,
                              .answered = workload_answered(&loads[i]),
                              .per_call = MIN(plan.per_call, longest_run(shots))};
        *job++ = job_of(all->at[i].label, workload_throughput, &loads[i]);
        *job++ = job_of(all->at[i].label, workload_latency, &chains[i]);
    }
    stopwatch_run(jobs, (size_t)(job - jobs), plan.repetitions, repetition_seconds);

    job = jobs + 1;
    for (timing *next = timings; next < timings + all->count; next++) {
        if (!next->timed)
            continue;
        next->prepare = jobs[0].result;
        next->throughput = job++->result;
        next->latency = job++->result;
    }
    return timings;
}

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
};

static drag_isa isa_used(const task *asked) {
    drag_settings settings = drag_default_settings(asked->rule.model);
    settings.isa = asked->rule.isa;
    drag_world world;
    drag_prepare(&world, &settings);
    return world.settings.isa;
}

static void add_rows(table *out, const trial *asked, timing_plan plan) {
    timing *timings = timing_of_trial(asked, plan);
    const task *what = &asked->task;
    for (size_t i = 0; i < asked->solver_list.count; i++) {
        const timing *time = &timings[i];
        if (!time->timed)
            continue;
        if (asked->sampler.region.name)
            table_add(out, cell_text(asked->sampler.region.name));
        table_add_row(out, cell_text(asked->solver_list.at[i].label),
                      cell_text(what->problem->name), cell_text(drag_model_name(what->rule.model)),
                      cell_text(precision_names[what->precision]),
                      cell_f64(time->throughput.median_ns), cell_f64(100 * time->throughput.spread),
                      cell_f64(time->throughput.least_ns), cell_f64(time->throughput.most_ns),
                      cell_f64(time->latency.median_ns), cell_f64(100 * time->latency.spread),
                      cell_f64(time->prepare.median_ns), cell_f64(100 * time->answered),
                      cell_integer(time->per_call), cell_text(drag_isa_name(isa_used(what))));
    }
    g_free(timings);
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
