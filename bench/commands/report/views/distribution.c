#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

constexpr int STEPS = 50;

/* Unanswered shots rank above every error, so that they take their share. */
static double quantile(const summary *of, metric shown, double share) {
    double scored = (double)of->spread[shown].total;
    double rank = share * (scored + (double)summary_unanswered(of));
    if (rank > scored)
        return (double)INFINITY;
    double value = share == 1 ? summary_max(of, shown) : summary_quantile(of, shown, rank / scored);
    return shown == METRIC_ROUNDS ? round(value) : value;
}

static bool is_drawn(const finding *row, metric shown) {
    return shown != METRIC_ROUNDS || summary_max(&row->summary, shown) > 0;
}

static void add_line(table *to, const finding *row, metric shown) {
    for (int step = 1; step <= STEPS; step++)
        table_add_row(to, cell_text(row->solver), cell_text(precision_names[row->task.precision]),
                      cell_integer(100 * step / STEPS),
                      cell_in(DRAG_F64, quantile(&row->summary, shown, (double)step / STEPS)));
}

static const char *medians_sentence(task_findings scores, metric shown) {
    const finding *lowest = nullptr, *highest = nullptr;
    double least = (double)INFINITY, most = -(double)INFINITY;
    for (const finding *row = scores.rows; row < scores.rows + scores.count; row++) {
        double median = is_drawn(row, shown) ? quantile(&row->summary, shown, 0.5) : (double)NAN;
        lowest = median < least ? row : lowest;
        highest = median > most ? row : highest;
        least = fmin(least, median);
        most = fmax(most, median);
    }
    const char *precision = precision_names[scores.trial->task.precision];
    if (!lowest || !highest)
        return "";
    if (least == most)
        return interned(" In %s the median is %s.", precision, prose_number(least));
    return interned(" In %s the median runs from %s for %s to %s for %s.", precision,
                    prose_number(least), lowest->solver, prose_number(most), highest->solver);
}

void view_distribution(section *found, const GArray *findings, trial_group group, metric shown) {
    table *rows = table_new();
    table_add_named_columns(rows, "solver", "precision");
    table_add_column(rows, (column){"percentile", "percentile of shots", .unit = "%"});
    table_add_column(rows, metric_column("", shown));
    const char *caption = interned("Distribution of the %s for %s, over %s.", prose_metric(shown),
                                   prose_task(&group.trials->task), prose_sample(group.trials));
    for (size_t i = 0; i < group.count; i++) {
        task_findings scores = findings_of_trial(findings, &group.trials[i]);
        for (const finding *row = scores.rows; row < scores.rows + scores.count; row++)
            if (is_drawn(row, shown))
                add_line(rows, row, shown);
        caption = text_joined(caption, "", medians_sentence(scores, shown));
    }
    figure drawn = figure_of_solvers(group.trials, (axis){.column = "percentile"},
                                     metric_axis(&group.trials->task, "", "", shown), false);
    section_add_figure(found, name_by_model("distribution", &group.trials->task), rows, &drawn,
                       caption);
}
