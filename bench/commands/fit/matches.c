/* The table of the models that fit. */
#include <math.h>

#include "bench/commands/fit/fit.h"
#include "bench/io/words.h"
#include "bench/problems/task.h"
#include "reports/number.h"

/* As its users write it. */
static const char *step_text(double dt) {
    number_text decimal = number_exact(dt);
    double rate = round(1 / dt);
    return decimal.length > 8 && 1 / rate == dt ? interned("1/%.0f", rate)
                                                : interned("%s", decimal.text);
}

const char *world_options(const drag_settings *settings) {
    g_autoptr(GString) text = g_string_new(nullptr);
    g_string_printf(text, "--model %s", drag_model_name(settings->model));
    task_key keys[MOST_TASK_KEYS];
    size_t count = task_keys(&(task){.rule = *settings}, keys);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, " --%s %s", keys[i].name, keys[i].value);
    g_string_append_printf(text, " --drag %s --gravity %s --dt %s%s",
                           number_exact(settings->drag).text, number_exact(settings->gravity).text,
                           step_text(settings->dt),
                           isinf(settings->max_speed) ? " --max-speed inf" : "");
    return interned("%s", text->str);
}

table *fit_table(const fitted_log *self) {
    const column columns[] = {
        {.name = "model"},
        {.name = "order"},
        {.name = "damping"},
        {.name = "move", .data_only = true},
        {.name = "substeps", .data_only = true},
        {.name = "drag", .digits = 5},
        {.name = "gravity", .digits = 5},
        {.name = "dt", .digits = 5},
        {.name = "residual", .digits = 2},
        {.name = "gap", .digits = 2},
        {.name = "up_x", .data_only = true},
        {.name = "up_y", .data_only = true},
        {.name = "up_z", .data_only = true},
        {.name = "vx0", .data_only = true},
        {.name = "vy0", .data_only = true},
        {.name = "vz0", .data_only = true},
        {.name = "fitted_from", .data_only = true},
        {.name = "fitted_to", .data_only = true},
        {.name = "options", .data_only = true},
    };
    drag_vector down = self->found.down;
    table *rows = table_new();
    table_add_columns(rows, columns, G_N_ELEMENTS(columns));
    for (size_t i = 0; i < self->found.count; i++) {
        const drag_match *match = &self->found.match[i];
        const drag_settings *settings = &match->settings;
        drag_rule rule = drag_rule_of(settings);
        table_add_row(rows, cell_text(drag_model_name(settings->model)),
                      cell_text(drag_order_name(rule.order)),
                      cell_text(drag_damping_name(rule.damping)),
                      cell_text(drag_move_name(rule.move)), cell_integer(rule.substeps),
                      cell_f64(settings->drag), cell_f64(settings->gravity), cell_f64(settings->dt),
                      cell_f64(match->residual), cell_f64(match->gap), cell_f64(0 - down.x),
                      cell_f64(0 - down.y), cell_f64(0 - down.z), cell_f64(match->velocity.x),
                      cell_f64(match->velocity.y), cell_f64(match->velocity.z),
                      cell_f64(flight_log_stamp(self->log, self->found.first)),
                      cell_f64(flight_log_stamp(self->log, self->found.end - 1)),
                      cell_text(world_options(settings)));
    }
    return rows;
}
