#include "bench/commands/cells.h"

#include <inttypes.h>
#include <math.h>

#include "bench/io/words.h"

cell cell_in(drag_precision precision, double value) {
    if (isnan(value))
        return cell_empty();
    return precision == DRAG_F32 ? cell_f32(value) : cell_f64(value);
}

double in_degrees(double radians) {
    return (double)((long double)radians * 180 / M_PIl);
}

cell result_cell(const result *shown, drag_precision precision, double value) {
    return cell_in(precision, shown->is_angle ? in_degrees(value) : value);
}

void add_task_cells(table *rows, const task *posed) {
    table_add_row(rows, cell_text(posed->problem->name),
                  cell_text(drag_model_name(posed->rule.model)),
                  cell_text(precision_names[posed->precision]));
}

void add_columns_under(table *rows, const drag_settings *rule, const column *added, size_t count) {
    for (size_t i = 0; i < count; i++) {
        column each = added[i];
        each.unit = each.unit ? unit_under(rule, each.unit) : nullptr;
        table_add_column(rows, each);
    }
}

void keep_units(const char **speed_unit, const drag_settings *rule, table_format format) {
    const char *own = unit_under(rule, "m/s");
    if (*speed_unit && own != *speed_unit && is_for_people(format))
        stop("%s has other units than the rows above it; use --format csv, or a file for each",
             drag_model_name(rule->model));
    *speed_unit = own;
}

column input_column(input_id id) {
    return (column){.name = inputs[id].name, .unit = inputs[id].unit};
}

column column_under(column heading, const GPtrArray *tasks) {
    const char *usual = heading.unit;
    for (guint i = 0; heading.unit && i < tasks->len; i++) {
        const char *own = unit_under(&((const task *)tasks->pdata[i])->rule, usual);
        heading.unit = i == 0 || g_str_equal(own, heading.unit) ? own : nullptr;
    }
    return heading;
}

column metric_column(const char *prefix, metric which) {
    return (column){.name = interned("%s%s", prefix, metric_names[which]),
                    .unit = which == METRIC_MISS ? "m" : nullptr,
                    .digits = 3};
}

const char *case_title(const char *region_name, const task *asked) {
    bool on_curve = asked->rule.landing == DRAG_LAND_CURVE;
    return interned("%s%s%s, %s, %s%s%s", region_name ? region_name : "", region_name ? ": " : "",
                    asked->problem->name, drag_model_name(asked->rule.model),
                    precision_names[asked->precision], on_curve ? "" : ", ",
                    on_curve ? "" : drag_landing_name(asked->rule.landing));
}

const char *scored_text(uint64_t scored, uint64_t points) {
    return interned("%s%" PRIu64 " of %" PRIu64 " shots had an answer to score",
                    2 * scored < points ? "only " : "", scored, points);
}
