/* Names beside their points. Each takes the nearest place that covers least of all the rest. */
#include <math.h>

#include "reports/plot/canvas.h"

constexpr double MARKER_ROOM = 3.5;
constexpr double RING_WIDTH = 6;
constexpr int RINGS = 5;

static double overlap(box a, box b) {
    return fmax(0, fmin(a.right, b.right) - fmax(a.left, b.left)) *
           fmax(0, fmin(a.bottom, b.bottom) - fmax(a.top, b.top));
}

static box around(spot middle, double half_width, double half_height) {
    return (box){middle.x - half_width, middle.y - half_height, middle.x + half_width,
                 middle.y + half_height};
}

static double covered(box tried, box frame, const GArray *taken) {
    double area = 4 * (overlap(tried, tried) - overlap(tried, frame));
    for (guint i = 0; i < taken->len; i++)
        area += overlap(tried, g_array_index(taken, box, i));
    return area;
}

static void place_name(const canvas *on, const char *name, spot point, box frame, GArray *taken) {
    static const spot sides[] = {{1, 0},  {-1, 0}, {0, -1},  {0, 1},
                                 {1, -1}, {1, 1},  {-1, -1}, {-1, 1}};
    double half_width = 0.55 * text_width(name), half_height = FONT_SIZE / 2.0,
           least = (double)INFINITY;
    spot best = point;
    for (int ring = 0; ring < RINGS; ring++)
        for (const spot *side = sides; side < sides + G_N_ELEMENTS(sides); side++) {
            double gap = (MARKER_ROOM + 0.6 + ring * RING_WIDTH) / hypot(side->x, side->y);
            spot middle = {point.x + side->x * (gap + half_width),
                           point.y + side->y * (gap + half_height)};
            double cost = covered(around(middle, half_width, half_height), frame, taken) + ring;
            best = cost < least - 1e-6 ? middle : best;
            least = fmin(least, cost);
        }
    box placed = around(best, half_width, half_height);
    g_array_append_val(taken, placed);
    canvas_label(on, name, best.x, best.y, "center front");
    spot edge = {CLAMP(point.x, placed.left, placed.right),
                 CLAMP(point.y, placed.top, placed.bottom)};
    if (hypot(edge.x - point.x, edge.y - point.y) > RING_WIDTH)
        say(on,
            "set arrow from screen across(%.1f), down(%.1f) to screen across(%.1f), down(%.1f) "
            "nohead lw 0.3\n",
            point.x, point.y, edge.x, edge.y);
}

static spot spot_of(const canvas *on, const ruler *x, const ruler *y, box frame, size_t row) {
    const plot *drawn = on->plot;
    double across = ruler_share(x, number_in(drawn->data, row, drawn->figure->x.column));
    double up = ruler_share(y, number_in(drawn->data, row, drawn->figure->y.column));
    return (spot){frame.left + across * (frame.right - frame.left),
                  frame.bottom - up * (frame.bottom - frame.top)};
}

void draw_names(const canvas *on, size_t index, const ruler *x, const ruler *y) {
    const plot *drawn = on->plot;
    box frame = layout_panel(&on->layout, index);
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(box));
    g_autofree spot *ends = g_new0(spot, drawn->trace_count + 1);
    for (size_t i = 0; i < drawn->trace_count; i++) {
        const trace *each = &drawn->traces[i];
        ends[i].x = (double)NAN;
        for (size_t row = each->rows.first; each->panel == index && row < each->rows.end; row++) {
            spot at = spot_of(on, x, y, frame, row);
            if (isnan(at.x + at.y))
                continue;
            box room = around(at, MARKER_ROOM, MARKER_ROOM);
            if (at.y == ends[i].y && !isnan(ends[i].x)) /* a level line */
                room = around((spot){(at.x + ends[i].x) / 2, at.y}, fabs(at.x - ends[i].x) / 2, 1);
            g_array_append_val(taken, room);
            ends[i] = at;
        }
    }
    for (size_t i = 0; i < drawn->trace_count; i++) {
        const trace *each = &drawn->traces[i];
        bool fails = number_in(drawn->data, each->rows.end - 1, drawn->figure->failed) > 0;
        g_autofree char *name = g_strconcat(each->series->name, fails ? " (fails)" : "", nullptr);
        if (!isnan(ends[i].x))
            place_name(on, name, ends[i], frame, taken);
    }
}
