#include "reports/plot/layout.h"

#include <math.h>

constexpr int AXIS_ROOM = 40;
constexpr int BELOW_PANELS = 29;
constexpr int EDGE = 8;
constexpr int COLOUR_BAR_ROOM = 36;
constexpr size_t STACKED_PANELS = 4;

double text_width(const char *text) {
    return 0.55 * FONT_SIZE * (double)g_utf8_strlen(text, -1);
}

static size_t rows_for(size_t count, size_t columns) {
    return (count + columns - 1) / columns;
}

static void size_for_lines(layout *self, const plot *drawn) {
    size_t count = drawn->panel_count;
    self->columns = count > STACKED_PANELS ? 3 : 1;
    self->panel_height = count == 1 ? 145 : count == 2 ? 112 : count <= STACKED_PANELS ? 84 : 52;
    if (drawn->figure->named)
        self->panel_height *= 1.35;
}

static void size_for_named_rows(layout *self, const plot *drawn) {
    g_autoptr(GPtrArray) names =
        distinct_texts(drawn->data, all_rows(drawn->data), drawn->figure->y.column);
    for (size_t i = 0; i < names->len; i++)
        self->panels.left = fmax(self->panels.left, text_width(names->pdata[i]) + EDGE);
    self->panels.left = fmin(self->panels.left, FIGURE_WIDTH / 2.0);
    self->columns = MIN(drawn->panel_count, 2);
    self->panel_height = LINE_HEIGHT * (names->len + 1.0);
}

static double place_key(layout *self, const plot *drawn) {
    double widest = 0;
    for (size_t i = 0; i < drawn->series_count; i++)
        widest = fmax(widest, text_width(drawn->series[i].name));
    if (widest == 0 || drawn->figure->named ||
        g_strcmp0(drawn->figure->series, drawn->figure->y.column) == 0)
        return 0;
    self->key_columns = (size_t)fmax(1, (FIGURE_WIDTH - EDGE) / (widest + KEY_SAMPLE + 4));
    return LINE_HEIGHT * (double)rows_for(drawn->series_count, self->key_columns) + 2;
}

layout layout_of(const plot *drawn) {
    bool titled = *drawn->panels[0].title;
    double top = (titled ? LINE_HEIGHT + 4 : EDGE) + (drawn->figure->heading ? LINE_HEIGHT + 2 : 0);
    layout self = {
        .heat_map = drawn->figure->colour.column != nullptr,
        .named_rows =
            table_row_count(drawn->data) > 0 && *text_in(drawn->data, 0, drawn->figure->y.column),
        .columns = 1,
        .panels = {AXIS_ROOM, top, FIGURE_WIDTH - EDGE, 0},
        .gap_x = 6,
        .gap_y = LINE_HEIGHT + 6,
    };
    if (self.heat_map)
        self.columns = drawn->panel_count == 4 ? 2 : MIN(drawn->panel_count, 3);
    else if (self.named_rows)
        size_for_named_rows(&self, drawn);
    else
        size_for_lines(&self, drawn);
    double across = (double)self.columns, down = (double)rows_for(drawn->panel_count, self.columns);
    self.panel_width = (self.panels.right - self.panels.left + self.gap_x) / across - self.gap_x;
    if (self.heat_map)
        self.panel_height = 0.85 * self.panel_width;
    self.panels.bottom = self.panels.top + down * (self.panel_height + self.gap_y) - self.gap_y;
    self.key_top = self.panels.bottom + BELOW_PANELS;
    self.height = ceil(self.key_top + (self.heat_map ? COLOUR_BAR_ROOM : place_key(&self, drawn)));
    return self;
}

box layout_panel(const layout *self, size_t index) {
    size_t across = index % self->columns, down = index / self->columns;
    double left = self->panels.left + (double)across * (self->panel_width + self->gap_x);
    double top = self->panels.top + (double)down * (self->panel_height + self->gap_y);
    return (box){left, top, left + self->panel_width, top + self->panel_height};
}

box layout_key_entry(const layout *self, size_t index) {
    size_t across = index % self->key_columns, down = index / self->key_columns;
    double width = (FIGURE_WIDTH - EDGE) / (double)self->key_columns;
    double left = EDGE + (double)across * width, top = self->key_top + (double)down * LINE_HEIGHT;
    return (box){left, top, left + width, top + LINE_HEIGHT};
}
