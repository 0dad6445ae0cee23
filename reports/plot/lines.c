/* Panels of lines and markers, and their key. */
#include <math.h>

#include "reports/escape.h"
#include "reports/plot/canvas.h"

#define MARKER_SIZE "0.55*dot"
#define LINE_WIDTH "0.8"

constexpr int MARKERS_A_LINE = 6;
constexpr int ALL_MARKED_UP_TO = 10;

/* Shares of a scale's length: how far out zeros go, and the height of a row of failures. */
constexpr double ZERO_GAP = 0.1;
constexpr double FAILURE_ROW = 0.036;

/* Names a strip outside the y scale and rules it off. */
static void set_apart(const canvas *on, size_t index, const char *name, double at, double border) {
    if (canvas_at_left(on, index))
        say(on, "set ytics add ('%s' %.9g)\n", name, at);
    say(on, "set arrow from graph 0, first %.9g rto graph 1, 0 nohead lw 0.4\n", border);
}

static ruler set_x_axis(const canvas *on, size_t index) {
    const plot *drawn = on->plot;
    scale x = scale_fit(&drawn->figure->x, drawn->data, all_rows(drawn->data));
    double ends = SCALE_MARGIN * (on->layout.columns > 1 ? 2 : 1);
    ruler made = {x, scale_beyond(&x, -ends - (x.has_zero ? ZERO_GAP : 0)), scale_beyond(&x, ends),
                  scale_beyond(&x, -ZERO_GAP), (double)NAN};
    scale_define(on->script, &x, "X", made.zero_at);
    say(on, "set xrange [%.9g:%.9g]\n", made.from, made.to);
    int ticks = on->layout.columns > 2 ? 3 : on->layout.columns > 1 ? 4 : 7;
    canvas_ticks(on, "x", &x, ticks, canvas_at_bottom(on, index));
    if (x.has_zero && canvas_at_bottom(on, index))
        say(on, "set xtics add ('0' %.9g)\n", made.zero_at);
    return made;
}

static size_t failing_traces(const plot *drawn, size_t index) {
    size_t count = 0;
    for (size_t i = 0; i < drawn->trace_count; i++)
        count += drawn->traces[i].panel == index && drawn->traces[i].fails;
    return drawn->figure->named ? MIN(count, 1) : count;
}

/* Panels side by side share a scale, so each has room for the failures of any. */
static size_t failure_rows(const canvas *on, size_t index) {
    size_t most = failing_traces(on->plot, index);
    for (size_t other = 0; on->layout.columns > 1 && other < on->plot->panel_count; other++)
        most = MAX(most, failing_traces(on->plot, other));
    return most;
}

/* Also defines F(n), the position of the nth row of failures. */
static ruler set_y_axis(const canvas *on, size_t index) {
    const plot *drawn = on->plot;
    row_span all = all_rows(drawn->data);
    bool own_scale = drawn->figure->free_y && on->layout.columns == 1;
    scale y =
        scale_fit(&drawn->figure->y, drawn->data, own_scale ? drawn->panels[index].rows : all);
    double failing = (double)failure_rows(on, index);
    double row = FAILURE_ROW * 145 / on->layout.panel_height;
    double strip = failing > 0 ? (failing + 1) * row : 0,
           border = SCALE_MARGIN * (on->layout.columns > 1 ? 3 : 2.2);
    double below = y.has_zero ? ZERO_GAP * (on->layout.columns > 1 ? 2.5 : 1) : 0;
    ruler made = {y, scale_beyond(&y, -SCALE_MARGIN - below), scale_beyond(&y, border + strip),
                  scale_beyond(&y, -below), scale_beyond(&y, border + row)};
    scale_define(on->script, &y, "Y", made.zero_at);
    say(on, "F(n) = %.9g + n*%.9g\n", made.infinity_at, row * (y.high - y.low));
    say(on, "bottom = %.9g; top = %.9g; set yrange [bottom:top]\n", made.from, made.to);
    int ticks = on->layout.columns > 1 ? 3 : drawn->panel_count > 2 ? 4 : 7;
    canvas_ticks(on, "y", &y, ticks, canvas_at_left(on, index));
    if (failing > 0)
        set_apart(on, index, "failed", scale_beyond(&y, border + strip / 2),
                  scale_beyond(&y, border));
    if (failing_traces(drawn, index))
        say(on,
            "set object rect from graph 0, first %.9g to graph 1, 1 behind fs solid noborder "
            "fc rgb '#FFD0C0'\n",
            scale_beyond(&y, border));
    if (y.has_zero)
        set_apart(on, index, "exact", made.zero_at, scale_beyond(&y, SCALE_MARGIN - below));
    return made;
}

/* Names become positions through their row numbers, which `Y` looks up. */
static void set_named_rows(const canvas *on, size_t index) {
    const table *data = on->plot->data;
    const char *name = on->plot->figure->y.column;
    row_span rows = on->plot->panels[index].rows;
    g_autoptr(GPtrArray) names = distinct_texts(data, all_rows(data), name);
    say(on, "set yrange [%u:-1]\nset ytics offset 0.5, 0 noenhanced (", names->len);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GString) format = g_string_new(canvas_at_left(on, index) ? names->pdata[i] : "");
        g_string_replace(format, "%", "%%", 0); /* gnuplot takes a tick's label as a format */
        escape_gnuplot(on->script, format->str);
        say(on, " %u%s", i, i + 1 < names->len ? ", " : ")\n");
    }
    say(on, "Y(row) = word('");
    for (size_t row = 0; row < rows.end; row++) {
        guint place = 0;
        g_ptr_array_find_with_equal_func(names, text_in(data, row, name), g_str_equal, &place);
        say(on, "%u ", place);
    }
    say(on, "', int(row) + 1) + 0\n");
}

static void say_point(const canvas *on, row_span rows, size_t step) {
    const figure *drawn = on->plot->figure;
    canvas_rows(on, rows, step);
    say(on, "(X($%d)):", canvas_column(on, drawn->x.column));
    if (on->layout.named_rows)
        say(on, "(Y(%zu + %zu*$0))", rows.first, step);
    else
        say(on, "(Y($%d))", canvas_column(on, drawn->y.column));
}

static void say_markers(const canvas *on, const look *as) {
    bool alone = !as->dash || on->plot->figure->named;
    say(on, " with points pt %d ps %s*" MARKER_SIZE " lw pen lc rgb '%s'", as->marker,
        alone ? "1.3" : "1", as->colour);
}

static void say_stroke(const canvas *on, const look *as) {
    say(on, " dt %d lw " LINE_WIDTH " lc rgb '%s'", as->dash, as->colour);
}

/* Markers are staggered by series, so that lines which coincide can still be told apart. */
static void draw_trace(const canvas *on, const trace *drawn) {
    const look *as = &drawn->series->look;
    row_span rows = drawn->rows;
    size_t count = rows.end - rows.first;
    if (drawn->series->rule) {
        canvas_rows(on, rows, 1);
        say(on, "(X($%d)):(bottom):(0):(top - bottom) with vectors nohead",
            canvas_column(on, on->plot->figure->x.column));
        say_stroke(on, as);
    } else if (as->dash) {
        say_point(on, rows, 1);
        say(on, " with lines");
        say_stroke(on, as);
    }
    if (as->marker) {
        size_t markers = on->layout.columns > 1 ? MARKERS_A_LINE / 2 : MARKERS_A_LINE;
        size_t step = as->dash && count > ALL_MARKED_UP_TO ? count / markers : 1;
        rows.first += (size_t)(drawn->series - on->plot->series) % step;
        say_point(on, rows, step);
        say_markers(on, as);
    }
}

static void draw_failures(const canvas *on, const trace *drawn, size_t row) {
    canvas_rows(on, drawn->rows, 1);
    say(on, "(X($%d)):(", canvas_column(on, on->plot->figure->x.column));
    canvas_failed(on, on->plot->figure->y.column);
    say(on, " ? F(%zu) : NaN)", row);
    say_markers(on, &drawn->series->look);
}

void draw_lines(const canvas *on, size_t index) {
    ruler x = set_x_axis(on, index);
    if (on->layout.named_rows) {
        set_named_rows(on, index);
    } else {
        ruler y = set_y_axis(on, index);
        if (on->plot->figure->named)
            draw_names(on, index, &x, &y);
    }
    say(on, "set grid lt 1 lw 0.3 lc rgb '#e4e4e4'\nplot NaN");
    size_t row = 0;
    for (size_t i = 0; i < on->plot->trace_count; i++) {
        const trace *each = &on->plot->traces[i];
        if (each->panel != index)
            continue;
        draw_trace(on, each);
        if (each->fails && !on->layout.named_rows)
            draw_failures(on, each, on->plot->figure->named ? 0 : row++);
    }
    say(on, "\n");
}

void draw_key(const canvas *on) {
    for (size_t i = 0; on->layout.key_columns && i < on->plot->series_count; i++) {
        const series *shown = &on->plot->series[i];
        box entry = layout_key_entry(&on->layout, i);
        double middle = (entry.top + entry.bottom) / 2, sample = KEY_SAMPLE - 4;
        canvas_label(on, shown->name, entry.left + KEY_SAMPLE, middle, "");
        if (shown->look.dash) {
            say(on,
                "set arrow from screen across(%.1f), down(%.1f) rto screen across(%.1f), 0 nohead",
                entry.left, middle, sample);
            say_stroke(on, &shown->look);
            say(on, "\n");
        }
        if (shown->look.marker) {
            g_autofree char *marker =
                g_strdup_printf("front point pt %d ps " MARKER_SIZE " lw pen lc rgb '%s'",
                                shown->look.marker, shown->look.colour);
            canvas_label(on, "", entry.left + sample / 2, middle, marker);
        }
    }
}
