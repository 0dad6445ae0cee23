#include "bench/commands/worst/worst.h"
#include "bench/cli/command.h"

static int run_worst(const void *request) {
    const worst_request *asked = request;
    g_autoptr(GArray) findings = findings_of_search(asked);
    g_autoptr(table) rows = findings_table(findings, true);
    table_write(rows, asked->format, stdout);
    if (asked->format == FORMAT_TABLE)
        worst_describe(findings, asked->exhaustive, stdout);
    return EXIT_SUCCESS;
}

const command worst_command = {
    .name = "worst",
    .form = &worst_form,
    .summary = "search a region for each solver's largest errors and its failures",
    .example = "worst --problem range --solver lambert --vary drag=1e-6:1:log --points 1e6",
    .run = run_worst,
};
