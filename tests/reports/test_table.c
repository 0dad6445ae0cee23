#include "tests/support/testing.h"

#include <jansson.h>
#include <math.h>

#include "reports/table.h"

static table *two_columns(void) {
    table *made = table_new();
    table_add_column(made, (column){.name = "solver"});
    table_add_column(made, (column){.name = "max_miss", .label = "miss", .unit = "m", .digits = 3});
    return made;
}

static void assert_written(const table *written, table_format format, const char *expected) {
    g_autofree char *text = table_to_string(written, format);
    assert_string_equal(text, expected);
}

static void every_format_lays_out_the_same_cells(void **) {
    g_autoptr(table) t = two_columns();
    table_add_column(t, (column){.name = "points", .data_only = true});
    table_add_row(t, cell_text("newton"), cell_f64(1.23456e-9), cell_integer(12));
    table_add_row(t, cell_text("é"), cell_f32(0.1), cell_empty());
    assert_written(t, FORMAT_CSV, "solver,max_miss,points\nnewton,1.23456e-9,12\né,0.1,\n");
    assert_written(t, FORMAT_TABLE, "solver  miss (m)\nnewton   1.23e-9\né            0.1\n");
    assert_written(t, FORMAT_JSON,
                   "[\n  {\"solver\": \"newton\", \"max_miss\": 1.23456e-9, \"points\": 12},\n"
                   "  {\"solver\": \"é\", \"max_miss\": 0.1, \"points\": null}\n]\n");
    assert_written(t, FORMAT_MARKDOWN,
                   "| solver | miss (m) |\n| ------ | -------: |\n"
                   "| newton |  1.23e-9 |\n| é      |      0.1 |\n");
    assert_written(t, FORMAT_LATEX,
                   "\\begin{tabular}{lr}\n\\toprule\nsolver & miss (m) \\\\\n\\midrule\n"
                   "newton & 1.23$\\times10^{-9}$ \\\\\né & 0.1 \\\\\n"
                   "\\bottomrule\n\\end{tabular}\n");
}

static void text_stays_text(void **) {
    static const struct {
        table_format format;
        const char *text, *written;
    } cases[] = {
        {FORMAT_CSV, "=1+1", "\n'=1+1,"},
        {FORMAT_CSV, " @SUM(A1,\"x\")", "\n\"' @SUM(A1,\"\"x\"\")\","},
        {FORMAT_CSV, "-1.5", "\n-1.5,"},
        {FORMAT_TABLE, "a\033[2J\nb", "\na [2J b"},
        {FORMAT_MARKDOWN, "a|<b>_c_d", "a\\|&lt;b\\>\\_c_d"},
        {FORMAT_LATEX, "[5%] \\x_λ", "{[}5\\%] \\textbackslash{}x\\_$\\lambda$ &"},
        {FORMAT_LATEX, "2×10⁻¹² s⁻¹", "2$\\times$10$^{-12}$ s$^{-1}$ &"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(table) t = two_columns();
        table_add_row(t, cell_text(cases[i].text), cell_f64(1));
        g_autofree char *text = table_to_string(t, cases[i].format);
        assert_contains(text, cases[i].written);
    }
}

static void json_is_valid_whatever_the_cells_hold(void **) {
    g_autoptr(table) t = two_columns();
    table_add_row(t, cell_text("\"\\\n\xff"), cell_f64((double)NAN));
    table_add_row(t, cell_digits("nan"), cell_f64(-(double)INFINITY));
    g_autofree char *text = table_to_string(t, FORMAT_JSON);
    json_auto_t *rows = json_loads(text, 0, nullptr);
    const char *first, *last;
    assert_int_equal(json_unpack(rows, "[{s:s,s:n},{s:n,s:s}]", "solver", &first, "max_miss",
                                 "solver", "max_miss", &last),
                     0);
    assert_string_equal(first, "\"\\\n\uFFFD");
    assert_string_equal(last, "-inf");
}

static void a_stream_writes_the_same_text_and_forgets_its_rows(void **) {
    for (table_format format = 0; table_format_names[format]; format++) {
        g_autoptr(table) whole = two_columns();
        g_autoptr(table) streamed = two_columns();
        g_autofree char *text = nullptr;
        size_t size;
        FILE *out = open_memstream(&text, &size);
        table_stream(streamed, format, out);
        for (int i = 0; i < 5000; i++) {
            table_add_row(whole, cell_text("a"), cell_integer(i));
            table_add(streamed, cell_text("a"));
            table_add(streamed, cell_integer(i));
        }
        assert_in_range(table_row_count(streamed), 0, 1024);
        table_finish(streamed);
        fclose(out);
        assert_written(whole, format, text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_lays_out_the_same_cells),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(json_is_valid_whatever_the_cells_hold),
        cmocka_unit_test(a_stream_writes_the_same_text_and_forgets_its_rows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
