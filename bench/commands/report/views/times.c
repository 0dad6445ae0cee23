/* The time that a shot takes, alone and against error. */
#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

const column time_column = {"ns_per_solve", "time", "ns", .digits = 3};

const char *fastest_sentence(const match *timed) {
    const standing *fastest = nullptr;
    EACH_STANDING (each, timed)
        if (each->ns < (fastest ? fastest->ns : (double)INFINITY))
            fastest = each;
    return fastest ? interned(" The fastest in %s is %s, at %s ns a shot.",
                              precision_names[timed->trial.task.precision], fastest->who->label,
                              prose_number(fastest->ns))
                   : "";
}

void view_times(section *found, match *const *timed, size_t count) {
    const trial *first = &timed[0]->trial;
    table *rows = table_new();
    table_add_named_columns(rows, "solver", "precision", "mark");
    table_add_column(rows, time_column);
    const char *caption = interned("Median time of a shot for %s, with %s.",
                                   prose_task(&first->task), prose_region(first));
    for (size_t p = 0; p < count; p++) {
        EACH_STANDING (each, timed[p])
            table_add_row(rows, cell_text(each->who->label),
                          cell_text(precision_names[timed[p]->trial.task.precision]),
                          cell_text(MARK_POINTS), cell_in(DRAG_F64, each->ns));
        caption = text_joined(caption, "", fastest_sentence(timed[p]));
    }
    figure drawn = {.x = {time_column.name, .log = true},
                    .y = {.column = "solver"},
                    .series = "solver",
                    .panel = "precision",
                    .mark = "mark",
                    .heading = prose_heading(&first->task)};
    section_add_figure(found, name_by_model("times", &first->task), rows, &drawn, caption);
}

/* Methods keep their order, and each goes from its loosest tolerance to its tightest. */
static int by_tolerance(const void *a, const void *b, void *precision) {
    const standing *first = a, *second = b;
    if (first->who->descriptor != second->who->descriptor)
        return (first->who > second->who) - (first->who < second->who);
    double loose = solver_tolerance(first->who, *(drag_precision *)precision);
    double tight = solver_tolerance(second->who, *(drag_precision *)precision);
    return (loose < tight) - (loose > tight);
}

static void add_corner(table *to, const char *precision, double time, double error) {
    table_add_row(to, cell_text("Pareto front"), cell_empty(), cell_text(precision),
                  cell_text(MARK_GUIDE), cell_empty(), cell_f64(time), cell_f64(error));
}

/* A staircase through those that never fail and that nothing beats on both counts. */
static const char *add_front(table *to, GArray *rivals, const char *precision, metric shown) {
    sort_by_time(rivals);
    g_autoptr(GPtrArray) front = g_ptr_array_new();
    double least = (double)INFINITY;
    for (guint i = 0; i < rivals->len; i++) {
        const standing *each = &g_array_index(rivals, standing, i);
        bool joins = !each->ever_fails && each->largest[shown] < least;
        if (front->len > 0 && (joins || i + 1 == rivals->len))
            add_corner(to, precision, each->ns, least);
        if (joins) {
            add_corner(to, precision, each->ns, least = each->largest[shown]);
            g_ptr_array_add(front, (char *)each->who->label);
        }
    }
    return interned(" The %s front holds %s.", precision, front->len ? prose_list(front) : "none");
}

void view_pareto(section *found, match *const *timed, size_t count, metric shown) {
    const trial *first = &timed[0]->trial;
    table *rows = table_new();
    table_add_named_columns(rows, "method", "solver", "precision", "mark", "failures");
    table_add_column(rows, time_column);
    table_add_column(rows, metric_column("max_", shown));
    const char *caption = interned(
        "Largest %s against time for %s, over %s. A line joins one method's tolerances, and the "
        "name stands at the tightest. A setting that fails is marked again in the band above, and "
        "stays off the front.",
        prose_metric(shown), prose_task(&first->task), prose_evidence(timed[0]));
    for (size_t p = 0; p < count; p++) {
        drag_precision precision = timed[p]->trial.task.precision;
        g_autoptr(GArray) rivals = g_array_new(false, false, sizeof(standing));
        EACH_STANDING (each, timed[p])
            if (!isnan(each->ns))
                g_array_append_vals(rivals, each, 1);
        g_array_sort_with_data(rivals, by_tolerance, &precision);
        for (guint i = 0; i < rivals->len; i++) {
            const standing *each = &g_array_index(rivals, standing, i);
            table_add_row(rows, cell_text(each->who->descriptor->name), cell_text(each->who->label),
                          cell_text(precision_names[precision]), cell_empty(),
                          cell_integer(MAX(each->failures + each->declined, each->ever_fails)),
                          cell_f64(each->ns), cell_in(DRAG_F64, each->largest[shown]));
        }
        caption =
            text_joined(caption, "", add_front(rows, rivals, precision_names[precision], shown));
    }
    figure drawn = {.x = {time_column.name, .log = true},
                    .y = metric_axis(&first->task, "max_", "largest ", shown),
                    .series = "method",
                    .panel = "precision",
                    .mark = "mark",
                    .failed = "failures",
                    .free_y = true,
                    .named = true,
                    .heading = prose_heading(&first->task)};
    section_add_figure(found, name_by_model("pareto", &first->task), rows, &drawn, caption);
}
