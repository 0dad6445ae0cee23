#include "bench/requests/row_settings.h"

#include "bench/io/words.h"
#include "bench/requests/option.h"

static const option *option_for(const row_settings *self, int column) {
    return options_find(self->options, column_name(column), COMMAND_LINE);
}

void row_settings_init(row_settings *self, const setup_request *asked, const csv_reader *csv) {
    *self = (row_settings){
        .task = setup_first_task(asked, nullptr), .asked = asked, .csv = csv, .own = *asked};
    if (!csv)
        return;
    self->options = options_of(setup_options, &self->own);
    for (int column = COLUMN_MODEL; column < COLUMN_ASSUMED; column++)
        if (is_given(*option_mention(option_for(self, column))))
            self->given |= INPUT_BIT(column);
    for (size_t i = 0; csv_heading_at(csv, i); i++)
        if (csv_is_wanted_at(csv, i) &&
            heading_needs_units(csv_heading_at(csv, i), self->task.rule.model))
            self->united = csv_heading_at(csv, i);
}

void row_settings_clear(row_settings *self) {
    g_clear_pointer(&self->options, g_array_unref);
    for (int column = 0; column < COLUMN_COUNT; column++)
        g_free(self->cells[column]);
}

/* An earlier run's defaults yield to options, and belong to its model. A cap may follow the step.
 */
static input_set void_defaults(const row_settings *self) {
    const char *own_model = self->cells[COLUMN_MODEL];
    if (self->assumed && self->given & INPUT_BIT(COLUMN_MODEL) && own_model && *own_model &&
        model_read_name(own_model, csv_where(self->csv)) != setup_model(self->asked, 0))
        return self->assumed;
    input_set given = self->given | self->asked->region.given;
    if (given & (INPUT_BIT(INPUT_DT) | INPUT_BIT(COLUMN_SUBSTEPS)))
        given |= INPUT_BIT(INPUT_MAX_SPEED);
    return self->assumed & given;
}

static void read_setting(const row_settings *self, int column) {
    origin where = csv_where(self->csv);
    option_set(option_for(self, column), self->cells[column], where, where.line);
}

static void refuse_other_units(const row_settings *self) {
    const char *unit = unit_under(&self->task.rule, "m/s");
    if (self->united && !g_str_equal(unit, model_unit(setup_model(self->asked, 0), "m/s")))
        stop_at(csv_where(self->csv),
                "%s has its speeds in %s, so the unit of the column '%s' does not fit; convert it, "
                "and drop the unit",
                drag_model_name(self->task.rule.model), unit, self->united);
}

static void read_settings(row_settings *self) {
    self->assumed = 0;
    for (int column = 0; self->cells[COLUMN_ASSUMED] && column < COLUMN_ASSUMED; column++)
        if (lists_word(self->cells[COLUMN_ASSUMED], column_name(column)))
            self->assumed |= INPUT_BIT(column);
    self->dropped = void_defaults(self);
    self->own = *self->asked;
    for (int column = COLUMN_MODEL; column < COLUMN_ASSUMED; column++)
        if (self->cells[column] && *self->cells[column] &&
            !((self->given | self->dropped) & INPUT_BIT(column)))
            read_setting(self, column);
    if (self->own.models.count > self->asked->models.count ||
        self->own.precisions.count > self->asked->precisions.count)
        stop_at(csv_where(self->csv), "a row has one model and one precision; add a row for each");
    self->task = setup_first_task(&self->own, nullptr);
    refuse_other_units(self);
}

bool row_settings_update(row_settings *self) {
    bool has_changed = false;
    for (size_t column = COLUMN_MODEL; column < COLUMN_COUNT; column++)
        if (csv_has(self->csv, column) &&
            g_strcmp0(self->cells[column], csv_text(self->csv, column)) != 0) {
            g_free(self->cells[column]);
            self->cells[column] = g_strdup(csv_text(self->csv, column));
            has_changed = true;
        }
    if (has_changed)
        read_settings(self);
    return has_changed;
}
