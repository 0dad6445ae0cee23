#include "bench/commands/solve/answers.h"

#include <omp.h>

#include "bench/commands/cells.h"
#include "bench/io/words.h"
#include "bench/requests/shot_file.h"

/* Enough that rounding them again gives the nearest double. */
constexpr int DIGITS_BEYOND_DOUBT = 40;

constexpr int LEAST_BLOCK = 1024;
constexpr int BLOCKS_PER_THREAD = 2;

typedef struct answer_table {
    table *table;
    const solver_list *solver_list;
    size_t capacity; /* of a block */
    input_set echoed;
    int digits;
    reference *reference; /* made when a block first needs it */
    bool met_invalid, met_undecided;
} answer_table;

/* Rows on their way from the file to the table. Answers lie by solver. */
typedef struct block {
    task task;
    size_t count;
    point *given;
    batch *shots;
    answer *found;
} block;

static void add_columns(const answer_table *self, const problem *posed, input_set varied) {
    const column labels[] = {{.name = "solver"}, {.name = "model"}, {.name = "precision"}};
    table_add_columns(self->table, labels, G_N_ELEMENTS(labels));
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        column heading = input_column(id);
        heading.digits = DIGITS_ALL;
        heading.data_only = !(varied & INPUT_BIT(id));
        if (self->echoed & INPUT_BIT(id))
            table_add_column(self->table, heading);
    }
    table_add_column(self->table, (column){.name = "status"});
    for (size_t arc = 0; posed->arc_count > 1 && arc < posed->arc_count; arc++)
        table_add_column(self->table, (column){.name = posed->arc_status[arc]});
    for (const result *each = posed->result; each < posed->result + posed->result_count; each++)
        table_add_column(self->table,
                         (column){.name = each->name, .unit = each->unit, .digits = DIGITS_ALL});
    table_add_column(self->table, (column){.name = "rounds"});
}

/* Beyond its rounded answer, the reference gives more digits, and degrees rounded only once. */
static void add_exact_result(answer_table *self, const task *posed, const point *shot, size_t index,
                             cell rounded) {
    if (!self->reference)
        self->reference = reference_new();
    g_autofree char *digits = task_exact_digits(posed, self->reference, shot, index,
                                                self->digits ? self->digits : DIGITS_BEYOND_DOUBT);
    cell exact = digits ? cell_digits(digits) : rounded;
    table_add(self->table, self->digits ? exact : cell_in(posed->precision, cell_number(exact)));
}

static void add_row(answer_table *self, const task *posed, const solver *by, const point *given,
                    const point *shot, const answer *found) {
    const problem *asked = posed->problem;
    cell row[4 + INPUT_COUNT + DRAG_MAX_ARCS], *next = row;
    *next++ = cell_text(by->label);
    *next++ = cell_text(drag_model_name(posed->rule.model));
    *next++ = cell_text(precision_names[posed->precision]);
    for (input_id id = 0; self->echoed >> id; id++)
        if (self->echoed & INPUT_BIT(id))
            *next++ = cell_in(DRAG_F64, given->input[id]);
    drag_status status = answer_status(asked, found);
    self->met_invalid |= status == DRAG_INVALID;
    self->met_undecided |= status == DRAG_FAILED && solver_is_reference(by);
    *next++ = cell_text(drag_status_name(status));
    for (size_t arc = 0; asked->arc_count > 1 && arc < asked->arc_count; arc++)
        *next++ = found->status[arc] == REFERENCE_NOT_ASKED
                      ? cell_empty()
                      : cell_text(drag_status_name(found->status[arc]));
    table_add_cells(self->table, row, (size_t)(next - row));

    for (size_t i = 0; i < asked->result_count; i++) {
        const result *shown = &asked->result[i];
        cell rounded = result_cell(shown, posed->precision, found->result[i]);
        if (found->status[shown->arc] != DRAG_OK)
            table_add(self->table, cell_empty());
        else if (solver_is_reference(by) && (self->digits || shown->is_angle))
            add_exact_result(self, posed, shot, i, rounded);
        else
            table_add(self->table, rounded);
    }
    table_add(self->table, cell_integer(found->rounds));
}

/* An input that shares its name with a result gives way to it. */
static input_set inputs_to_echo(const problem *posed, input_set supplied) {
    input_set echoed = supplied & problem_inputs(posed);
    for (size_t i = 0; i < posed->result_count; i++)
        echoed &= ~INPUT_BIT(input_find(posed->result[i].name));
    return echoed;
}

static void solve_block(const answer_table *self, block *rows) {
    batch_load(rows->shots, &rows->task, rows->given, rows->count);
    for (size_t c = 0; c < self->solver_list->count; c++) {
        const solver *each = &self->solver_list->at[c];
        each->call(each, rows->shots, &rows->found[c * self->capacity]);
    }
}

static void write_block(answer_table *self, const block *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        point shot = batch_shot(rows->shots, i);
        for (size_t c = 0; c < self->solver_list->count; c++)
            add_row(self, &rows->task, &self->solver_list->at[c], &rows->given[i], &shot,
                    &rows->found[c * self->capacity + i]);
    }
    g_clear_pointer(&self->reference, reference_free);
}

/* One thread reads, any solves, and blocks are written in order. A block is reused once written. */
static void stream_blocks(answer_table *self, shot_file *file, block *ring, size_t ring_size) {
    for (size_t turn = 0;; turn++) {
        block *rows = &ring[turn % ring_size];
#pragma omp task if (false) depend(inout : rows[0])
        rows->count = shot_file_read(file, rows->given, self->capacity, &rows->task.rule.model);
        if (rows->count == 0)
            return;
        task_require_landing(&rows->task, COMMAND_LINE);
#pragma omp task depend(inout : rows[0])
        solve_block(self, rows);
#pragma omp task depend(inout : rows[0], self[0])
        write_block(self, rows);
    }
}

static void add_rows(answer_table *self, shot_file *file, const task *posed, int threads) {
    size_t ring_size = BLOCKS_PER_THREAD * (size_t)threads;
    g_autofree block *ring = g_new(block, ring_size);
    for (size_t i = 0; i < ring_size; i++)
        ring[i] = (block){*posed, 0, g_new(point, self->capacity), batch_new(self->capacity),
                          g_new(answer, self->capacity * self->solver_list->count)};
#pragma omp parallel num_threads(threads)
#pragma omp single
    stream_blocks(self, file, ring, ring_size);
    for (size_t i = 0; i < ring_size; i++) {
        g_free(ring[i].given);
        batch_free(ring[i].shots);
        g_free(ring[i].found);
    }
}

void answers_write(const solve_request *asked, const task *posed, const solver_list *chosen,
                   FILE *out) {
    g_autoptr(shot_file) file =
        shot_file_open(&asked->setup, asked->input, problem_inputs(posed->problem));
    shot_file_want(file, posed->problem);
    g_autoptr(table) rows = table_new();
    answer_table self = {.table = rows,
                         .solver_list = chosen,
                         .capacity = MAX(solver_list_batch_size(chosen), LEAST_BLOCK),
                         .echoed = inputs_to_echo(posed->problem, shot_file_columns(file) |
                                                                      asked->setup.region.given),
                         .digits = (int)asked->digits};
    add_columns(&self, posed->problem, shot_file_columns(file));
    table_stream(rows, asked->format, out);
    add_rows(&self, file, posed, asked->input ? omp_get_max_threads() : 1);
    table_finish(rows);
    fflush(out);
    if (self.met_invalid)
        warnx("`invalid` means that the problem has no meaning there, as with a gravity or a "
              "distance of 0; `intercept` takes both");
    if (self.met_undecided)
        warnx("the reference fails where it cannot settle an exact tie; move an input slightly");
}
