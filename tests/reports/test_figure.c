#include "tests/support/testing.h"

#include <math.h>
#include <string.h>

#include "reports/figure.h"
#include "reports/plot/scale.h"

static const figure lines = {.x = {"x", .log = true},
                             .y = {"y", .log = true, .high = 1e16},
                             .series = "series",
                             .panel = "panel",
                             .failed = "failed"};

static table *new_rows(void) {
    table *rows = table_new();
    table_add_named_columns(rows, "series", "panel", "x", "y", "failed");
    return rows;
}

static void add_point(table *to, const char *series, double x, double y, int failed) {
    table_add_row(to, cell_text(series), cell_text(series), cell_f64(x), cell_f64(y),
                  cell_integer(failed));
}

static const char *svg_of(const figure *drawn, const table *rows, palette names) {
    const char *folder = output_of("printf %%s \"$TMP\"");
    figure_write(drawn, rows, names, folder, "drawn");
    assert_null(figure_render(folder, "drawn"));
    return output_of("cat $TMP/drawn.svg");
}

/* The key has one marker for each series too. */
static int markers_in(const char *svg) {
    g_auto(GStrv) parts = g_strsplit(svg, "<use xlink:href='#gpPt6' transform", -1);
    return (int)g_strv_length(parts) - 1;
}

static void a_flat_scale_stays_above_its_lower_limit(void **) {
    g_autoptr(table) rows = new_rows();
    add_point(rows, "a", 1, 1, 0);
    scale flat = scale_fit(&(axis){"y", .log = true, .low = 1}, rows, (row_span){0, 1});
    assert_within(flat.low, 0, 0);
    assert_true(flat.high > 0);
}

static void zeros_failures_and_huge_values_are_all_drawn(void **) {
    g_autoptr(table) rows = new_rows();
    add_point(rows, "a", 1, 0, 0);
    add_point(rows, "a", 10, 1, 0);
    add_point(rows, "a", 100, 1e300, 0);
    add_point(rows, "a", 1000, (double)NAN, 1);
    add_point(rows, "a", 10000, (double)INFINITY, 0);
    const char *svg = svg_of(&lines, rows, nullptr);
    assert_contains(svg, ">exact<");
    assert_contains(svg, ">failed<");
    assert_contains(svg, "≥10");
    assert_int_equal(markers_in(svg), 5 + 1);
}

static void a_figure_with_nothing_on_its_scale_still_draws(void **) {
    g_autoptr(table) rows = new_rows();
    figure map = {.x = {"x"}, .y = {"x"}, .colour = {"y", .log = true}, .panel = "panel"};
    assert_int_equal(markers_in(svg_of(&lines, rows, nullptr)), 0);
    assert_contains(svg_of(&map, rows, nullptr), "</svg>");
    add_point(rows, "a", 1, (double)NAN, 1);
    assert_int_equal(markers_in(svg_of(&lines, rows, nullptr)), 1 + 1);
    assert_contains(svg_of(&map, rows, nullptr), "</svg>");
}

static void names_stay_text(void **) {
    g_autoptr(table) rows = new_rows();
    add_point(rows, "`echo ran`@x_1^2 \"q\", ''\n#é", 1, 1, 0);
    add_point(rows, "`echo ran`@x_1^2 \"q\", ''\n#é", 2, 2, 0);
    const char *svg = svg_of(&lines, rows, nullptr);
    assert_contains(svg, "`echo ran`@x_1^2 \"q\", '' #é");
    assert_int_equal(markers_in(svg), 2 + 1);
}

static void a_series_keeps_the_look_of_its_place_in_the_palette(void **) {
    g_autoptr(table) rows = new_rows();
    add_point(rows, "third", 1, 1, 0);
    const char *vermilion = "213,  94,   0";
    assert_contains(svg_of(&lines, rows, (const char *[]){"a", "b", "third", nullptr}), vermilion);
    assert_null(strstr(svg_of(&lines, rows, nullptr), vermilion));
}

static void the_script_redraws_alone_from_any_folder(void **) {
    g_autoptr(table) rows = new_rows();
    add_point(rows, "a", 1, 2, 0);
    const char *svg = svg_of(&lines, rows, nullptr);
    assert_string_equal(output_of("cd $TMP && mkdir 'a b' && cp drawn.gp drawn.csv 'a b' && "
                                  "gnuplot 'a b/drawn.gp' && cat 'a b/drawn.svg'"),
                        svg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_scale_stays_above_its_lower_limit),
        cmocka_unit_test(zeros_failures_and_huge_values_are_all_drawn),
        cmocka_unit_test(a_figure_with_nothing_on_its_scale_still_draws),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_series_keeps_the_look_of_its_place_in_the_palette),
        cmocka_unit_test(the_script_redraws_alone_from_any_folder),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
