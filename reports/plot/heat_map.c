/* Panels of coloured cells on one scale, and their colour bar. */
#include <math.h>

#include "reports/plot/canvas.h"

/* A failure is darker than any colour of the scale, and bears a pale cross. */
#define FAILURE_FILL "fs solid noborder fc rgb 'black'"
#define FAILURE_MARKER "pt 2 lw 1.2*pen lc rgb '#FFB48C'"

/* Sets up the axis called `name` and returns the size of a cell along it. */
static double set_axis(const canvas *on, size_t index, const axis *along, const char *name,
                       bool numbered) {
    const table *data = on->plot->data;
    row_span rows = on->plot->panels[index].rows;
    size_t lines = 0, at_first = 0;
    for (size_t row = rows.first; row < rows.end; row++, lines++)
        at_first +=
            number_in(data, row, along->column) == number_in(data, rows.first, along->column);
    scale fitted = scale_fit(along, data, all_rows(data));
    double gaps = fmax(1, (double)lines / (double)MAX(at_first, 1) - 1);
    fitted.overhang = 0.5 * (fitted.high - fitted.low) / gaps;
    scale_define(on->script, &fitted, *name == 'x' ? "X" : "Y", fitted.low);
    say(on, "set %srange [%.9g:%.9g]\n", name, fitted.low - 1.001 * fitted.overhang,
        fitted.high + 1.001 * fitted.overhang);
    canvas_ticks(on, name, &fitted, on->layout.columns > 2 ? 3 : 4, numbered);
    return 2 * fitted.overhang;
}

/* Each cell reaches a little under the next, or viewers would show seams between them. */
void draw_heat_map(const canvas *on, size_t index) {
    const figure *drawn = on->plot->figure;
    row_span rows = on->plot->panels[index].rows;
    double width = set_axis(on, index, &drawn->x, "x", canvas_at_bottom(on, index));
    double height = set_axis(on, index, &drawn->y, "y", canvas_at_left(on, index));
    int x = canvas_column(on, drawn->x.column), y = canvas_column(on, drawn->y.column);
    say(on, "plot NaN");
    if (rows.end > rows.first) {
        canvas_rows(on, rows, 1);
        say(on,
            "(x = X($%d)):(y = Y($%d)):(x - %.6g):(x + %.6g):(y - %.6g):(y + %.6g):(C($%d)) "
            "with boxxyerror fs solid noborder fc palette",
            x, y, 0.5 * width, 0.6 * width, 0.5 * height, 0.6 * height,
            canvas_column(on, drawn->colour.column));
        for (int layer = 0; layer < 2; layer++) {
            canvas_rows(on, rows, 1);
            say(on, "(X($%d)):(", x);
            canvas_failed(on, drawn->colour.column);
            say(on, " ? Y($%d) : NaN)", y);
            if (layer == 0)
                say(on, ":(%.6g):(%.6g) with boxxyerror " FAILURE_FILL, 0.52 * width,
                    0.52 * height);
            else
                say(on, " with points ps %.2f*dot " FAILURE_MARKER,
                    0.6 / (double)on->layout.columns);
        }
    }
    say(on, "\n");
}

/* ColorBrewer's YlGnBu, which darkens steadily and so survives greyscale. */
void draw_colour_bar(const canvas *on) {
    const axis *colour = &on->plot->figure->colour;
    scale fitted = scale_fit(colour, on->plot->data, all_rows(on->plot->data));
    box bar = {on->layout.panels.left, on->layout.key_top + 2, on->layout.panels.right - 50,
               on->layout.key_top + 8};
    scale_define(on->script, &fitted, "C", fitted.low);
    say(on,
        "set palette defined (0 '#f3fac0', 1 '#c7e9b4', 2 '#7fcdbb', 3 '#41b6c4', 4 '#2171b5')\n"
        "set palette maxcolors 32\n"
        "set cbrange [%.9g:%.9g]\n"
        "set colorbox horizontal user origin across(%.1f), down(%.1f) size across(%.1f), "
        "%.1f/height"
        " noborder\n",
        fitted.low, fitted.high, bar.left, bar.bottom, bar.right - bar.left, bar.bottom - bar.top);
    canvas_ticks(on, "cb", &fitted, 5, true);
    canvas_axis_label(on, colour, (bar.left + bar.right) / 2, bar.bottom + 2 * LINE_HEIGHT + 3,
                      "center");
    canvas_label(on, "failed", bar.right + 24, (bar.top + bar.bottom) / 2, "");
    say(on,
        "set object rect from screen across(%.1f), down(%.1f) to screen across(%.1f), down(%.1f) "
        "noclip " FAILURE_FILL "\n",
        bar.right + 15, bar.top, bar.right + 21, bar.bottom);
    canvas_label(on, "", bar.right + 18, (bar.top + bar.bottom) / 2,
                 "front point ps 0.3*dot " FAILURE_MARKER);
}
