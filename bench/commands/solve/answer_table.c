#include "bench/commands/solve/answer_table.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/solve/stated_world.h"
#include "bench/io/words.h"
#include "bench/problems/bearings.h"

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
    size_t order[MAX_RESULTS];        /* of the results' columns */
    const char *speed_unit;
    task task;
    stated_world world;
    GPtrArray *assumptions; /* of interned sentences */
    unsigned met;           /* a bit for each status */
};

static void order_results(answer_table *self) {
    const problem *posed = self->asked->problem;
    bool is_reordered = posed->reading_order && is_for_people(self->asked->format);
    g_auto(GStrv) names = is_reordered ? g_strsplit(posed->reading_order, " ", -1) : nullptr;
    for (size_t i = 0; i < posed->result_count; i++)
        self->order[i] = names ? (size_t)problem_find_result(posed, names[i]) : i;
}

/* People are spared the columns of `position` that its inputs leave empty, or at 0. */
static bool says_nothing(const answer_table *self, const char *name) {
    const input_set moments = INPUT_BIT(INPUT_TIME) | self->task.problem->instead_of_time;
    const input_set along_z = INPUT_BIT(INPUT_Z0) | INPUT_BIT(INPUT_VZ0) | INPUT_BIT(INPUT_WIND_Z) |
                              INPUT_BIT(INPUT_DOWN_Z);
    input_set given = self->varied | self->asked->setup.region.given;
    return self->task.problem->id == DRAG_POSITION &&
           ((!(given & moments) && lists_word("time x y z vx vy vz", name)) ||
            (!(given & along_z) && g_str_has_suffix(name, "z")));
}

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
    order_results(self);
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
    for (size_t i = posed->result_count; i < shown_result_count(posed); i++)
        table_add_column(self->table, (column){shown_result(posed, i)->name, .unit = "deg",
                                               .digits = DIGITS_ALL});
    for (size_t i = 0; i < posed->result_count; i++) {
        const result *each = &posed->result[self->order[i]];
        table_add_column(self->table, (column){.name = each->name,
                                               .unit = unit_under(&self->task.rule,
                                                                  each->unit ? each->unit : ""),
                                               .digits = DIGITS_ALL,
                                               .data_only = says_nothing(self, each->name)});
    }
    table_add_named_columns(self->table, "rounds");
    for (input_set left = self->stated; left; left &= left - 1)
        add_named_column(self, __builtin_ctzll(left));
    table_stream(self->table, self->asked->format, self->out);
}

void answer_table_set_task(answer_table *self, const task *posed, input_set assumed) {
    keep_units(&self->speed_unit, &posed->rule, self->asked->format);
    self->task = *posed;
    self->world = (stated_world){
        .task = *posed, .columns = stated_columns(posed->problem), .inherited = assumed};
    if (table_column_count(self->table) == 0)
        add_columns(self);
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
    for (size_t i = posed->result_count; i < shown_result_count(posed); i++)
        table_add(self->table, result_cell(shown_result(posed, i), self->task.precision,
                                           shown_value(&self->task, given, found, i)));
    for (size_t place = 0; place < posed->result_count; place++) {
        size_t i = self->order[place];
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
    if (stated_world_update(&self->world, given) && is_for_people(self->asked->format))
        note_assumptions(self);
    cell row[COLUMN_COUNT + DRAG_MAX_ARCS + 2], *next = row;
    *next++ = cell_text(by->label);
    *next++ = self->world.cells[COLUMN_MODEL];
    *next++ = self->world.cells[COLUMN_PRECISION];
    for (input_set left = self->echoed; left; left &= left - 1) {
        int id = __builtin_ctzll(left);
        bool is_sought = self->asked->find && id == (int)self->asked->sought.input;
        *next++ = isnan(given->input[id]) && !is_sought ? self->world.cells[id]
                                                        : cell_in(DRAG_F64, given->input[id]);
    }
    drag_status status = answer_status(posed, found);
    self->met |= status < DRAG_STATUS_COUNT ? 1U << status : 0;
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

static void explain_statuses(const answer_table *self) {
    const drag_settings *rule = &self->task.rule;
    if (self->met & 1U << DRAG_INVALID)
        warnx("`invalid` means that the problem has no meaning there, as with %s",
              self->task.problem->id == DRAG_VELOCITY
                  ? "a time or an apex of 0"
                  : "a gravity or a distance of 0; `intercept` takes both");
    if (!is_for_people(self->asked->format))
        return;
    if (self->met & 1U << DRAG_OVERDAMPED)
        warnx("`overdamped` means that one step's damping stops the body; under the law %s, %s",
              drag_damping_name(drag_rule_of(rule).damping),
              drag_for_rate(rule, 0) == 1 ? "drag is the share that it keeps, and 1 is no drag"
                                          : "its drag is too high for its step");
    if (self->met & 1U << DRAG_SPEED_CAPPED)
        warnx("`speed-capped` means that the engine would limit the speed; if your game raises its "
              "cap, give --max-speed");
    if (self->met & 1U << DRAG_ASLEEP)
        warnx("`asleep` means that the engine stops so slow a body on its way; if yours may not "
              "sleep, give --no-sleep");
}

/* A step typed in seconds is still a valid one in ticks, so it cannot be refused. */
static void question_short_tick(const answer_table *self) {
    const drag_preset *preset = drag_model_preset(self->task.rule.model);
    const region *options = &self->asked->setup.region;
    if (g_str_equal(preset->time_unit, "tick") && options->given & INPUT_BIT(INPUT_DT) &&
        options->span[INPUT_DT].low < 0.1)
        warnx("%s counts time in ticks, so --dt is a share of one tick here; leave it out for the "
              "game's usual step",
              preset->name);
}

void answer_table_close(answer_table *self) {
    if (table_column_count(self->table) == 0)
        add_columns(self);
    table_finish(self->table);
    for (guint i = 0; i < self->assumptions->len; i++)
        fprintf(self->out, "%s%s\n", self->asked->format == FORMAT_LATEX ? "% " : "\n",
                (const char *)self->assumptions->pdata[i]);
    fflush(self->out);
    explain_statuses(self);
    question_short_tick(self);
    g_ptr_array_unref(self->assumptions);
    table_free(self->table);
    g_free(self);
}
