#include "bench/commands/solve/answers.h"

#include <omp.h>

#include "bench/commands/solve/answer_table.h"
#include "bench/commands/solve/find.h"
#include "bench/requests/shot_file.h"
#include "bench/requests/vocabulary.h"

constexpr size_t LEAST_BLOCK = 1024;
constexpr size_t BLOCKS_PER_THREAD = 2;

typedef struct pipeline {
    const solve_request *asked;
    const solver_list *solvers;
    shot_file *file;
    answer_table *table;
    size_t capacity; /* of a block */
} pipeline;

/* Rows on their way from the file to the table. Answers lie by solver. */
typedef struct block {
    task task;
    input_set assumed;
    size_t count;
    point *given;
    batch *shots;
    answer *found;
} block;

static void read_block(const pipeline *self, block *rows) {
    rows->count = shot_file_read(self->file, rows->given, self->capacity, &rows->task);
    rows->assumed = shot_file_assumed(self->file);
    if (rows->count == 0)
        return;
    task_keep_results(&rows->task, self->asked->results.at, self->asked->results.count);
    const char *objection = task_objection(&rows->task);
    bool is_files = shot_file_columns(self->file) & INPUT_BIT(COLUMN_LANDING) &&
                    !is_given(self->asked->setup.from.landing);
    if (objection)
        stop_at(is_files ? shot_file_where(self->file) : COMMAND_LINE, "%s%s", objection,
                is_files ? ". An option overrides the file's column" : "");
    for (size_t i = 0; i < self->solvers->count; i++)
        if (!solver_serves(&self->solvers->at[i], &rows->task))
            stop("%s does not serve `%s` in %s; it serves %s", self->solvers->at[i].label,
                 rows->task.problem->name, precision_names[rows->task.precision],
                 solver_services(&self->solvers->at[i]));
}

static void solve_block(const pipeline *self, block *rows) {
    batch_load(rows->shots, &rows->task, rows->given, rows->count);
    for (size_t i = 0; i < self->solvers->count; i++) {
        const solver *each = &self->solvers->at[i];
        each->call(each, rows->shots, &rows->found[i * self->capacity]);
    }
}

static void write_block(const pipeline *self, const block *rows) {
    answer_table_set_task(self->table, &rows->task, rows->assumed);
    for (size_t row = 0; row < rows->count; row++)
        for (size_t i = 0; i < self->solvers->count; i++)
            if (self->asked->find)
                find_and_add(&self->asked->sought, &rows->task, &self->solvers->at[i],
                             &rows->given[row], self->table);
            else
                answer_table_add(self->table, &self->solvers->at[i], &rows->given[row],
                                 &rows->found[i * self->capacity + row]);
}

/* One thread reads, any solves, and blocks are written in order. A block is reused once written. */
static void stream_blocks(pipeline *self, block *ring, size_t ring_size) {
    for (size_t turn = 0;; turn++) {
        block *rows = &ring[turn % ring_size];
#pragma omp task if (false) depend(inout : rows[0])
        read_block(self, rows);
        if (rows->count == 0)
            return;
#pragma omp task depend(inout : rows[0])
        if (!self->asked->find)
            solve_block(self, rows);
#pragma omp task depend(inout : rows[0], self[0])
        write_block(self, rows);
    }
}

static void add_rows(pipeline *self, int threads) {
    size_t ring_size = BLOCKS_PER_THREAD * (size_t)threads;
    g_autofree block *ring = g_new(block, ring_size);
    for (size_t i = 0; i < ring_size; i++)
        ring[i] = (block){.given = g_new(point, self->capacity),
                          .shots = batch_new(self->capacity),
                          .found = g_new(answer, self->capacity * self->solvers->count)};
#pragma omp parallel num_threads(threads)
#pragma omp single
    stream_blocks(self, ring, ring_size);
    for (size_t i = 0; i < ring_size; i++) {
        g_free(ring[i].given);
        batch_free(ring[i].shots);
        g_free(ring[i].found);
    }
}

void answers_write(const solve_request *asked, const solver_list *chosen, FILE *out) {
    g_autoptr(shot_file) file =
        shot_file_open(&asked->setup, asked->input, problem_inputs(asked->problem));
    shot_file_want(file, asked->problem);
    input_set varied = shot_file_columns(file) & ~INPUT_BIT(COLUMN_ASSUMED);
    for (size_t i = 0; i < asked->series_count; i++) {
        shot_file_repeat(file, &asked->series[i]);
        varied |= INPUT_BIT(asked->series[i].input);
    }
    if (asked->find) { /* any value will do to see that the inputs fit together */
        shot_file_repeat(file, &(series){asked->sought.input, "1", 1});
        varied |= INPUT_BIT(asked->sought.input);
    }
    bool is_long = asked->input || asked->series_count > 0;
    pipeline self = {asked, chosen, file, answer_table_new(asked, varied, out),
                     is_long ? MAX(solver_list_batch_size(chosen), LEAST_BLOCK) : 1};
    add_rows(&self, is_long ? omp_get_max_threads() : 1);
    answer_table_close(self.table);
}
