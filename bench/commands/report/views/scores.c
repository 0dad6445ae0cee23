/* A table of one task's scores, and what its caption says of them. */
#include <math.h>
#include <string.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

task_findings findings_of_trial(const GArray *findings, const trial *asked) {
    task_findings found = {.trial = asked};
    for (guint i = findings->len; i-- > 0;)
        if (is_same_task(&g_array_index(findings, finding, i).task, &asked->task)) {
            found.rows = &g_array_index(findings, finding, i);
            found.count++;
        }
    return found;
}

const column failed_column = {"unanswered_percent", "no answer", "%", .digits = 2};

cell failed_cell(const standing *of) {
    uint64_t unanswered = of->failures + of->declined;
    return unanswered || !of->ever_fails ? cell_f64(100 * (double)unanswered / (double)of->points)
                                         : cell_text("rarely");
}

/* With `searched`, what the sample found makes way for what the search did. */
static column restyled(column plain, metric shown, bool searched) {
    static const char *const always[] = {"solver", "bin_low", "bin_high", "failures", nullptr};
    static const char *const errors[] = {"median_ulp", "max_ulp", "max_scaled", "max_miss",
                                         nullptr};
    static const char *const rounds[] = {"mean_rounds", "max_rounds", "max_scaled", nullptr};
    g_autofree char *label = g_strdelimit(g_strdup(plain.label), "_", ' ');
    plain.label = g_str_has_suffix(label, " ulp")
                      ? interned("%.*s error (ulp)", (int)strlen(label) - 4, label)
                  : g_str_has_suffix(label, " scaled") ? interned("%s error", label)
                                                       : g_intern_string(label);
    plain.data_only = !g_strv_contains(always, plain.name) &&
                      !g_strv_contains(shown == METRIC_ROUNDS ? rounds : errors, plain.name) &&
                      strcmp(plain.name, metric_column("max_", shown).name) != 0;
    plain.data_only |= searched && (g_strv_contains(errors + 1, plain.name) ||
                                    g_str_equal(plain.name, "failures"));
    plain.digits = 3;
    return plain;
}

static void add_timed_columns(table *to, const match *timed) {
    const column columns[] = {
        {"searched", .data_only = true},
        {"worst_ulp", "worst error", "ulp", .digits = 3},
        {"worst_scaled", "worst scaled error", .digits = 3},
        {"worst_miss", "worst miss", length_unit(&timed->trial.task), .digits = 3},
        failed_column,
        time_column,
        {"spread_percent", "spread", "%", .digits = 2},
        {"latency_ns", "latency", "ns", .digits = 3},
        {"latency_spread_percent", .data_only = true},
        {"prepare_ns", .data_only = true},
    };
    table_add_columns(to, columns, G_N_ELEMENTS(columns));
}

static void add_timed_cells(table *to, const match *timed, const standing *of) {
    const timing *took = &of->took;
    table_add(to, cell_integer(timed->searched));
    for (int which = 0; which < SEARCHED_METRICS; which++)
        table_add(to, cell_in(DRAG_F64, of->largest[which]));
    table_add(to, failed_cell(of));
    double figures[] = {of->ns, 100 * took->throughput.spread, of->latency_ns,
                        100 * took->latency.spread, took->prepare.median_ns};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        table_add(to, took->timed ? cell_f64(figures[i]) : cell_empty());
}

table *score_table(task_findings scores, metric shown, const match *timed) {
    g_autoptr(GArray) borrowed = g_array_new(false, false, sizeof(finding));
    g_array_append_vals(borrowed, scores.rows, (guint)scores.count);
    g_autoptr(table) full = findings_table(borrowed, false);
    table *made = table_new();
    for (size_t i = 0; i < table_column_count(full); i++)
        table_add_column(made, restyled(*table_column(full, i), shown, timed));
    if (timed)
        add_timed_columns(made, timed);
    for (size_t row = 0; row < scores.count; row++) {
        for (size_t i = 0; i < table_column_count(full); i++)
            table_add(made, table_cell(full, row, i));
        if (timed)
            add_timed_cells(made, timed, &timed->of[row]);
    }
    return made;
}

const char *score_caption(const match *of, metric shown) {
    g_autoptr(GPtrArray) failing = g_ptr_array_new();
    const standing *best = nullptr;
    EACH_STANDING (each, of) {
        double largest = each->largest[shown];
        if (each->ever_fails)
            g_ptr_array_add(failing, (char *)each->who->label);
        else if (largest < (best ? best->largest[shown] : (double)INFINITY) &&
                 shown != METRIC_CONDITION && (shown != METRIC_ROUNDS || largest > 0))
            best = each;
    }
    const task *asked = &of->trial.task;
    const char *leader =
        best
            ? interned(" Of those that answer every shot, none has a lower maximum %s than %s: %s.",
                       prose_metric(shown), best->who->label,
                       prose_amount(best->largest[shown], 3, prose_metric_unit(asked, shown)))
            : "";
    return interned("Results in %s for %s, over %s.%s %s%s.%s", precision_names[asked->precision],
                    prose_task(asked), prose_evidence(of), leader,
                    failing->len ? "Some shots fail or are declined with " : "No solver fails",
                    prose_list(failing), fastest_sentence(of));
}
