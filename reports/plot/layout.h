/* Where a figure's parts go, in printer's points from its top left corner. */
#ifndef REPORTS_PLOT_LAYOUT_H
#define REPORTS_PLOT_LAYOUT_H

#include "reports/plot/plot.h"

/* One column of a two-column paper, and the size of all text. */
constexpr int FIGURE_WIDTH = 244;
constexpr int FONT_SIZE = 7;
constexpr int LINE_HEIGHT = 9;
constexpr int KEY_SAMPLE = 20;

typedef struct spot {
    double x, y;
} spot;

typedef struct box {
    double left, top, right, bottom;
} box;

typedef struct layout {
    bool heat_map, named_rows;
    size_t columns, key_columns;
    box panels; /* around them all */
    double panel_width, panel_height, gap_x, gap_y, key_top, height;
} layout;

double text_width(const char *text);

layout layout_of(const plot *drawn);
box layout_panel(const layout *self, size_t index);
box layout_key_entry(const layout *self, size_t index);

#endif
