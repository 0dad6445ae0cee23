#include "bench/scoring/sweep.h"

#include <omp.h>

#include "bench/scoring/progress.h"

/* One thread's room for a block of points. Answers lie by solver, and scores by point. */
typedef struct worker {
    const sweep *sweep;
    const solver_list *solver_list;
    size_t capacity;
    uint64_t first; /* the block's first index */
    const point *given;
    point *drawn;
    batch *batch;
    answer *answers;
    score *scores;
    reference_answer *exact;
    reference *reference;
    summary *summaries;
} worker;

static size_t summary_count(const sweep *self) {
    return (self->group ? self->group_count : 1) * self->trial->solver_list.count;
}

static worker worker_new(const sweep *plan, size_t capacity) {
    const solver_list *solvers = &plan->trial->solver_list;
    return (worker){.sweep = plan,
                    .solver_list = solvers,
                    .capacity = capacity,
                    .drawn = g_new(point, capacity),
                    .batch = batch_new(capacity),
                    .answers = g_new(answer, capacity * solvers->count),
                    .scores = g_new(score, capacity * solvers->count),
                    .exact = g_new(reference_answer, capacity),
                    .reference = reference_new(),
                    .summaries = summaries_new(summary_count(plan))};
}

static void worker_free(worker *self) {
    g_free(self->drawn);
    batch_free(self->batch);
    g_free(self->answers);
    g_free(self->scores);
    g_free(self->exact);
    reference_free(self->reference);
    summaries_free(self->summaries, summary_count(self->sweep));
}

/* The engine takes the shot's own drag and step, so that only the step rule differs. A continuous
 * shot has no step of its own. */
static drag_settings firing_settings(const trial *asked, const point *given, point shot) {
    if (asked->task.rule.model == DRAG_CONTINUOUS)
        shot.input[INPUT_DT] = given->input[INPUT_DT];
    point in_engine = task_shot(&asked->fired, &shot);
    return task_settings(&asked->fired, &in_engine);
}

static void score_point(worker *self, size_t i) {
    const sweep *plan = self->sweep;
    const point *shot = &self->batch->shots[i];
    truth known = truth_find(self->reference, &plan->trial->task, shot);
    self->exact[i] = known.exact;
    drag_settings engine;
    if (plan->trial->fired.problem) {
        engine = firing_settings(plan->trial, &self->given[i], *shot);
        known.fire_in = &engine;
    }

    uint64_t index = self->first + i;
    size_t group = plan->group ? plan->group(plan->context, index, &self->given[i]) : 0;
    size_t count = self->solver_list->count;
    for (size_t c = 0; c < count; c++) {
        score *made = &self->scores[i * count + c];
        *made = score_answer(&known, &self->answers[c * self->capacity + i]);
        summary_add(&self->summaries[group * count + c], made, index, shot);
    }
}

static void score_block(worker *self, uint64_t offset) {
    const sweep *plan = self->sweep;
    size_t count = MIN(self->capacity, plan->count - offset);
    self->first = plan->first + offset;
    self->given = plan->listed ? plan->listed + offset : self->drawn;
    if (!plan->listed)
        sampler_draw(&plan->trial->sampler, self->first, count, self->drawn);
    batch_load(self->batch, &plan->trial->task, self->given, count);

    for (size_t c = 0; c < self->solver_list->count; c++) {
        const solver *each = &self->solver_list->at[c];
        each->call(each, self->batch, &self->answers[c * self->capacity]);
    }
    for (size_t i = 0; i < count; i++)
        score_point(self, i);
    progress_advance(count);
}

static void visit_block(const worker *self) {
    answer answers[MAX_SOLVERS];
    for (size_t i = 0; i < self->batch->count; i++) {
        for (size_t c = 0; c < self->solver_list->count; c++)
            answers[c] = self->answers[c * self->capacity + i];
        scored_point scored = {self->sweep->trial,
                               self->first + i,
                               &self->given[i],
                               &self->batch->shots[i],
                               &self->exact[i],
                               answers,
                               &self->scores[i * self->solver_list->count]};
        self->sweep->visit(self->sweep->context, &scored);
    }
}

/* Keeping order makes threads wait for each other, so it is kept only for a visitor. */
static void share_blocks(worker *self) {
    uint64_t count = self->sweep->count, step = self->capacity;
    if (self->sweep->visit) { /* NOLINT(bugprone-branch-clone): the pragmas differ */
#pragma omp for schedule(dynamic) ordered nowait
        for (uint64_t offset = 0; offset < count; offset += step) {
            score_block(self, offset);
#pragma omp ordered
            visit_block(self);
        }
    } else {
#pragma omp for schedule(dynamic) nowait
        for (uint64_t offset = 0; offset < count; offset += step)
            score_block(self, offset);
    }
}

void sweep_run(const sweep *self, summary *summaries) {
    size_t even_share = self->count / (uint64_t)omp_get_max_threads() + 1;
    size_t capacity = MIN(solver_list_batch_size(&self->trial->solver_list), even_share);
#pragma omp parallel
    {
        worker mine = worker_new(self, capacity);
        share_blocks(&mine);
#pragma omp critical(merge_summaries)
        for (size_t i = 0; i < summary_count(self); i++)
            summary_merge(&summaries[i], &mine.summaries[i]);
        worker_free(&mine);
    }
}

summary *sweep_trial(const trial *asked) {
    summary *summaries = summaries_new(asked->solver_list.count);
    sweep_run(&(sweep){.trial = asked, .count = asked->points}, summaries);
    return summaries;
}
