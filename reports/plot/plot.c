#include "reports/plot/plot.h"

#include <math.h>
#include <string.h>

#include "reports/escape.h"

/* Colours from Okabe and Ito's and Paul Tol's sets for colour-blind readers, the palest darkened.
 * Markers and dashes tell the series apart in greyscale. The three counts share no factor, so that
 * looks do not repeat. */
static const char *const colours[] = {"#000000", "#777777", "#D55E00", "#CC79A7", "#0072B2",
                                      "#009E73", "#882255", "#C68400", "#3C9AD0", "#999933",
                                      "#332288", "#AA4499", "#44AA99", "#EE3377"};
static const int markers[] = {7, 6, 5, 11, 9, 13, 10, 4, 8, 12, 1, 3, 14};
static const int dashes[] = {1, 2, 4};
static const look guides[] = {{"#222222", 0, 3}, {"#999999", 0, 1}, {"#222222", 0, 5}};

static cell cell_named(const table *data, size_t row, const char *name) {
    int index = table_find(data, name);
    g_assert(index >= 0 || !name);
    return name ? table_cell(data, row, (size_t)index) : cell_empty();
}

double number_in(const table *data, size_t row, const char *name) {
    return cell_number(cell_named(data, row, name));
}

const char *text_in(const table *data, size_t row, const char *name) {
    cell found = cell_named(data, row, name);
    return found.kind == CELL_TEXT ? found.text : "";
}

GPtrArray *distinct_texts(const table *data, row_span rows, const char *name) {
    GPtrArray *texts = g_ptr_array_new();
    for (size_t row = rows.first; row < rows.end; row++) {
        const char *text = text_in(data, row, name);
        if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, nullptr))
            g_ptr_array_add(texts, (char *)text);
    }
    return texts;
}

/* gnuplot miscounts rows and columns if a text holds a line break or a double quote. */
static void copy_row(table *to, const table *from, size_t row) {
    for (size_t i = 0; i < table_column_count(from); i++) {
        cell value = table_cell(from, row, i);
        g_autoptr(GString) line = g_string_new(nullptr);
        if (value.kind == CELL_TEXT) {
            escape_terminal(line, value.text);
            value.text = g_strdelimit(line->str, "\"", '\'');
        }
        table_add(to, value);
    }
}

static void add_trace(plot *self, const table *data, size_t in_panel, series *of) {
    const figure *drawn = self->figure;
    trace added = {of, in_panel, {.first = table_row_count(self->data)}, false};
    for (size_t row = 0; row < table_row_count(data); row++) {
        if (strcmp(text_in(data, row, drawn->panel), self->panels[in_panel].title) != 0 ||
            strcmp(text_in(data, row, drawn->series), of->name) != 0)
            continue;
        copy_row(self->data, data, row);
        const char *valued = drawn->colour.column ? drawn->colour.column : drawn->y.column;
        added.fails |=
            number_in(data, row, drawn->failed) > 0 || isinf(number_in(data, row, valued));
    }
    added.rows.end = table_row_count(self->data);
    if (added.rows.end > added.rows.first)
        self->traces[self->trace_count++] = added;
}

static const char *mark_of(const plot *self, const series *of) {
    for (size_t i = 0; i < self->trace_count; i++)
        if (self->traces[i].series == of)
            return text_in(self->data, self->traces[i].rows.first, self->figure->mark);
    return "";
}

/* That of its place, unless another series in this figure has it already. */
static int free_marker(size_t place, unsigned *used) {
    size_t count = G_N_ELEMENTS(markers), tried = 0;
    while (tried < count && *used >> (place + tried) % count & 1)
        tried++;
    *used |= 1U << (place + tried) % count;
    return markers[(place + tried) % count];
}

/* A series outside the palette takes the first place that no other in this figure holds. */
static size_t place_in_palette(GPtrArray *places, GPtrArray *shown, const char *name) {
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(places, name, g_str_equal, &place))
        return place;
    while (place < places->len &&
           g_ptr_array_find_with_equal_func(shown, places->pdata[place], g_str_equal, nullptr))
        place++;
    if (place == places->len)
        g_ptr_array_add(places, nullptr);
    places->pdata[place] = (char *)name;
    return place;
}

static void choose_looks(plot *self, GPtrArray *shown, palette names) {
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (; names && *names; names++)
        g_ptr_array_add(places, (char *)*names);
    size_t guide_count = 0;
    unsigned used_markers = 0;
    g_autofree size_t *place_of = g_new(size_t, self->series_count);
    for (series *each = self->series; each < self->series + self->series_count; each++) {
        const char *mark = mark_of(self, each);
        each->rule = strcmp(mark, MARK_RULE) == 0;
        place_of[each - self->series] = SIZE_MAX;
        if (each->rule || strcmp(mark, MARK_GUIDE) == 0) {
            each->look = guides[guide_count++ % G_N_ELEMENTS(guides)];
            continue;
        }
        size_t place = place_of[each - self->series] = place_in_palette(places, shown, each->name);
        each->look = (look){colours[place % G_N_ELEMENTS(colours)], 0,
                            strcmp(mark, MARK_POINTS) ? dashes[place % G_N_ELEMENTS(dashes)] : 0};
    }
    /* In the palette's order, so that its first names keep their markers in every figure. */
    for (size_t place = 0; place < places->len; place++)
        for (size_t i = 0; i < self->series_count; i++)
            if (place_of[i] == place)
                self->series[i].look.marker = free_marker(place, &used_markers);
}

plot *plot_new(const figure *drawn, const table *data, palette names) {
    g_autoptr(GPtrArray) titles = distinct_texts(data, all_rows(data), drawn->panel);
    g_autoptr(GPtrArray) shown = distinct_texts(data, all_rows(data), drawn->series);
    if (titles->len == 0)
        g_ptr_array_add(titles, "");
    plot *self = g_new(plot, 1);
    *self = (plot){drawn,
                   table_new(),
                   g_new0(panel, titles->len),
                   g_new0(series, shown->len),
                   g_new0(trace, (size_t)titles->len * shown->len),
                   titles->len,
                   shown->len,
                   0};
    for (size_t i = 0; i < table_column_count(data); i++)
        table_add_column(self->data, *table_column(data, i));
    for (size_t p = 0; p < self->panel_count; p++) {
        self->panels[p] = (panel){titles->pdata[p], {.first = table_row_count(self->data)}};
        for (size_t s = 0; s < self->series_count; s++) {
            self->series[s].name = shown->pdata[s];
            add_trace(self, data, p, &self->series[s]);
        }
        self->panels[p].rows.end = table_row_count(self->data);
    }
    choose_looks(self, shown, names);
    return self;
}

void plot_free(plot *self) {
    table_free(self->data);
    g_free(self->panels);
    g_free(self->series);
    g_free(self->traces);
    g_free(self);
}
