/* A script being written, and the gnuplot phrases that its parts share. */
#ifndef REPORTS_PLOT_CANVAS_H
#define REPORTS_PLOT_CANVAS_H

#include "reports/plot/layout.h"
#include "reports/plot/scale.h"

typedef struct canvas {
    GString *script;
    const plot *plot;
    layout layout;
} canvas;

#define say(on, ...) g_string_append_printf((on)->script, __VA_ARGS__)

/* Any text, shown as it is. `options` are those of gnuplot's `set label`. */
void canvas_label(const canvas *on, const char *text, double x, double y, const char *options);
void canvas_axis_label(const canvas *on, const axis *of, double x, double y, const char *options);

/* For gnuplot's axis "x", "y" or "cb". Without `numbered`, the ticks have no labels. */
void canvas_ticks(const canvas *on, const char *name, const scale *along, int wanted,
                  bool numbered);

/* gnuplot's number for the column of that name; 0 if there is none. */
int canvas_column(const canvas *on, const char *name);

/* Begins one element of a `plot` command, up to its `using`: every `step`th of `rows`. */
void canvas_rows(const canvas *on, row_span rows, size_t step);
/* An expression that is true of a row that failed, or whose `valued` column is infinite. */
void canvas_failed(const canvas *on, const char *valued);

/* Whether a panel has none below it, or none to its left, and so shows that axis's numbers. */
bool canvas_at_bottom(const canvas *on, size_t index);
bool canvas_at_left(const canvas *on, size_t index);

/* Each draws one panel. */
void draw_lines(const canvas *on, size_t index);
void draw_heat_map(const canvas *on, size_t index);

/* The names of a panel's series, beside their points. */
void draw_names(const canvas *on, size_t index, const ruler *x, const ruler *y);

/* Each draws what explains the panels, below them. */
void draw_key(const canvas *on);
void draw_colour_bar(const canvas *on);

#endif
