/* Shots made ready for solvers: rounded, laid out as columns and with their worlds prepared. */
#ifndef BENCH_SAMPLING_BATCH_H
#define BENCH_SAMPLING_BATCH_H

#include "bench/problems/task.h"

/* The rows that one call of a solver gets. */
typedef struct call {
    size_t world, first, count;
} call;

typedef struct batch {
    task task;
    const point *given; /* the caller's, from batch_load */
    size_t capacity;    /* in rows */
    size_t count, rows; /* the shots; and with them any echoes, which are rows that repeat a shot */
    GArray *worlds;     /* of drag_world: one for each run of shots that share it */
    GArray *calls;      /* first one for each run, then those of the echoes, in order of rows */
    size_t light_calls; /* so many suffice for a built-in loop over single shots */
    size_t answered;    /* the rows that the last solver was given */
    uint64_t last_world[WORLD_INPUTS]; /* the bits of its inputs, as NaN equals no number */

    /* Columns of floats or doubles. The outputs are room for one solver at a time. */
    uint32_t present; /* a bit for each of the problem's inputs that has a column */
    size_t width;
    drag_shots columns;
    void *memory;
    size_t size;
} batch;

batch *batch_new(size_t capacity);
void batch_free(batch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(batch, batch_free)

/* Replaces its contents. `given` must last as long as they do. */
void batch_load(batch *self, const task *asked, const point *given, size_t count);

/* The same in parts, for more shots than fit as points. They may give only the inputs `used`. */
void batch_open(batch *self, const task *asked, input_set used);
void batch_append(batch *self, const point *given, size_t count);

/* What each shot takes in memory, its world aside. */
size_t batch_row_size(const batch *self);

/* As task_shot makes it, after batch_load. */
point batch_shot(const batch *self, size_t index);

static inline const call *batch_call(const batch *self, size_t index) {
    return &g_array_index(self->calls, call, index);
}

static inline const drag_world *batch_world(const batch *self, const call *made) {
    return &g_array_index(self->worlds, drag_world, made->world);
}

static inline double batch_number(const batch *self, const void *column, size_t row) {
    return self->width == sizeof(float) ? (double)((const float *)column)[row]
                                        : ((const double *)column)[row];
}

/* Points `part`, which starts as zeros, at `count` rows from `first`. */
static inline void batch_slice(const batch *self, size_t first, size_t count, drag_shots *part) {
    const drag_shots *whole = &self->columns;
    size_t offset = first * self->width;
    part->count = count;
    for (uint32_t left = self->present; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        part->input[i] = (const char *)whole->input[i] + offset;
    }
    for (size_t i = 0; whole->result[i]; i++)
        part->result[i] = (char *)whole->result[i] + offset;
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        part->status[arc] = whole->status[arc] + first;
    part->rounds = whole->rounds + first;
}

/* Before a solver gets `rows`, so that what it leaves unwritten is a failure. */
void batch_reset(batch *self, size_t rows);

/* Whether that row, which may be the one after the last, is as batch_reset left it. */
bool batch_is_blank(const batch *self, size_t row);

answer batch_answer(const batch *self, size_t row);
bool batch_same_answer(const batch *self, size_t row, size_t other);

/* False for an arc whose input the row leaves out. */
bool batch_asks(const batch *self, size_t row, size_t arc);

#endif
