#include "bench/scoring/sweep.h"

#include <omp.h>

#include "bench/sampling/echo.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/search/screen.h"

/* An echo's answer that differs from the one that its shot got first. */
typedef struct variant {
    uint32_t shot, solver;
    call_place call;
    answer answer;
} variant;

/* One thread's room for a block of points. Answers lie by solver, and scores by point. */
typedef struct worker {
    const sweep *sweep;
    const solver_list *solvers;
    size_t capacity;
    uint64_t first; /* the block's first index */
    point *drawn;
    batch *batch;
    uint32_t *shot_of;
    answer *answers;
    GArray *variants; /* in order of shot */
    score *scores;
    reference_answer *exact;
    bool *is_exact;
    reference *reference;
    summary *summaries;
} worker;

static size_t summary_count(const sweep *self) {
    return (self->group ? self->group_count : 1) * self->trial->solvers.count;
}

static worker worker_new(const sweep *plan, size_t capacity) {
    const solver_list *solvers = &plan->trial->solvers;
    return (worker){.sweep = plan,
                    .solvers = solvers,
                    .capacity = capacity,
                    .drawn = g_new(point, plan->listed ? 0 : capacity),
                    .batch = batch_new(echo_capacity(capacity)),
                    .shot_of = g_new(uint32_t, echo_capacity(capacity)),
                    .answers = g_new(answer, capacity * solvers->count),
                    .variants = g_array_new(false, false, sizeof(variant)),
                    .scores = g_new(score, capacity * solvers->count),
                    .exact = g_new(reference_answer, plan->visit ? capacity : 0),
                    .is_exact = g_new(bool, capacity),
                    .reference = reference_new(),
                    .summaries = summaries_new(summary_count(plan))};
}

static void worker_free(worker *self) {
    g_free(self->drawn);
    batch_free(self->batch);
    g_free(self->shot_of);
    g_free(self->answers);
    g_array_unref(self->variants);
    g_free(self->scores);
    g_free(self->exact);
    g_free(self->is_exact);
    reference_free(self->reference);
    summaries_free(self->summaries, summary_count(self->sweep));
}

static void collect_variants(worker *self, uint32_t who) {
    const batch *shots = self->batch;
    for (size_t i = shots->worlds->len; i < shots->calls->len; i++) {
        const call *echo = batch_call(shots, i);
        for (size_t row = echo->first; row < MIN(echo->first + echo->count, shots->answered); row++)
            if (!batch_same_answer(shots, row, self->shot_of[row])) {
                call_place where = {(uint32_t)(row - echo->first), (uint32_t)echo->count, true};
                variant found = {self->shot_of[row], who, where, batch_answer(shots, row)};
                g_array_append_val(self->variants, found);
            }
    }
}

static int compare_shots(const void *left, const void *right) {
    return (int)((const variant *)left)->shot - (int)((const variant *)right)->shot;
}

static void answer_block(worker *self, const point *given, size_t count) {
    bool thorough = false;
    for (size_t c = 0; c < self->solvers->count; c++)
        thorough |= solver_needs_echoes(&self->solvers->at[c]);
    batch_load(self->batch, &self->sweep->trial->task, given, count);
    echo_add(self->batch, self->first, thorough, self->shot_of);
    g_array_set_size(self->variants, 0);
    for (uint32_t c = 0; c < self->solvers->count; c++) {
        const solver *each = &self->solvers->at[c];
        each->call(each, self->batch, &self->answers[c * self->capacity]);
        collect_variants(self, c);
    }
    g_array_sort(self->variants, compare_shots);
}

/* One shot on its way through the screen and, if need be, the reference. */
typedef struct judge {
    worker *worker;
    screen *screen; /* or nullptr */
    size_t row;
    bool has_truth;
    point shot; /* set with the truth, as is the next */
    drag_settings engine;
    truth truth;
} judge;

/* The engine takes the shot's own drag and step, so that only the step rule differs. A continuous
 * shot has no step of its own. */
static drag_settings firing_settings(const trial *asked, const point *given, point shot) {
    if (asked->task.rule.model == DRAG_CONTINUOUS)
        shot.input[INPUT_DT] = given->input[INPUT_DT];
    point in_engine = task_shot(&asked->fired, &shot);
    return task_settings(&asked->fired, &in_engine);
}

static void find_truth(judge *self) {
    const trial *asked = self->worker->sweep->trial;
    const batch *shots = self->worker->batch;
    self->shot = batch_shot(shots, self->row);
    self->truth = truth_find(self->worker->reference, &asked->task, &self->shot);
    self->has_truth = true;
    if (asked->fired.problem) {
        if (fabs(self->shot.input[INPUT_SLOPE_RAD]) > 0)
            stop("fire-in fires shots over level ground; drop it, or drop the slope");
        self->engine = firing_settings(asked, &shots->given[self->row], self->shot);
        self->truth.fire_in = &self->engine;
        self->truth.origin = asked->origin;
    }
}

static score judge_answer(judge *self, const answer *given) {
    const sweep *plan = self->worker->sweep;
    score estimate;
    if (self->screen && screen_answer(self->screen, self->row, given, &estimate) &&
        !plan->matters(plan->context, self->worker->first + self->row, &estimate))
        return estimate;
    if (!self->has_truth)
        find_truth(self);
    return score_answer(&self->truth, given);
}

static void score_point(judge *self, const call *run, guint *next_variant) {
    worker *room = self->worker;
    const GArray *variants = room->variants;
    size_t row = self->row, count = room->solvers->count;
    score *scores = &room->scores[row * count];
    const variant *other = (const void *)variants->data;
    guint end = *next_variant;
    while (end < variants->len && other[end].shot == row)
        end++;
    screen *const screen = self->screen;
    self->screen = end > *next_variant ? nullptr : screen; /* estimates and figures do not mix */

    for (size_t c = 0; c < count; c++) {
        scores[c] = judge_answer(self, &room->answers[c * room->capacity + row]);
        if (room->solvers->at[c].descriptor)
            scores[c].call =
                (call_place){(uint32_t)(row - run->first), (uint32_t)run->count, false};
    }
    for (; *next_variant < end; ++*next_variant) {
        const variant *each = &other[*next_variant];
        score scored = judge_answer(self, &each->answer);
        scores[each->solver].call.matters = true;
        if (score_join(&scores[each->solver], &scored)) {
            scores[each->solver].call = each->call;
            room->answers[each->solver * room->capacity + row] = each->answer;
        }
    }
    self->screen = screen;
}

static void record_point(const judge *done) {
    worker *self = done->worker;
    const sweep *plan = self->sweep;
    size_t row = done->row, count = self->solvers->count;
    uint64_t index = self->first + row;
    size_t group = plan->group ? plan->group(plan->context, index, &self->batch->given[row]) : 0;
    for (size_t c = 0; c < count; c++)
        summary_add(&self->summaries[group * count + c], &self->scores[row * count + c], index,
                    &done->shot);
    self->is_exact[row] = done->has_truth;
    if (done->has_truth && plan->visit)
        self->exact[row] = done->truth.exact;
}

static void score_block(worker *self, uint64_t offset) {
    const sweep *plan = self->sweep;
    size_t count = MIN(self->capacity, plan->count - offset);
    self->first = plan->first + offset;
    if (plan->draw)
        plan->draw(plan->context, self->first, count, self->drawn);
    else if (!plan->listed)
        sampler_draw(&plan->trial->sampler, self->first, count, self->drawn);
    answer_block(self, plan->listed ? plan->listed + offset : self->drawn, count);

    guint next_variant = 0;
    judge each = {.worker = self};
    for (size_t i = 0; i < self->batch->worlds->len; i++) {
        const call *run = batch_call(self->batch, i);
        screen of_world;
        bool screens = plan->matters && screen_open(&of_world, self->reference, self->batch, run);
        each.screen = screens ? &of_world : nullptr;
        for (each.row = run->first; each.row < run->first + run->count; each.row++) {
            each.has_truth = false;
            score_point(&each, run, &next_variant);
            record_point(&each);
        }
    }
    progress_advance(count);
}

static void visit_block(const worker *self) {
    const sweep *plan = self->sweep;
    answer answers[MAX_SOLVERS];
    for (size_t i = 0; i < self->batch->count; i++) {
        if (!self->is_exact[i])
            continue;
        for (size_t c = 0; c < self->solvers->count; c++)
            answers[c] = self->answers[c * self->capacity + i];
        point shot = batch_shot(self->batch, i);
        scored_point scored = {plan->trial,
                               self->first + i,
                               &self->batch->given[i],
                               &shot,
                               &self->exact[i],
                               answers,
                               &self->scores[i * self->solvers->count]};
        plan->visit(plan->context, &scored);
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

/* Blocks decide the lengths of calls, so only a program's, which has none, go by the threads. */
static size_t block_size(const sweep *self) {
    const solver_list *solvers = &self->trial->solvers;
    size_t usual = solver_list_batch_size(solvers);
    if (usual <= SWEEP_LISTED_BLOCK)
        return self->listed || self->matters ? SWEEP_LISTED_BLOCK : usual;
    size_t even_share = self->count / (uint64_t)omp_get_max_threads() + 1;
    return MIN(usual, (even_share / SWEEP_LISTED_BLOCK + 1) * SWEEP_LISTED_BLOCK);
}

void sweep_run(const sweep *self, summary *summaries) {
    if (self->count == 0)
        return;
    size_t capacity = MIN(block_size(self), self->count);
#pragma omp parallel if (self->count > capacity)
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
    summary *summaries = summaries_new(asked->solvers.count);
    sweep_run(&(sweep){.trial = asked, .count = asked->points}, summaries);
    return summaries;
}
