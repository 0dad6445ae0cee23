#include "bench/commands/sweep/per_point.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/sweep/run.h"
#include "bench/io/words.h"
#include "bench/requests/vocabulary.h"

constexpr int MOST_COLUMNS = 24 + INPUT_COUNT + 2 * DRAG_PROBLEM_COUNT * MAX_RESULTS;

/* One problem's input is another's result, so cells are placed by their column's index. */
typedef struct point_table {
    const sweep_request *asked;
    FILE *out;
    table *table;
    GPtrArray *tasks;       /* while the columns are laid out */
    int input[INPUT_COUNT]; /* -1 if it has no column */
    int result[DRAG_PROBLEM_COUNT][MAX_RESULTS], exact[DRAG_PROBLEM_COUNT][MAX_RESULTS];
    int status, figures, rule;
    const char *speed_unit;
} point_table;

static int place_of(point_table *self, column wanted) {
    if (table_find(self->table, wanted.name) < 0)
        table_add_column(self->table, column_under(wanted, self->tasks));
    return table_find(self->table, wanted.name);
}

static void add_input_columns(point_table *self, const GArray *trials, input_set from_file) {
    input_set shown = 0;
    for (guint i = 0; i < trials->len; i++) {
        const trial *each = &g_array_index(trials, trial, i);
        input_set given =
            from_file | problem_usual_inputs(each->task.problem) | each->sampler.region.given;
        for (input_id id = 0; id < INPUT_COUNT; id++)
            if (given & input_and_twin(id))
                shown |= INPUT_BIT(id) & problem_inputs(each->task.problem);
    }
    shown &= ~INPUT_BIT(INPUT_MASS); /* it has gone into drag */
    for (input_id id = 0; id < INPUT_COUNT; id++)
        self->input[id] = shown & INPUT_BIT(id) ? place_of(self, input_column(id)) : -1;
}

static void add_result_columns(point_table *self, const problem *posed) {
    for (size_t i = 0; i < posed->result_count; i++) {
        column heading = {
            .name = posed->result[i].name, .unit = posed->result[i].unit, .digits = DIGITS_ALL};
        self->result[posed->id][i] = place_of(self, heading);
        heading.name = interned("exact_%s", heading.name);
        self->exact[posed->id][i] = place_of(self, heading);
    }
}

static void begin_table(void *context, const GArray *trials, input_set from_file) {
    point_table *self = context;
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (guint i = 0; i < trials->len; i++)
        g_ptr_array_add(tasks, &g_array_index(trials, trial, i).task);
    self->tasks = tasks;
    table_add_named_columns(self->table, "solver", "problem", "model", "precision", "point");
    if (self->asked->trials.study)
        table_add_named_columns(self->table, "region");
    add_input_columns(self, trials, from_file);
    self->status = place_of(self, (column){.name = "status"});
    table_add_named_columns(self->table, "exact_status", "failed");
    for (guint i = 0; i < trials->len; i++)
        add_result_columns(self, g_array_index(trials, trial, i).task.problem);
    self->figures = (int)table_column_count(self->table);
    for (metric which = 0; which < METRIC_COUNT; which++)
        place_of(self, metric_column("", which));
    self->rule = (int)table_column_count(self->table);
    for (int setting = COLUMN_LANDING; setting < COLUMN_ASSUMED; setting++)
        table_add_column(self->table, (column){.name = column_name(setting), .data_only = true});
    table_stream(self->table, self->asked->format, self->out);
}

static void fill_shared(const point_table *self, const scored_point *scored, cell *row) {
    const task *asked = &scored->trial->task;
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        double value = scored->shot->input[id];
        if (self->input[id] >= 0)
            row[self->input[id]] = isnan(value) && inputs[id].is_degrees
                                       ? cell_in(DRAG_F64, scored->given->input[id])
                                       : cell_in(asked->precision, value);
    }
    answer exact = answer_of_reference(scored->exact);
    row[self->status + 1] = cell_text(drag_status_name(answer_status(asked->problem, &exact)));
    for (size_t i = 0; i < asked->problem->result_count; i++)
        row[self->exact[asked->problem->id][i]] =
            result_cell(&asked->problem->result[i], asked->precision, exact.result[i]);
}

/* So that the rows, fed back, are the same shots. An empty cell is the model's own setting. */
static void fill_rule(const drag_settings *rule, cell *next) {
    *next++ = cell_text(drag_landing_name(rule->landing));
    *next++ = rule->damping ? cell_text(drag_damping_name(rule->damping)) : cell_empty();
    *next++ = rule->move ? cell_text(drag_move_name(rule->move)) : cell_empty();
    *next++ = rule->substeps ? cell_integer(rule->substeps) : cell_empty();
    *next++ = cell_text(rule->no_sleep ? "yes" : "no");
    *next++ = rule->model == DRAG_CUSTOM ? cell_f64(rule->damping_share) : cell_empty();
    *next = rule->model == DRAG_CUSTOM ? cell_f64(rule->gravity_share) : cell_empty();
}

static void fill_own(const point_table *self, const task *asked, const answer *given,
                     const score *scored, cell *row) {
    row[self->status] = cell_text(drag_status_name(answer_status(asked->problem, given)));
    row[self->status + 2] = cell_integer(scored->verdict == VERDICT_FAILED);
    for (size_t i = 0; i < asked->problem->result_count; i++)
        row[self->result[asked->problem->id][i]] =
            result_cell(&asked->problem->result[i], asked->precision, given->result[i]);
    for (int which = 0; which < METRIC_COUNT; which++)
        row[self->figures + which] = cell_in(DRAG_F64, scored->figure[which]);
}

static void add_rows(void *context, const scored_point *scored) {
    point_table *self = context;
    const trial *from = scored->trial;
    if (self->asked->input &&
        is_for_people(self->asked->format)) /* later rows may change the model */
        keep_units(&self->speed_unit, &from->task.rule, self->asked->format);
    cell row[MOST_COLUMNS] = {cell_empty(),
                              cell_text(from->task.problem->name),
                              cell_text(drag_model_name(from->task.rule.model)),
                              cell_text(precision_names[from->task.precision]),
                              cell_integer(scored->index),
                              cell_text(from->sampler.region.name)};
    fill_shared(self, scored, row);
    fill_rule(&from->task.rule, row + self->rule);
    for (size_t c = 0; c < from->solvers.count; c++) {
        row[0] = cell_text(from->solvers.at[c].label);
        fill_own(self, &from->task, &scored->answers[c], &scored->scores[c], row);
        table_add_cells(self->table, row, table_column_count(self->table));
    }
}

void per_point_write(const sweep_request *asked, FILE *out) {
    g_autoptr(table) rows = table_new();
    point_table self = {.asked = asked, .out = out, .table = rows};
    g_array_unref(findings_of_sweep(asked, &(sweep_watcher){begin_table, add_rows, &self}));
    table_finish(rows);
}
