#include "bench/commands/solve/answer_table.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/solve/stated_world.h"

/* Enough that rounding them again gives the nearest double. */
constexpr int DIGITS_BEYOND_DOUBT = 40;

struct answer_table {
    const solve_request *asked;
    table *table;
    FILE *out;
    input_set varied;
    input_set echoed;                 /* inputs with a column before the results */
    input_set stated;                 /* the rest of the world, after them */
    input_id also_input[MAX_RESULTS]; /* the one of a result's name, or INPUT_COUNT */
    task task;
    stated_world world;
    GPtrArray *assumptions; /* of interned sentences */
    bool met_invalid;
};

answer_table *answer_table_new(const solve_request *asked, input_set varied, FILE *out) {
    const problem *posed = asked->problem;
    answer_table *self = g_new(answer_table, 1);
    *self = (answer_table){asked,
                           table_new(),
                           out,
                           varied,
                           .echoed = (varied | asked->setup.region.given) & problem_inputs(posed),
                           .task = setup_only_task(&asked->setup, posed),
                           .assumptions = g_ptr_array_new()};
    for (size_t i = 0; i < posed->result_count; i++) {
        input_id id = input_find(posed->result[i].name);
        self->also_input[i] = problem_inputs(posed) & INPUT_BIT(id) ? id : INPUT_COUNT;
        self->echoed &= ~INPUT_BIT(self->also_input[i]);
    }
    self->stated = stated_columns(posed) & ~self->echoed;
    return self;
}

static void add_named_column(const answer_table *self, int named) {
    const char *unit = named < INPUT_COUNT ? inputs[named].unit : "";
    table_add_column(self->table, (column){.name = column_name(named),
                                           .unit = unit_under(&self->task.rule, unit),
                                           .digits = DIGITS_ALL,
                                           .data_only = !(self->varied & INPUT_BIT(named))});
}

static void add_columns(const answer_table *self) {
    const problem *posed = self->task.problem;
    table_add_named_columns(self->table, "solver", "model", "precision");
    for (input_set left = self->echoed; left; left &= left - 1)
        add_named_column(self, __builtin_ctzll(left));
    table_add_named_columns(self->table, "status");
    for (size_t arc = 0; posed->arc_count > 1 && arc < posed->arc_count; arc++)
        table_add_named_columns(self->table, posed->arc_status[arc]);
    for (const result *each = posed->result; each < posed->result + posed->result_count; each++)
        table_add_column(self->table, (column){.name = each->name,
                                               .unit = unit_under(&self->task.rule,
                                                                  each->unit ? each->unit : ""),
                                               .digits = DIGITS_ALL});
    table_add_named_columns(self->table, "rounds");
    for (input_set left = self->stated; left; left &= left - 1)
        add_named_column(self, __builtin_ctzll(left));
    table_stream(self->table, self->asked->format, self->out);
}

static bool is_for_people(const answer_table *self) {
    return self->asked->format != FORMAT_CSV && self->asked->format != FORMAT_JSON;
}

void answer_table_set_task(answer_table *self, const task *posed, input_set assumed) {
    const char *unit = unit_under(&self->task.rule, "m/s");
    self->task = *posed;
    self->world = (stated_world){
        .task = *posed, .columns = stated_columns(posed->problem), .inherited = assumed};
    if (table_column_count(self->table) == 0)
        add_columns(self);
    else if (is_for_people(self) && !g_str_equal(unit, unit_under(&posed->rule, "m/s")))
        stop("%s has other units than the rows above it; use --format csv, or a file for each",
             drag_model_name(posed->rule.model));
}

/* Beyond its rounded answer, the reference gives more digits, and degrees rounded only once. */
static void add_exact_result(const answer_table *self, const point *given, size_t index,
                             cell rounded) {
    int wanted = (int)self->asked->digits;
    point shot = task_shot(&self->task, given);
    g_autoptr(reference) worker = reference_new();
    g_autofree char *digits =
        task_exact_digits(&self->task, worker, &shot, index, wanted ? wanted : DIGITS_BEYOND_DOUBT);
    cell exact = digits ? cell_digits(digits) : rounded;
    table_add(self->table, wanted ? exact : cell_in(self->task.precision, cell_number(exact)));
}

static void add_results(const answer_table *self, const solver *by, const point *given,
                        const answer *found) {
    const problem *posed = self->task.problem;
    for (size_t i = 0; i < posed->result_count; i++) {
        const result *shown = &posed->result[i];
        cell rounded = result_cell(shown, self->task.precision, found->result[i]);
        if (self->also_input[i] != INPUT_COUNT && !isnan(given->input[self->also_input[i]]))
            table_add(self->table, cell_f64(given->input[self->also_input[i]]));
        else if (found->status[shown->arc] != DRAG_OK || !task_wants(&self->task, i))
            table_add(self->table, cell_empty());
        else if (solver_is_reference(by) && (self->asked->digits || shown->is_angle))
            add_exact_result(self, given, i, rounded);
        else
            table_add(self->table, rounded);
    }
}

static void note_assumptions(const answer_table *self) {
    const char *sentence = stated_world_sentence(&self->world, ~self->varied);
    if (*sentence && !g_ptr_array_find(self->assumptions, sentence, nullptr))
        g_ptr_array_add(self->assumptions, (char *)sentence);
}

void answer_table_add(answer_table *self, const solver *by, const point *given,
                      const answer *found) {
    const problem *posed = self->task.problem;
    if (stated_world_update(&self->world, given) && is_for_people(self))
        note_assumptions(self);
    cell row[COLUMN_COUNT + DRAG_MAX_ARCS + 2], *next = row;
    *next++ = cell_text(by->label);
    *next++ = self->world.cells[COLUMN_MODEL];
    *next++ = self->world.cells[COLUMN_PRECISION];
    for (input_set left = self->echoed; left; left &= left - 1) {
        int id = __builtin_ctzll(left);
        *next++ = isnan(given->input[id]) ? self->world.cells[id] : cell_f64(given->input[id]);
    }
    drag_status status = answer_status(posed, found);
    self->met_invalid |= status == DRAG_INVALID;
    *next++ = cell_text(drag_status_name(status));
    for (size_t arc = 0; posed->arc_count > 1 && arc < posed->arc_count; arc++)
        *next++ = cell_text(drag_status_name(found->status[arc])); /* none if it is not asked */
    table_add_cells(self->table, row, (size_t)(next - row));
    add_results(self, by, given, found);

    next = row;
    *next++ = cell_integer(found->rounds);
    for (input_set left = self->stated; left; left &= left - 1)
        *next++ = self->world.cells[__builtin_ctzll(left)];
    table_add_cells(self->table, row, (size_t)(next - row));
}

void answer_table_close(answer_table *self) {
    if (table_column_count(self->table) == 0)
        add_columns(self);
    table_finish(self->table);
    for (guint i = 0; i < self->assumptions->len; i++)
        fprintf(self->out, "%s%s\n", self->asked->format == FORMAT_LATEX ? "% " : "\n",
                (const char *)self->assumptions->pdata[i]);
    fflush(self->out);
    if (self->met_invalid)
        warnx("`invalid` means that the problem has no meaning there, as with a gravity or a "
              "distance of 0; `intercept` takes both");
    g_ptr_array_unref(self->assumptions);
    table_free(self->table);
    g_free(self);
}
