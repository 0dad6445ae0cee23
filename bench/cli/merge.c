#include "bench/cli/command.h"
#include "bench/commands/sweep/shard.h"

static int run_merge(const void *request) {
    const merge_request *asked = request;
    table_format format;
    g_autoptr(GArray) findings = shards_merge(asked->files, &format);
    g_autoptr(table) rows = findings_table(findings, false);
    table_write(rows, is_given(asked->from.format) ? asked->format : format, stdout);
    return EXIT_SUCCESS;
}

const command merge_command = {
    .name = "merge",
    .form = &merge_form,
    .summary = "join the shards of a sweep into the table that it gives in one run",
    .example = "merge shard-1.json shard-2.json --format csv",
    .run = run_merge,
};
