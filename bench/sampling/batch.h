/* Shots made ready for solvers: rounded, laid out as columns and with their worlds prepared. */
#ifndef BENCH_SAMPLING_BATCH_H
#define BENCH_SAMPLING_BATCH_H

#include "bench/problems/task.h"

/* Consecutive shots in one world. */
typedef struct world_run {
    drag_world world;
    size_t first, count;
} world_run;

typedef struct batch {
    task task;
    size_t count, run_count;
    point *shots; /* from task_shot */
    world_run *runs;
    /* Columns of floats or doubles. The outputs are room for one solver at a time. */
    void *input[DRAG_INPUTS], *result[DRAG_MAX_RESULTS];
    uint8_t *status[DRAG_MAX_ARCS];
    int32_t *rounds;
} batch;

batch *batch_new(size_t capacity);
void batch_free(batch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(batch, batch_free)

/* Replaces its contents; `count` is at most the capacity. */
void batch_load(batch *self, const task *asked, const point *given, size_t count);

/* One run's part of the columns, as a drag_solve takes it. */
drag_shots batch_columns(const batch *self, const world_run *run);

/* Calls `solve` on each run, and gives an answer for each shot. */
void batch_solve(batch *self, drag_solve *solve, double tolerance, answer *answers);

#endif
