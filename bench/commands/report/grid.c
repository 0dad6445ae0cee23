/* kind = grid: a heat map over two inputs for each solver, all on one colour scale. */
#include "bench/commands/report/binned.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/plan.h"
#include "bench/commands/report/prose.h"
#include "bench/io/words.h"

static dimension grid_dimension(const study_request *asked, const trial *each, size_t index) {
    if (asked->axes.count != 2 || same_name(asked->axes.at[0], asked->axes.at[1]))
        stop_at((asked->axes.count ? asked->from.axes : asked->from.kind).where,
                "a grid needs two varied inputs, as in: axes = drag, speed");
    origin where = asked->axes.where[index];
    return dimension_of_input(each, input_read_name(asked->axes.at[index], where),
                              asked->trials.bins, where);
}

static void check_grid(const study_request *asked) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    for (guint i = 0; i < 2 * trials->len; i++)
        grid_dimension(asked, &g_array_index(trials, trial, i / 2), i % 2);
}

static const char *grid_caption(const binned *grid, metric shown) {
    const trial *asked = &grid->trial;
    size_t cells = grid->along[0].bins * grid->along[1].bins;
    g_autoptr(GPtrArray) whole = g_ptr_array_new();
    g_autoptr(GPtrArray) failing = g_ptr_array_new();
    for (size_t who = 0; who < asked->solvers.count; who++) {
        size_t broken = 0, failed = 0;
        for (size_t at = 0; at < cells; at++) {
            broken += is_broken(binned_summary(grid, at, who), asked->task.precision);
            failed += binned_summary(grid, at, who)->verdicts[VERDICT_FAILED] > 0;
        }
        const char *label = asked->solvers.at[who].label;
        if (!broken)
            g_ptr_array_add(whole, (char *)label);
        if (failed)
            g_ptr_array_add(failing, (char *)interned("%s (%zu)", label, failed));
    }
    return interned(
        "Largest %s in each of %zu cells, in %s for %s, over %s.%s Half of the digits or "
        "more are kept in every scored cell by %s. %s%s.",
        prose_metric(shown), cells, precision_names[asked->task.precision],
        prose_task(&asked->task), prose_sample(asked), binned_blanks(grid),
        whole->len ? prose_list(whole) : "no solver",
        failing->len ? "Cells with a failure: " : "No solver fails", prose_list(failing));
}

static void run_grid(const study_request *asked, section *found, GPtrArray *matches) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    metric shown = asked->metric;
    for (guint i = 0; i < trials->len; i++) {
        const trial *each = &g_array_index(trials, trial, i);
        g_autoptr(binned) grid =
            binned_run(each, asked->trials.from.bins.where, grid_dimension(asked, each, 0),
                       grid_dimension(asked, each, 1));
        match_add(matches, found, each, grid->summaries, grid->along[0].bins * grid->along[1].bins);
        table *rows = binned_table(grid);
        binned_add_rows(grid, rows);
        figure drawn = {.x = dimension_axis(&grid->along[0]),
                        .y = dimension_axis(&grid->along[1]),
                        .colour = metric_axis(&each->task, "max_", "largest ", shown),
                        .panel = "solver",
                        .failed = "failures",
                        .heading = interned("%s, %s", prose_heading(&each->task),
                                            precision_names[each->task.precision])};
        if (shown == METRIC_ULP || shown == METRIC_SCALED) {
            drawn.colour.low = 1;
            drawn.colour.high = each->task.precision == DRAG_F32 ? 1e8 : 1e16;
        }
        section_add_figure(found, name_by_precision("", &each->task), rows, &drawn,
                           grid_caption(grid, shown));
    }
}

const study_kind grid_study = {
    .name = "grid",
    .keys = KEY_AXES | KEY_BINS | KEY_METRIC | KEY_FIRE_IN,
    .compares_solvers = true,
    .check = check_grid,
    .run = run_grid,
};
