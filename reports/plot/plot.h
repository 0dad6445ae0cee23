/* A figure's rows sorted into panels and series, with a look for each series. */
#ifndef REPORTS_PLOT_PLOT_H
#define REPORTS_PLOT_PLOT_H

#include "reports/figure.h"

typedef struct row_span {
    size_t first, end;
} row_span;

static inline row_span all_rows(const table *data) {
    return (row_span){0, table_row_count(data)};
}

/* gnuplot's numbers for a marker and a dash pattern; 0 draws none. */
typedef struct look {
    const char *colour;
    int marker, dash;
} look;

typedef struct series {
    const char *name;
    look look;
    bool rule;
} series;

/* The rows of one series in one panel. */
typedef struct trace {
    const series *series;
    size_t panel;
    row_span rows;
    bool fails;
} trace;

typedef struct panel {
    const char *title;
    row_span rows;
} panel;

typedef struct plot {
    const figure *figure;
    table *data; /* sorted, so that each panel and trace is one span of rows */
    panel *panels;
    series *series;
    trace *traces;
    size_t panel_count, series_count, trace_count;
} plot;

plot *plot_new(const figure *drawn, const table *data, palette names);
void plot_free(plot *self);

/* A cell of the column that a figure names, which must exist. Where it names none, or the cell is
 * of another kind, these give NaN and "". */
double number_in(const table *data, size_t row, const char *name);
const char *text_in(const table *data, size_t row, const char *name);

/* The texts of a column within `rows`, each once, in the order they come. */
GPtrArray *distinct_texts(const table *data, row_span rows, const char *name);

#endif
