/* The log, the closest flight under linear drag, and what is left between them. */
#include "bench/commands/fit/fit.h"
#include "bench/io/words.h"

constexpr size_t MARKS_DRAWN = 30;
constexpr size_t POINTS_DRAWN = 600;

typedef enum drawn_part { THE_LOG, THE_FIT, THE_RESIDUAL } drawn_part;

static void add_series(table *rows, const fitted_log *self, int axis, drawn_part part) {
    static const char *const series[] = {"log", "fit", "log less fit"};
    const drag_flight_log *log = &self->log->rows;
    size_t first = part == THE_LOG ? 0 : self->found.first;
    size_t end = part == THE_LOG ? log->count : self->found.end;
    size_t stride = (end - first) / (part == THE_LOG ? MARKS_DRAWN : POINTS_DRAWN) + 1;
    for (size_t row = first; row < end; row += stride) {
        drag_vector place = drag_fit_position(log, &self->found, row);
        double fitted = (double[]){place.x, place.y, place.z}[axis],
               logged = log->position[axis][row];
        table_add_row(
            rows, cell_text(interned("%c%s", 'x' + axis, part == THE_RESIDUAL ? ", residual" : "")),
            cell_text(series[part]), cell_text(part == THE_LOG ? MARK_POINTS : MARK_GUIDE),
            cell_f64(flight_log_stamp(self->log, row)),
            cell_f64(part == THE_LOG   ? logged
                     : part == THE_FIT ? fitted
                                       : logged - fitted));
    }
}

void fit_draw(const fitted_log *self, const char *path) {
    const figure drawn = {.x = {"clock", self->log->clock_name},
                          .y = {"length", "in the log's unit of length"},
                          .series = "series",
                          .panel = "panel",
                          .mark = "mark",
                          .free_y = true};
    g_autoptr(table) rows = table_new();
    table_add_named_columns(rows, "panel", "series", "mark", "clock", "length");
    for (int axis = 0; axis < 3; axis++)
        for (drawn_part part = THE_LOG; self->log->rows.position[axis] && part <= THE_RESIDUAL;
             part++)
            add_series(rows, self, axis, part);
    figure_save(&drawn, rows, path);
}
