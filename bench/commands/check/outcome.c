/* A finished check as a table and as JUnit XML. */
#include "bench/commands/cells.h"
#include "bench/commands/check/check.h"
#include "bench/commands/worst/worst.h"
#include "bench/scoring/search/search.h"
#include "reports/escape.h"
#include "reports/files.h"

table *check_table(const GArray *cases) {
    bool has_regions = g_array_index(cases, check_case, 0).trial.sampler.region.name;
    uint64_t declined = 0;
    for (guint i = 0; i < cases->len; i++)
        declined += g_array_index(cases, check_case, i).summary.verdicts[VERDICT_DECLINED];
    const column columns[] = {{.name = "region", .data_only = !has_regions},
                              {.name = "solver"},
                              {.name = "problem"},
                              {.name = "model"},
                              {.name = "precision"},
                              {.name = "result"},
                              {.name = "points"},
                              {.name = "failures"},
                              {.name = "declined", .data_only = declined == 0},
                              metric_column("max_", METRIC_ULP),
                              metric_column("max_", METRIC_SCALED),
                              metric_column("max_", METRIC_MISS)};
    table *out = table_new();
    table_add_columns(out, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < cases->len; i++) {
        const check_case *row = &g_array_index(cases, check_case, i);
        const task *posed = &row->trial.task;
        table_add_row(
            out, cell_text(row->trial.sampler.region.name), cell_text(row->solver),
            cell_text(posed->problem->name), cell_text(drag_model_name(posed->rule.model)),
            cell_text(precision_names[posed->precision]),
            cell_text(row->complaints->len ? "FAIL" : "pass"), cell_integer(row->summary.points),
            cell_integer(row->summary.verdicts[VERDICT_FAILED]),
            cell_integer(row->summary.verdicts[VERDICT_DECLINED]));
        for (int which = 0; which < SEARCHED_METRICS; which++)
            table_add(out, cell_in(DRAG_F64, summary_max(&row->summary, (metric)which)));
    }
    return out;
}

static void append_escaped(GString *xml, const char *markup, const char *text) {
    g_string_append(xml, markup);
    escape_html(xml, text);
}

static void append_case(GString *xml, const check_case *each) {
    append_escaped(xml, "    <testcase classname=\"", each->solver);
    append_escaped(xml, "\" name=\"",
                   case_title(each->trial.sampler.region.name, &each->trial.task));
    if (each->complaints->len == 0) {
        g_string_append(xml, "\"/>\n");
        return;
    }
    g_auto(GStrv) lines = g_strsplit(each->complaints->str, "\n", -1);
    append_escaped(xml, "\">\n      <failure message=\"", lines[0]);
    for (char **line = lines; *line; line++)
        append_escaped(xml, line == lines ? "\">" : "\n", *line);
    g_string_append(xml, "</failure>\n    </testcase>\n");
}

void check_spoil_junit(const char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        file_write(path,
                   "<testsuite name=\"dragbench check\" tests=\"1\" errors=\"1\"><testcase "
                   "name=\"run\"><error message=\"it did not finish\"/></testcase></testsuite>\n");
}

void check_write_junit(const GArray *cases, const char *path) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml,
                           "<testsuites>\n  <testsuite name=\"dragbench check\" tests=\"%u\" "
                           "failures=\"%zu\" errors=\"0\">\n",
                           cases->len, check_failure_count(cases));
    for (guint i = 0; i < cases->len; i++)
        append_case(xml, &g_array_index(cases, check_case, i));
    g_string_append(xml, "  </testsuite>\n</testsuites>\n");
    file_write(path, xml->str);
}
