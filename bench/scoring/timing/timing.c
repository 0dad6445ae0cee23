#include "bench/scoring/timing/timing.h"

#include "bench/scoring/timing/witness.h"

constexpr double REPETITION_SECONDS = 2e-3;
/* A solver slower than this gets fewer shots, or it would take most of the run. */
constexpr double SLOW_NS = 300;
constexpr size_t MOST_BYTES = 256 << 20;
constexpr size_t DRAWN_AT_A_TIME = 64;

static sampler sampler_for(const trial *asked, timing_plan plan) {
    sampler source = asked->sampler;
    size_t calls_per_world = (TIMING_USUAL.per_call + plan.per_call - 1) / plan.per_call;
    source.shots_per_world = plan.per_call * calls_per_world;
    return source;
}

/* Whole calls of them, and no more than fit in memory. */
static size_t shots_to_draw(const task *asked, const sampler *source, timing_plan plan) {
    g_autoptr(batch) empty = batch_new(0);
    batch_open(empty, asked, source->region.given);
    input_set varied = region_varied(&source->region);
    size_t sharing = varied >> WORLD_INPUTS ? source->shots_per_world : varied ? 1 : SIZE_MAX;
    size_t most = MOST_BYTES / (batch_row_size(empty) + 2 * sizeof(drag_world) / sharing);
    if (plan.per_call > most)
        stop("a call holds at most %zu of these shots in memory; lower --batch", most);
    return MIN((plan.shots + plan.per_call - 1) / plan.per_call, most / plan.per_call) *
           plan.per_call;
}

static batch *draw_shots(const task *asked, const sampler *source, size_t count) {
    batch *shots = batch_new(count);
    batch_open(shots, asked, source->region.given);
    point points[DRAWN_AT_A_TIME];
    while (shots->count < count) {
        size_t more = MIN(DRAWN_AT_A_TIME, count - shots->count);
        sampler_draw(source, shots->count, more, points);
        batch_append(shots, points, more);
    }
    return shots;
}

typedef struct trial_run {
    const solver *who;
    batch *shots;
    workload load;
    witness *witness; /* or nullptr */
    size_t answered;
} trial_run;

static size_t count_answered(const batch *shots) {
    size_t answered = 0;
    uint8_t *const *status = shots->columns.status;
    for (size_t i = 0; i < shots->count; i++)
        answered += status[0][i] == DRAG_OK || status[1][i] == DRAG_OK;
    return answered;
}

/* A plug-in that has had a fault takes no time, and a long one ends its repetitions at once. */
static double measure(void *context, size_t passes) {
    trial_run *self = context;
    self->load.passes = passes;
    double seconds = solver_time(self->who, self->shots, self->load);
    if (self->witness)
        witness_watch(self->witness, self->shots, &self->load);
    self->answered = count_answered(self->shots);
    return solver_fault(self->who) ? 1 : seconds;
}

static timed_job job_of(trial_run *run) {
    return (timed_job){.name = run->who->label,
                       .context = run,
                       .items = (double)run->load.wanted,
                       .measure = measure};
}

static size_t affordable_shots(const solver *who, const task *asked, const sampler *source,
                               size_t per_call, size_t all) {
    constexpr size_t PROBED = 64;
    sampler spread = {source->region, source->seed, 1};
    g_autoptr(batch) few = draw_shots(asked, &spread, PROBED);
    trial_run run = {
        who, few,
        .load = {WORKLOAD_THROUGHPUT, .per_call = per_call, .wanted = PROBED, .among = PROBED}};
    timed_job probe = job_of(&run);
    stopwatch_run(&probe, 1, 2, 2e-5);
    size_t affordable = (size_t)((double)TIMING_USUAL.shots * SLOW_NS / probe.result.least_ns);
    /* A call longer than usual was asked for, and is made whole however slow the solver. */
    size_t least = per_call > TIMING_USUAL.per_call ? per_call : PROBED;
    return probe.result.least_ns <= SLOW_NS ? all : MIN(MAX(affordable, least), all);
}

static void prepare_worlds(void *context) {
    const batch *shots = context;
    drag_world world;
    for (size_t i = 0; i < shots->worlds->len; i++)
        drag_prepare(&world, &g_array_index(shots->worlds, drag_world, i).settings);
}

static size_t longest_call(const trial_run *run) {
    size_t longest = 0;
    for (size_t i = 0; i < run->shots->worlds->len; i++)
        longest = MAX(longest, workload_share(&run->load, batch_call(run->shots, i)));
    return MIN(longest, run->load.per_call);
}

timing *timing_of_trial(const trial *asked, timing_plan plan) {
    const solver_list *all = &asked->solvers;
    sampler source = sampler_for(asked, plan);
    g_autoptr(batch) shots =
        draw_shots(&asked->task, &source, shots_to_draw(&asked->task, &source, plan));
    /* Solver i has runs and witnesses 2*i, for throughput, and 2*i + 1, for latency. */
    trial_run runs[2 * MAX_SOLVERS];
    witness witnesses[2 * MAX_SOLVERS] = {};
    timed_job jobs[1 + 2 * MAX_SOLVERS] = {
        {"prepare", prepare_worlds, shots, .items = shots->worlds->len}};
    size_t warm = MIN(shots->count, TIMING_USUAL.shots);
    timed_job *job = jobs + 1;
    for (size_t i = 0; i < all->count; i++) {
        const solver *who = &all->at[i];
        if (!who->descriptor)
            continue;
        size_t wanted = affordable_shots(who, &asked->task, &source, plan.per_call, shots->count);
        workload loads[] = {
            {WORKLOAD_THROUGHPUT, .per_call = plan.per_call, .wanted = wanted,
             .among = shots->count},
            {WORKLOAD_LATENCY, .per_call = 1, .wanted = MIN(wanted, warm), .among = warm}};
        for (size_t run = 2 * i; run < 2 * i + 2; run++) {
            witnesses[run].solver = i;
            runs[run] = (trial_run){who, shots, loads[run % 2], .witness = &witnesses[run]};
            *job++ = job_of(&runs[run]);
        }
    }
    stopwatch_run(jobs, (size_t)(job - jobs), plan.repetitions, REPETITION_SECONDS);
    summary *checked = summaries_new(all->count);
    witnesses_score(witnesses, 2 * all->count, &asked->task, &source, checked);

    timing *timings = g_new0(timing, all->count);
    job = jobs + 1;
    for (size_t i = 0; i < all->count; i++) {
        if (!all->at[i].descriptor)
            continue;
        const trial_run *run = &runs[2 * i];
        summary_drop_quantiles(&checked[i]);
        timings[i] = (timing){.timed = !solver_fault(run->who),
                              .throughput = job[0].result,
                              .latency = job[1].result,
                              .prepare = jobs[0].result,
                              .answered = (double)run->answered / (double)run->load.wanted,
                              .shots = run->load.wanted,
                              .per_call = longest_call(run),
                              .checked = checked[i]};
        job += 2;
    }
    summaries_free(checked, all->count);
    return timings;
}
