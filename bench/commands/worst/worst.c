#include "bench/commands/worst/worst.h"

#include "bench/commands/replay.h"
#include "bench/io/words.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/search/search.h"
#include "reports/number.h"

GArray *findings_of_search(const worst_request *asked) {
    search_kind kind = asked->exhaustive ? SEARCH_EXHAUSTIVE : SEARCH_ADAPTIVE;
    g_autoptr(GArray) planned = trials_plan(&asked->trials);
    const trial *trials = &g_array_index(planned, trial, 0), *end = trials + planned->len;

    uint64_t total = 0;
    for (const trial *each = trials; each < end; each++)
        total += search_size(each, kind) * each->solver_list.count;
    progress_begin(total);
    GArray *findings = findings_new();
    for (const trial *each = trials; each < end; each++)
        for (size_t i = 0; i < each->solver_list.count; i++) {
            summary found = search_run(&(search){.trial = each, .solver = i, .kind = kind});
            findings_add(findings, each, i, &found)->ranked_by = METRIC_ULP;
        }
    progress_end();
    return findings;
}

char *peak_replay(const task *asked, const char *arguments, const peak *found) {
    return found->found ? replay_command(asked, arguments, &found->shot) : nullptr;
}

table *worst_table(const GArray *findings) {
    g_autoptr(table) usual = findings_table(findings);
    size_t width = table_column_count(usual);
    table *out = table_new();
    for (size_t i = 0; i < width; i++)
        table_add_column(out, *table_column(usual, i));
    for (int which = 0; which < SEARCHED_METRICS; which++)
        table_add_column(
            out, (column){.name = interned("replay_%s", metric_names[which]), .data_only = true});
    for (guint r = 0; r < findings->len; r++) {
        const finding *row = &g_array_index(findings, finding, r);
        for (size_t i = 0; i < width; i++)
            table_add(out, table_cell(usual, r, i));
        for (int which = 0; which < SEARCHED_METRICS; which++) {
            g_autofree char *replay =
                peak_replay(&row->task, row->arguments, &row->summary.largest[which]);
            table_add(out, cell_text(replay));
        }
    }
    return out;
}

const char *case_title(const char *region_name, const task *asked) {
    bool on_curve = asked->rule.landing == DRAG_LAND_CURVE;
    return interned("%s%s%s, %s, %s%s%s", region_name ? region_name : "", region_name ? ": " : "",
                    asked->problem->name, drag_model_name(asked->rule.model),
                    precision_names[asked->precision], on_curve ? "" : ", ",
                    on_curve ? "" : drag_landing_name(asked->rule.landing));
}

static void describe_peak(const finding *row, const char *what, const peak *found, FILE *out) {
    g_autofree char *replay = peak_replay(&row->task, row->arguments, found);
    if (replay)
        fprintf(out, "  %s\n    %s\n", what, replay);
}

void worst_describe(const GArray *findings, bool exhaustive, FILE *out) {
    fputs(exhaustive ? "\nEvery float was tried, and the reference confirmed each finding.\n"
                     : "\nThe reference confirmed each finding. Every maximum is a lower bound: "
                       "more --points may find worse.\n",
          out);
    for (guint i = 0; i < findings->len; i++) {
        const finding *row = &g_array_index(findings, finding, i);
        fprintf(out, "\n%s in %s\n", row->solver, case_title(row->region, &row->task));
        describe_peak(row, "a failure", &row->summary.first_failure, out);
        for (int which = 0; which < SEARCHED_METRICS; which++) {
            const peak *largest = &row->summary.largest[which];
            const char *what = interned("max_%s %s", metric_names[which],
                                        number_rounded(largest->value, DIGITS_USUAL).text);
            describe_peak(row, what, largest, out);
        }
    }
}
