/* A table of one task's scores, and what its caption says of them. */
#include <math.h>
#include <string.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

static bool is_of(const finding *row, const task *asked) {
    return row->task.problem == asked->problem && row->task.rule.model == asked->rule.model &&
           row->task.precision == asked->precision;
}

task_findings findings_of_trial(const GArray *findings, const trial *asked) {
    task_findings found = {.trial = asked};
    for (guint i = findings->len; i-- > 0;)
        if (is_of(&g_array_index(findings, finding, i), &asked->task)) {
            found.rows = &g_array_index(findings, finding, i);
            found.count++;
        }
    return found;
}

static column restyled(column plain, metric shown) {
    static const char *const always[] = {"solver", "bin_low", "bin_high", "failures", nullptr};
    static const char *const errors[] = {"median_ulp", "max_ulp", "max_scaled", "max_miss",
                                         nullptr};
    static const char *const rounds[] = {"mean_rounds", "max_rounds", "max_scaled", nullptr};
    g_autofree char *label = g_strdelimit(g_strdup(plain.label), "_", ' ');
    plain.label = g_intern_string(label);
    plain.data_only = !g_strv_contains(always, plain.name) &&
                      !g_strv_contains(shown == METRIC_ROUNDS ? rounds : errors, plain.name) &&
                      strcmp(plain.name, metric_column("max_", shown).name) != 0;
    return plain;
}

static void copy_cells(table *to, const table *from, size_t row) {
    for (size_t i = 0; from && i < table_column_count(from); i++)
        table_add(to, table_cell(from, row, i));
}

table *score_table(task_findings scores, metric shown, const table *beside) {
    g_autoptr(GArray) borrowed = g_array_new(false, false, sizeof(finding));
    g_array_append_vals(borrowed, scores.rows, (guint)scores.count);
    g_autoptr(table) full = findings_table(borrowed);
    table *made = table_new();
    for (size_t i = 0; i < table_column_count(full); i++)
        table_add_column(made, restyled(*table_column(full, i), shown));
    for (size_t i = 0; beside && i < table_column_count(beside); i++)
        table_add_column(made, *table_column(beside, i));
    for (size_t row = 0; row < scores.count; row++) {
        copy_cells(made, full, row);
        copy_cells(made, beside, row);
    }
    return made;
}

const char *score_caption(task_findings scores, metric shown) {
    const trial *asked = scores.trial;
    size_t bins = scores.count / asked->solver_list.count;
    g_autoptr(GPtrArray) failing = g_ptr_array_new();
    g_autoptr(GPtrArray) declining = g_ptr_array_new();
    const char *best = nullptr;
    double least = (double)INFINITY;
    for (const finding *row = scores.rows; row < scores.rows + scores.count; row += bins) {
        g_auto(summary) whole = {0};
        for (size_t bin = 0; bin < bins; bin++)
            summary_merge(&whole, &row[bin].summary);
        double largest = summary_max(&whole, shown);
        if (summary_unanswered(&whole)) {
            g_ptr_array_add(whole.verdicts[VERDICT_FAILED] ? failing : declining,
                            (char *)row->solver);
        } else if (largest < least && shown != METRIC_CONDITION &&
                   (shown != METRIC_ROUNDS || largest > 0)) {
            least = largest;
            best = row->solver;
        }
    }
    const char *leader =
        best ? interned(" Of those that answer every shot, %s has the lowest maximum %s: %s.", best,
                        prose_metric(shown), prose_amount(least, 3, prose_metric_unit(shown)))
             : "";
    return interned(
        "Results in %s for %s, over %s.%s %s%s.%s", precision_names[asked->task.precision],
        prose_task(&asked->task), prose_sample(asked), leader,
        failing->len ? "Failures come from " : "No solver fails", prose_list(failing),
        declining->len ? interned(" Shots are declined by %s.", prose_list(declining)) : "");
}
