/* A finished check as a table, in words and as JUnit XML. */
#include "bench/commands/cells.h"
#include "bench/commands/check/check.h"
#include "bench/io/words.h"
#include "reports/escape.h"
#include "reports/files.h"

static const char no_standard[] = "no limit, baseline or promise applies, so any error would pass";

static const check_case *case_at(const check_result *self, guint index) {
    return &g_array_index(self->cases, check_case, index);
}

static const char *scope_of(const check_case *self) {
    return region_text(&self->trial.sampler.region, &self->trial.task);
}

static const char *result_text(const check_case *self) {
    if (self->complaints->len)
        return "FAIL";
    return case_is_unjudged(self) ? "unjudged" : self->got_worse ? "worse" : "pass";
}

table *check_table(const check_result *self, table_format format) {
    uint64_t declined = 0;
    for (guint i = 0; i < self->cases->len; i++)
        declined += case_at(self, i)->summary.verdicts[VERDICT_DECLINED];
    const column columns[] = {
        {.name = "region", .data_only = !case_at(self, 0)->trial.sampler.region.name},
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
        metric_column("max_", METRIC_MISS),
        {.name = "scored"},
        {.name = "landing", .data_only = true},
        {.name = "inputs", .data_only = format == FORMAT_TABLE}};
    table *out = table_new();
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (guint i = 0; i < self->cases->len; i++)
        g_ptr_array_add(tasks, (void *)&case_at(self, i)->trial.task);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        table_add_column(out, column_under(columns[i], tasks));
    for (guint i = 0; i < self->cases->len; i++) {
        const check_case *row = case_at(self, i);
        const task *posed = &row->trial.task;
        table_add_row(out, cell_text(row->trial.sampler.region.name), cell_text(row->solver));
        add_task_cells(out, posed);
        table_add_row(out, cell_text(result_text(row)), cell_integer(row->summary.points),
                      cell_integer(row->summary.verdicts[VERDICT_FAILED]),
                      cell_integer(row->summary.verdicts[VERDICT_DECLINED]));
        for (int which = 0; which < SEARCHED_METRICS; which++)
            table_add(out, cell_in(DRAG_F64, summary_max(&row->summary, (metric)which)));
        table_add_row(out, cell_integer(row->summary.scored),
                      cell_text(drag_landing_name(posed->rule.landing)), cell_text(scope_of(row)));
    }
    return out;
}

void check_describe(const check_result *self, table_format format, FILE *out) {
    const char *last = nullptr;
    for (guint i = 0; format == FORMAT_TABLE && i < self->cases->len; i++) {
        const trial *where = &case_at(self, i)->trial;
        const char *line =
            interned("Region of %s: %s\n", case_title(where->sampler.region.name, &where->task),
                     scope_of(case_at(self, i)));
        fputs(line == last ? "" : line, out);
        last = line;
    }
    for (guint i = 0; i < self->cases->len; i++) {
        const check_case *each = case_at(self, i);
        const summary *found = &each->summary;
        fputs(each->complaints->str, out);
        fputs(self->failed ? "" : each->changes->str, out);
        if (case_is_unjudged(each))
            fprintf(out, "%s: %s\n", case_name(each), no_standard);
        if (each->complaints->len == 0 && 2 * found->scored < found->points)
            fprintf(out, "%s: %s\n", case_name(each), scored_text(found->scored, found->points));
    }
}

static void append_escaped(GString *xml, const char *markup, const char *text) {
    g_string_append(xml, markup);
    escape_html(xml, text);
}

static void append_case(GString *xml, const check_case *each) {
    append_escaped(xml, "    <testcase classname=\"", each->solver);
    append_escaped(xml, "\" name=\"",
                   case_title(each->trial.sampler.region.name, &each->trial.task));
    g_string_append(xml, "\">\n");
    if (case_is_unjudged(each))
        g_string_append_printf(xml, "      <error message=\"%s\"/>\n", no_standard);
    if (each->complaints->len > 0) {
        g_auto(GStrv) lines = g_strsplit(each->complaints->str, "\n", -1);
        append_escaped(xml, "      <failure message=\"", lines[0]);
        for (char **line = lines; *line; line++)
            append_escaped(xml, line == lines ? "\">" : "\n", *line);
        g_string_append(xml, "</failure>\n");
    }
    append_escaped(xml, "      <system-out>", scope_of(each));
    append_escaped(xml, ": ", scored_text(each->summary.scored, each->summary.points));
    g_string_append(xml, "</system-out>\n    </testcase>\n");
}

/* The run's inputs are not all known yet, so only what is surely a JUnit file is touched. */
void check_spoil_junit(const char *path) {
    g_autofree char *earlier = nullptr;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        g_file_get_contents(path, &earlier, nullptr, nullptr) && *earlier == '<' &&
        strstr(earlier, "<testsuite"))
        file_write(path,
                   "<testsuite name=\"dragbench check\" tests=\"1\" errors=\"1\"><testcase "
                   "name=\"run\"><error message=\"it did not finish\"/></testcase></testsuite>\n");
}

void check_write_junit(const check_result *self, const char *path) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml,
                           "<testsuites>\n  <testsuite name=\"dragbench check\" tests=\"%u\" "
                           "failures=\"%zu\" errors=\"%zu\">\n",
                           self->cases->len, self->failed, self->unjudged);
    for (guint i = 0; i < self->cases->len; i++)
        append_case(xml, case_at(self, i));
    g_string_append(xml, "  </testsuite>\n</testsuites>\n");
    file_write(path, xml->str);
}
