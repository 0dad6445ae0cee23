#include "bench/cli/command.h"
#include "bench/commands/cells.h"
#include "bench/commands/flights/explanation.h"
#include "bench/commands/flights/paths.h"
#include "bench/requests/flights.h"

static int run_explain(const void *request) {
    const explain_request *asked = request;
    if (asked->figure)
        figure_reserve(asked->figure);
    task posed = budget_task(&asked->setup);
    point given = shot_of_setup(&asked->setup, "explain", COMMAND_LINE);
    solver solver = budget_solver(&asked->setup, &asked->solvers);
    g_autoptr(reference) worker = reference_new();
    budget found = budget_of(worker, &solver, &posed, &given);
    g_autoptr(table) rows = explanation_table(&found);
    table_write(rows, asked->format, stdout);
    if (takes_sentences(asked->format))
        printf("\n%s\n", explanation_sentence(&found));
    if (asked->figure) {
        g_autoptr(table) paths = paths_table(worker, &given, &asked->setup, false);
        figure_save(&paths_figure, paths, asked->figure);
    }
    return EXIT_SUCCESS;
}

const command explain_command = {
    .name = "explain",
    .form = &explain_form,
    .summary = "say why one shot lands where it does in an engine, cause by cause",
    .example = "explain --model unity --drag 0.3 --speed 400 --angle 2 --height 1",
    .run = run_explain,
};
