#include "bench/cli/command.h"
#include "bench/commands/flights/explanation.h"
#include "bench/commands/flights/paths.h"

static int run_explain(const options *asked) {
    task posed = budget_task(asked, options_task(asked, problems[DRAG_RANGE]).rule.model);
    point given = shot_of_options(asked, 0, "explain");
    solver solver = budget_solver(asked);
    g_autoptr(reference) worker = reference_new();
    budget found = budget_of(worker, &solver, &posed, &given);
    if (asked->figure) {
        g_autoptr(table) paths = paths_table(worker, &given, &asked->models, false);
        figure_save(&paths_figure, paths, asked->figure);
    }
    g_autoptr(table) rows = explanation_table(&found);
    table_write(rows, (table_format)asked->format, stdout);
    if (asked->format == FORMAT_TABLE || asked->format == FORMAT_MARKDOWN)
        printf("\n%s\n", explanation_sentence(&found));
    return EXIT_SUCCESS;
}

const command explain_command = {
    .name = "explain",
    .use = USE_EXPLAIN,
    .summary = "say why one shot lands where it does in an engine, cause by cause",
    .example = "explain --model unity --drag 0.3 --speed 400 --angle 2 --height 1",
    .run = run_explain,
};
