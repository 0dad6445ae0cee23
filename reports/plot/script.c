#include "reports/plot/script.h"

#include "reports/plot/canvas.h"

/* Each terminal measures text, lines and markers its own way; these make the three pictures alike.
 * The PDF has its size in print, the SVG twice that and the PNG 300 dots an inch. */
const picture_format picture_formats[] = {
    {"svg", "</svg>",
     "svg size 2*width, 2*height dynamic font font(2) linewidth 2 dashlength 1.1 "
     "background 'white'; text = 2; dot = 1.2; pen = 1.7"},
    {"pdf", "%%EOF",
     "pdfcairo size width/72, height/72 font font(1) fontscale 0.75 linewidth 2 dashlength 1.2; "
     "text = 1; dot = 0.9; pen = 0.8"},
    {"png", "IEND",
     "pngcairo size width*300/72, height*300/72 font font(1) fontscale 3.125 linewidth 4.17 "
     "dashlength 0.6; text = 1; dot = 3.75; pen = 0.8"},
    {},
};

static void write_opening(const canvas *on, const char *name) {
    say(on,
        "# Run `gnuplot %s.gp` to redraw the pictures beside it from %s.csv.\n"
        "name = '%s'\n"
        "folder = (ARG0[1:1] eq '/' ? '' : './') . ARG0\n"
        "folder = folder[1:strlen(folder) - strlen(name . '.gp')]\n"
        "data = folder . name . '.csv'\n"
        "width = %d.0; height = %.1f; font(n) = sprintf('sans-serif,%%.1f', %d*n)  # points\n"
        "across(x) = x/width; down(y) = 1 - y/height\n"
        "within(v, low, high) = v < low ? low : v > 1e308 ? NaN : v > high ? high : v\n",
        name, name, name, FIGURE_WIDTH, on->layout.height, FONT_SIZE);
    say(on, "set encoding utf8\n"
            "set datafile separator comma\n"
            "set datafile commentschars ''\n"
            "unset key\n"
            "set border lw 0.5\n"
            "set tics out nomirror scale 0.4\n\n"
            "do for [format in '");
    for (const picture_format *as = picture_formats; as->extension; as++)
        say(on, "%s%s", as == picture_formats ? "" : " ", as->extension);
    say(on, "'] {\n");
    for (const picture_format *as = picture_formats; as->extension; as++)
        say(on, "if (format eq '%s') { set terminal %s }\n", as->extension, as->terminal);
    say(on, "set output folder . name . '.' . format\n"
            "set multiplot\n");
}

static void write_axis_labels(const canvas *on) {
    box all = on->layout.panels;
    if (on->plot->figure->heading)
        canvas_label(on, on->plot->figure->heading, FIGURE_WIDTH / 2.0, LINE_HEIGHT / 2.0 + 2,
                     "center");
    canvas_axis_label(on, &on->plot->figure->x, (all.left + all.right) / 2,
                      all.bottom + 2 * LINE_HEIGHT + 3, "center");
    if (!on->layout.named_rows)
        canvas_axis_label(on, &on->plot->figure->y, LINE_HEIGHT / 2.0 + 2,
                          (all.top + all.bottom) / 2, "center rotate by 90");
}

static void write_panel(const canvas *on, size_t index) {
    box frame = layout_panel(&on->layout, index);
    say(on,
        "\nset lmargin screen across(%.1f); set rmargin screen across(%.1f)\n"
        "set tmargin screen down(%.1f); set bmargin screen down(%.1f)\n",
        frame.left, frame.right, frame.top, frame.bottom);
    canvas_label(on, on->plot->panels[index].title, frame.left, frame.top - LINE_HEIGHT / 2.0 - 1,
                 on->layout.columns > 2 ? "font font(0.9*text)" : "");
    (on->layout.heat_map ? draw_heat_map : draw_lines)(on, index);
    say(on, "unset label; unset arrow; unset object; unset colorbox\n");
}

char *plot_script(const plot *drawn, const char *name) {
    canvas on = {g_string_new(nullptr), drawn, layout_of(drawn)};
    write_opening(&on, name);
    write_axis_labels(&on);
    (on.layout.heat_map ? draw_colour_bar : draw_key)(&on);
    for (size_t i = 0; i < drawn->panel_count; i++)
        write_panel(&on, i);
    say(&on, "\nunset multiplot\n"
             "unset output\n"
             "}\n");
    return g_string_free(on.script, false);
}
