#include "bench/commands/solve/stated_world.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/io/words.h"
#include "reports/number.h"

constexpr int DIGITS_IN_WORDS = 6;

constexpr input_set STATED_INPUTS = INPUT_BIT(INPUT_HEIGHT + 1) - 1;

input_set stated_columns(const problem *posed) {
    return (STATED_INPUTS & problem_inputs(posed)) |
           (INPUT_BIT(COLUMN_COUNT) - INPUT_BIT(COLUMN_LANDING));
}

static const char *names_of(input_set columns) {
    g_autoptr(GString) names = g_string_new(nullptr);
    for (; columns; columns &= columns - 1)
        g_string_append_printf(names, names->len ? " %s" : "%s",
                               column_name(__builtin_ctzll(columns)));
    return g_intern_string(names->str);
}

static void state_settings(stated_world *self) {
    const drag_settings *set = &self->task.rule;
    drag_rule rule = drag_rule_of(set);
    cell *cells = self->cells;
    cells[COLUMN_MODEL] = cell_text(drag_model_name(set->model));
    cells[COLUMN_PRECISION] = cell_text(precision_names[self->task.precision]);
    cells[COLUMN_LANDING] = cell_text(drag_landing_name(set->landing));
    cells[COLUMN_NO_SLEEP] = cell_text(set->no_sleep ? "yes" : "no");
    input_set assumed = self->open | self->inherited;
    if (rule.order != DRAG_ORDER_CONTINUOUS) {
        cells[COLUMN_DAMPING] = cell_text(drag_damping_name(rule.damping));
        cells[COLUMN_MOVE] = cell_text(drag_move_name(rule.move));
        cells[COLUMN_SUBSTEPS] = cell_integer(rule.substeps);
        assumed |= (set->damping ? 0 : INPUT_BIT(COLUMN_DAMPING)) |
                   (set->move ? 0 : INPUT_BIT(COLUMN_MOVE)) |
                   (set->substeps ? 0 : INPUT_BIT(COLUMN_SUBSTEPS));
    }
    if (rule.order == DRAG_ORDER_CUSTOM) {
        cells[COLUMN_DAMPING_SHARE] = cell_f64(rule.damping_share);
        cells[COLUMN_GRAVITY_SHARE] = cell_f64(rule.gravity_share);
    }
    cells[COLUMN_ASSUMED] = cell_text(names_of(assumed));
}

static void state_defaults(stated_world *self, const point *given) {
    point shot = task_unrounded_shot(&self->task, given);
    double cap = task_world(&self->task, &shot).settings.max_speed;
    shot.input[INPUT_MAX_SPEED] = cap > 0 ? cap : (double)NAN;
    for (input_id id = 0; STATED_INPUTS >> id; id++)
        self->cells[id] =
            self->open & INPUT_BIT(id) ? cell_in(DRAG_F64, shot.input[id]) : cell_empty();
}

bool stated_world_update(stated_world *self, const point *given) {
    input_set open = 0;
    for (input_id id = 0; STATED_INPUTS >> id; id++)
        open |= isnan(given->input[id]) ? INPUT_BIT(id) : 0;
    open &= self->columns;
    /* An engine's cap may follow its step. */
    double dt = (open & INPUT_BIT(INPUT_MAX_SPEED)) && !(open & INPUT_BIT(INPUT_DT))
                    ? given->input[INPUT_DT]
                    : 0;
    bool is_first = self->cells[COLUMN_MODEL].kind == CELL_EMPTY,
         has_other_gaps = open != self->open;
    if (!is_first && !has_other_gaps && dt == self->dt)
        return false;
    self->open = open;
    self->dt = dt;
    state_defaults(self, given);
    if (is_first || has_other_gaps)
        state_settings(self);
    return true;
}

static void append_cell(GString *text, int named, cell value, const drag_settings *rule) {
    const char *unit = named < INPUT_COUNT && isfinite(cell_number(value))
                           ? unit_under(rule, inputs[named].unit)
                           : "";
    number_text number = number_rounded(cell_number(value), DIGITS_IN_WORDS);
    g_string_append_printf(text, "%s%s %s%s%s", text->len ? ", " : "", column_name(named),
                           value.kind == CELL_TEXT ? value.text : number.text, *unit ? " " : "",
                           unit);
}

const char *stated_world_sentence(const stated_world *self, input_set shown) {
    drag_model model = self->task.rule.model;
    shown &= self->columns & ~INPUT_BIT(COLUMN_ASSUMED);
    if (~shown & INPUT_BIT(INPUT_DT) && isfinite(drag_rule_of(&self->task.rule).max_move))
        shown &= ~INPUT_BIT(INPUT_MAX_SPEED); /* it differs from row to row */
    shown &= model == DRAG_CONTINUOUS ? ~(INPUT_BIT(INPUT_DT) | INPUT_BIT(COLUMN_NO_SLEEP))
                                      : ~INPUT_BIT(INPUT_MASS);
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int named = 0; named < COLUMN_COUNT; named++)
        if (shown & INPUT_BIT(named) && self->cells[named].kind != CELL_EMPTY)
            append_cell(text, named, self->cells[named], &self->task.rule);
    return text->len ? interned("Assumed for %s: %s.", drag_model_name(model), text->str) : "";
}
