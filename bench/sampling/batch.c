#include "bench/sampling/batch.h"

#include <math.h>
#include <string.h>

enum { CACHE_LINE = 64, NAN_BYTE = 0xFF /* repeated, it is a NaN of either width */ };

static void *column_new(size_t capacity, size_t width) {
    return g_aligned_alloc(capacity, width, CACHE_LINE);
}

batch *batch_new(size_t capacity) {
    batch *self = g_new0(batch, 1);
    self->shots = g_new(point, capacity);
    self->runs = g_new(world_run, capacity);
    for (size_t i = 0; i < DRAG_INPUTS; i++)
        self->input[i] = column_new(capacity, sizeof(double));
    for (size_t i = 0; i < DRAG_MAX_RESULTS; i++)
        self->result[i] = column_new(capacity, sizeof(double));
    for (size_t i = 0; i < DRAG_MAX_ARCS; i++)
        self->status[i] = column_new(capacity, sizeof(uint8_t));
    self->rounds = column_new(capacity, sizeof(int32_t));
    return self;
}

void batch_free(batch *self) {
    g_free(self->shots);
    g_free(self->runs);
    for (size_t i = 0; i < DRAG_INPUTS; i++)
        g_aligned_free(self->input[i]);
    for (size_t i = 0; i < DRAG_MAX_RESULTS; i++)
        g_aligned_free(self->result[i]);
    for (size_t i = 0; i < DRAG_MAX_ARCS; i++)
        g_aligned_free(self->status[i]);
    g_aligned_free(self->rounds);
    g_free(self);
}

static void *column_at(const batch *self, void *column, size_t index) {
    size_t width = self->task.precision == DRAG_F32 ? sizeof(float) : sizeof(double);
    return (char *)column + index * width;
}

static double column_get(const batch *self, const void *column, size_t index) {
    return self->task.precision == DRAG_F32 ? (double)((const float *)column)[index]
                                            : ((const double *)column)[index];
}

static bool same_world(const point *a, const point *b) {
    return memcmp((const void *)a, (const void *)b, WORLD_INPUTS * sizeof(double)) == 0;
}

/* Takes the shots from `first` that share its world, and returns how many. */
static size_t add_run(batch *self, const point *given, size_t first) {
    world_run *run = &self->runs[self->run_count++];
    point shot = task_shot(&self->task, &given[first]);
    drag_settings settings = task_settings(&self->task, &shot);
    drag_prepare(&run->world, &settings);
    size_t end = first;
    do
        self->shots[end++] = shot;
    while (end < self->count && same_world(&given[end], &given[first]));
    run->first = first;
    run->count = end - first;
    task_reaim(&self->task, given + first + 1, run->count - 1, self->shots + first + 1);
    return run->count;
}

static void fill_column(const batch *self, void *column, input_id id) {
    const point *shots = self->shots;
    if (self->task.precision == DRAG_F32)
        for (size_t i = 0; i < self->count; i++)
            ((float *)column)[i] = (float)shots[i].input[id];
    else
        for (size_t i = 0; i < self->count; i++)
            ((double *)column)[i] = shots[i].input[id];
}

void batch_load(batch *self, const task *asked, const point *given, size_t count) {
    self->task = *asked;
    self->count = count;
    self->run_count = 0;
    for (size_t first = 0; first < count;)
        first += add_run(self, given, first);
    for (size_t j = 0; j < DRAG_INPUTS; j++)
        fill_column(self, self->input[j], asked->problem->input[j]);
}

drag_shots batch_columns(const batch *self, const world_run *run) {
    drag_shots columns = {.count = run->count, .rounds = self->rounds + run->first};
    for (size_t i = 0; i < DRAG_INPUTS; i++)
        columns.input[i] = column_at(self, self->input[i], run->first);
    for (size_t i = 0; i < DRAG_MAX_RESULTS; i++)
        columns.result[i] = column_at(self, self->result[i], run->first);
    for (size_t i = 0; i < DRAG_MAX_ARCS; i++)
        columns.status[i] = self->status[i] + run->first;
    return columns;
}

/* So that what a solver leaves unwritten is a failure, not the previous solver's answer. */
static void reset_outputs(batch *self) {
    const problem *asked = self->task.problem;
    for (size_t j = 0; j < asked->result_count; j++)
        memset(self->result[j], NAN_BYTE, self->count * sizeof(double));
    for (size_t arc = 0; arc < asked->arc_count; arc++)
        memset(self->status[arc], DRAG_FAILED, self->count);
    memset(self->rounds, 0, self->count * sizeof *self->rounds);
}

static void collect_answer(const batch *self, size_t index, answer *out) {
    const problem *asked = self->task.problem;
    for (size_t j = 0; j < asked->result_count; j++)
        out->result[j] = column_get(self, self->result[j], index);
    for (size_t arc = 0; arc < asked->arc_count; arc++) {
        uint8_t status = self->status[arc][index];
        out->status[arc] = status < DRAG_STATUS_COUNT ? status : DRAG_FAILED;
    }
    out->rounds = MAX(self->rounds[index], 0);
}

void batch_solve(batch *self, drag_solve *solve, double tolerance, answer *answers) {
    reset_outputs(self);
    for (const world_run *run = self->runs; run < self->runs + self->run_count; run++) {
        drag_shots columns = batch_columns(self, run);
        solve(&run->world, tolerance, &columns);
    }
    for (size_t i = 0; i < self->count; i++)
        collect_answer(self, i, &answers[i]);
}
