/* The largest value of a metric along one dimension. */
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

/* More lines than this cannot be told apart. */
constexpr size_t MOST_LINES = 7;

figure figure_of_solvers(const trial *shown, axis x, axis y, bool overlaid) {
    bool apart = !overlaid && shown->solvers.count > MOST_LINES;
    return (figure){.x = x,
                    .y = y,
                    .series = apart ? "precision" : "solver",
                    .panel = apart ? "solver" : "precision",
                    .free_y = !apart,
                    .heading = prose_heading(&shown->task)};
}

static const char *unbroken_sentence(const match *found) {
    g_autoptr(GPtrArray) whole = g_ptr_array_new();
    drag_precision precision = found->trial.task.precision;
    EACH_STANDING (each, found)
        if (!each->ever_fails && each->largest[METRIC_SCALED] <= breaking_error(precision))
            g_ptr_array_add(whole, (char *)each->who->label);
    return interned(" In %s, half of the digits or more are kept on all of these shots by %s.",
                    precision_names[precision], whole->len ? prose_list(whole) : "no solver");
}

void view_curves(section *found, const char *view, const curves *swept, curve_guide *guide) {
    const binned *first = swept->of[0];
    table *rows = binned_table(first);
    const char *said = "";
    for (size_t p = 0; p < swept->count; p++) {
        binned_add_rows(swept->of[p], rows);
        said = text_joined(said, "", unbroken_sentence(swept->found[p]));
    }
    said = guide ? guide(found, swept, rows) : said;
    const column *along = &first->along[0].column;
    figure drawn =
        figure_of_solvers(&first->trial, dimension_axis(&first->along[0]),
                          metric_axis(&first->trial.task, "max_", "largest ", swept->shown),
                          guide == guide_by_thresholds);
    drawn.mark = g_str_equal(drawn.series, "solver") ? "mark" : nullptr;
    drawn.failed = "failures";
    section_add_figure(found, name_by_model(view, &first->trial.task), rows, &drawn,
                       interned("Largest %s against %s for %s, in %zu bins over %s.%s%s",
                                prose_metric(swept->shown),
                                along->label ? along->label : along->name,
                                prose_task(&first->trial.task), first->along[0].bins,
                                prose_sample(&first->trial), binned_blanks(first), said));
}

const char *guide_by_condition(section *, const curves *swept, table *rows) {
    double largest = 1;
    for (size_t p = 0; p < swept->count; p++) {
        const binned *each = swept->of[p];
        for (size_t bin = 0; bin < each->along[0].bins; bin++) {
            double condition = (double)NAN;
            for (size_t who = 0; who < each->trial.solvers.count; who++)
                condition =
                    fmax(condition, summary_max(binned_summary(each, bin, who), METRIC_CONDITION));
            binned_add_mark(each, rows, MARK_GUIDE, "condition number",
                            dimension_at(&each->along[0], (double)bin + 0.5), condition);
            largest = fmax(largest, condition);
        }
    }
    return interned(" The condition number, at most %s here, is the floor: rounding the inputs "
                    "alone can move a result by about as many ulps.",
                    prose_number(largest));
}
