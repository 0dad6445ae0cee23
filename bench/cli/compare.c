#include "bench/commands/compare/compare.h"
#include "bench/cli/command.h"
#include "bench/commands/cells.h"

static int run_compare(const void *request) {
    const compare_request *asked = request;
    if (asked->figure)
        figure_reserve(asked->figure);
    g_autoptr(GArray) all = compare_run(asked);
    g_autoptr(table) rows = comparisons_table(all, asked->format);
    table_write(rows, asked->format, stdout);

    int exit_code = EXIT_SUCCESS;
    bool has_words = takes_sentences(asked->format);
    for (guint i = 0; i < all->len; i++) {
        const comparison *each = &g_array_index(all, comparison, i);
        if (comparison_fails(each))
            exit_code = EXIT_CHECK_FAILED;
        if (has_words || comparison_fails(each))
            comparison_describe(each, asked->format, has_words ? stdout : stderr);
        if (each->map)
            figure_save(&each->figure, each->map, asked->figure);
    }
    return exit_code;
}

const command compare_command = {
    .name = "compare",
    .form = &compare_form,
    .summary = "say where one solver is better or worse than another, and why",
    .example = "compare --problem range --solver stable,lambert",
    .run = run_compare,
};
