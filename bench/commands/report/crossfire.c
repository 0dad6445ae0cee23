/* kind = crossfire: answers that are solved for each model and fired in every model's simulator. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/sweep/run.h"
#include "bench/io/words.h"

typedef struct pairing {
    double miss;
    const char *solved_for, *fired_in;
} pairing;

static void check_crossfire(const study_request *asked) {
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    if (trials->len != asked->trials.setup.models.count ||
        g_array_index(trials, trial, 0).solvers.count != 1)
        stop_at(asked->from.kind.where, "a crossfire study names one problem, one precision "
                                        "and one solver, and any number of models");
}

static double largest_miss(const study_request *asked, int solved_for, int fired_in) {
    sweep_request pair = {.trials = asked->trials};
    pair.trials.setup.models = (choice_list){1, {solved_for}};
    pair.trials.fire_in = (choice_list){1, {fired_in}};
    g_autoptr(GArray) findings = findings_of_sweep(&pair, nullptr);
    return summary_max(&g_array_index(findings, finding, 0).summary, METRIC_MISS);
}

static void run_crossfire(const study_request *asked, section *found, GPtrArray *) {
    const choice_list *models = &asked->trials.setup.models;
    table *rows = table_new();
    table_add_column(rows, (column){"solved_for", .label = "solved for"});
    for (size_t i = 0; i < models->count; i++)
        table_add_column(rows, (column){drag_model_name((drag_model)models->at[i]), .digits = 2});
    pairing worst = {};
    double worst_matched = 0;
    for (size_t row = 0; row < models->count; row++) {
        const char *name = drag_model_name((drag_model)models->at[row]);
        table_add(rows, cell_text(name));
        for (size_t i = 0; i < models->count; i++) {
            double miss = largest_miss(asked, models->at[row], models->at[i]);
            table_add(rows, cell_in(DRAG_F64, miss));
            if (i == row)
                worst_matched = fmax(worst_matched, miss);
            else if (miss > worst.miss)
                worst = (pairing){miss, name, drag_model_name((drag_model)models->at[i])};
        }
    }
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    const trial *first = &g_array_index(trials, trial, 0);
    const char *crossed =
        worst.solved_for
            ? interned(" The worst pair, solved for %s and fired in %s, misses by up to %s.",
                       worst.solved_for, worst.fired_in, prose_length(&first->task, worst.miss))
            : "";
    section_add_table(
        found, "", rows,
        interned("The largest miss (%s) when %s solves the %s problem for a row's model and a "
                 "column's engine flies the answer in its own precision, over %s. With the right "
                 "model none "
                 "of these shots misses by more than %s.%s",
                 length_unit(&first->task), first->solvers.at[0].label, first->task.problem->name,
                 prose_sample(first), prose_length(&first->task, worst_matched), crossed));
}

const study_kind crossfire_study = {
    .name = "crossfire", .check = check_crossfire, .run = run_crossfire};
