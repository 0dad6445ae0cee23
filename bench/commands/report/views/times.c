/* Time a solve, alone and against error. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

static const column time_column = {"ns_per_solve", "time a solve", .unit = "ns"};

static double time_of(const table *scores, size_t row) {
    return table_number(scores, row, time_column.name);
}

const char *fastest_sentence(const table *scores, drag_precision precision) {
    double least = (double)INFINITY;
    const char *fastest = nullptr;
    for (size_t row = 0; row < table_row_count(scores); row++)
        if (time_of(scores, row) < least) {
            least = time_of(scores, row);
            fastest = table_text(scores, row, "solver");
        }
    return fastest ? interned(" The fastest in %s is %s, at %s ns a solve.",
                              precision_names[precision], fastest, prose_number(least))
                   : "";
}

void view_times(section *found, const timed_scores *timed) {
    const task *asked = &timed->group.trials->task;
    table *rows = table_new();
    table_add_named_columns(rows, "solver", "precision", "mark");
    table_add_column(rows, time_column);
    const char *caption = interned("Median time a solve for %s.", prose_task(asked));
    for (size_t p = 0; p < timed->group.count; p++) {
        const table *scores = timed->of[p];
        for (size_t row = 0; row < table_row_count(scores); row++)
            table_add_row(rows, table_get(scores, row, "solver"),
                          table_get(scores, row, "precision"), cell_text(MARK_POINTS),
                          table_get(scores, row, time_column.name));
        caption = interned("%s%s", caption,
                           fastest_sentence(scores, timed->group.trials[p].task.precision));
    }
    figure drawn = {.x = {time_column.name, .log = true},
                    .y = {.column = "solver"},
                    .series = "solver",
                    .panel = "precision",
                    .mark = "mark"};
    section_add_figure(found, name_by_model("times", asked), rows, &drawn, caption);
}

typedef struct rival {
    const char *method, *label;
    double tolerance, time, error, failures;
} rival;

static int by_tolerance(const void *a, const void *b) {
    const rival *first = a, *second = b;
    return (first->tolerance < second->tolerance) - (first->tolerance > second->tolerance);
}

static int by_time(const void *a, const void *b) {
    const rival *first = a, *second = b;
    return (first->time > second->time) - (first->time < second->time);
}

static GArray *rivals_of(const trial *asked, const table *scores, metric shown) {
    GArray *rivals = g_array_new(false, false, sizeof(rival));
    for (size_t row = 0; row < asked->solver_list.count; row++) {
        const solver *who = &asked->solver_list.at[row];
        if (!who->solver)
            continue;
        rival added = {who->solver->name,
                       who->label,
                       solver_tolerance(who, asked->task.precision),
                       time_of(scores, row),
                       table_number(scores, row, metric_column("max_", shown).name),
                       table_number(scores, row, "failures") +
                           table_number(scores, row, "declined")};
        g_array_append_val(rivals, added);
    }
    return rivals;
}

/* Each method's rows go from its loosest tolerance to its tightest. */
static void add_methods(table *to, GArray *rivals, const char *precision) {
    rival *all = (rival *)rivals->data;
    for (size_t first = 0, end; first < rivals->len; first = end) {
        for (end = first; end < rivals->len && all[end].method == all[first].method;)
            end++;
        qsort(all + first, end - first, sizeof *all, by_tolerance);
    }
    for (const rival *each = all; each < all + rivals->len; each++)
        table_add_row(to, cell_text(each->method), cell_text(each->label), cell_text(precision),
                      cell_empty(), cell_integer(each->failures), cell_f64(each->time),
                      cell_in(DRAG_F64, each->error));
}

static void add_corner(table *to, const char *precision, double time, double error) {
    table_add_row(to, cell_text("Pareto front"), cell_empty(), cell_text(precision),
                  cell_text(MARK_GUIDE), cell_empty(), cell_f64(time), cell_f64(error));
}

/* A staircase through those that never fail and that nothing beats on both counts. */
static const char *add_front(table *to, GArray *rivals, const char *precision) {
    g_array_sort(rivals, by_time);
    g_autoptr(GPtrArray) front = g_ptr_array_new();
    double least = (double)INFINITY;
    for (guint i = 0; i < rivals->len; i++) {
        const rival *each = &g_array_index(rivals, rival, i);
        bool joins = each->failures == 0 && each->error < least;
        if (front->len > 0 && (joins || i + 1 == rivals->len))
            add_corner(to, precision, each->time, least);
        if (joins) {
            add_corner(to, precision, each->time, least = each->error);
            g_ptr_array_add(front, (char *)each->label);
        }
    }
    return interned(" The %s front holds %s.", precision, front->len ? prose_list(front) : "none");
}

void view_pareto(section *found, const timed_scores *timed) {
    const trial *first = timed->group.trials;
    table *rows = table_new();
    table_add_named_columns(rows, "method", "solver", "precision", "mark", "failures");
    table_add_column(rows, time_column);
    table_add_column(rows, metric_column("max_", timed->shown));
    const char *caption =
        interned("Largest %s against time for %s, over %s. A line joins one "
                 "method's tolerances; solvers that fail stay off the front.",
                 prose_metric(timed->shown), prose_task(&first->task), prose_sample(first));
    for (size_t p = 0; p < timed->group.count; p++) {
        const char *precision = precision_names[first[p].task.precision];
        g_autoptr(GArray) rivals = rivals_of(&first[p], timed->of[p], timed->shown);
        add_methods(rows, rivals, precision);
        caption = interned("%s%s", caption, add_front(rows, rivals, precision));
    }
    figure drawn = {.x = {time_column.name, .log = true},
                    .y = metric_axis("max_", "largest ", timed->shown),
                    .series = "method",
                    .panel = "precision",
                    .mark = "mark",
                    .failed = "failures",
                    .free_y = true};
    section_add_figure(found, name_by_model("pareto", &first->task), rows, &drawn, caption);
}
