/* The log, the closest flight under linear drag, and what is left between them. */
#include <math.h>

#include "bench/commands/fit/fit.h"
#include "bench/io/words.h"

constexpr size_t MARKS_DRAWN = 16;
constexpr size_t POINTS_DRAWN = 90;

typedef enum drawn_part { THE_LOG, THE_FIT, THE_RESIDUAL } drawn_part;

/* A NaN ends the fit's line for one axis. */
static void add_series(table *rows, const fitted_log *self, int axis, drawn_part part) {
    const drag_flight_log *log = &self->log->rows;
    const char *panel = part == THE_RESIDUAL ? "the log less the fit" : "moved since the first row";
    const char *series = part == THE_FIT ? "fit" : interned("%c", 'x' + axis);
    const char *mark = part == THE_LOG ? MARK_POINTS : part == THE_FIT ? MARK_GUIDE : "";
    size_t first = part == THE_LOG ? 0 : self->found.first;
    size_t end = part == THE_LOG ? log->count : self->found.end;
    size_t stride = (end - first) / (part == THE_LOG ? MARKS_DRAWN : POINTS_DRAWN) + 1;
    for (size_t row = first; row < end; row += stride) {
        if (part == THE_RESIDUAL && row > 0 && row == self->found.glitch)
            continue;
        drag_vector place = drag_fit_position(log, &self->found, row);
        double fitted = (double[]){place.x, place.y, place.z}[axis];
        double from = part == THE_RESIDUAL ? fitted : log->position[axis][0];
        table_add_row(rows, cell_text(panel), cell_text(series), cell_text(mark),
                      cell_f64(flight_log_stamp(self->log, row)),
                      cell_f64((part == THE_FIT ? fitted : log->position[axis][row]) - from));
    }
    if (part == THE_FIT)
        table_add_row(rows, cell_text(panel), cell_text(series), cell_text(mark),
                      cell_f64(flight_log_stamp(self->log, first)), cell_f64((double)NAN));
}

void fit_draw(const fitted_log *self, const char *path) {
    const figure drawn = {.x = {"clock", self->log->clock_name},
                          .y = {"length", "length, in the log's unit"},
                          .series = "series",
                          .panel = "panel",
                          .mark = "mark",
                          .free_y = true};
    g_autoptr(table) rows = table_new();
    table_add_named_columns(rows, "panel", "series", "mark", "clock", "length");
    for (drawn_part part = THE_LOG; part <= THE_RESIDUAL; part++)
        for (int axis = 0; axis < 3; axis++)
            if (self->log->rows.position[axis])
                add_series(rows, self, axis, part);
    figure_save(&drawn, rows, path);
}
