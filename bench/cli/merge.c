#include "bench/cli/command.h"
#include "bench/commands/sweep/shard.h"

static int run_merge(const options *asked) {
    if (!asked->operands[0])
        stop("name the files that dragbench sweep --shard I/N printed, or - for standard input");
    table_format format;
    g_autoptr(GArray) findings = shards_merge(asked->operands, &format);
    g_autoptr(table) rows = findings_table(findings);
    table_write(rows, options_given(asked, "format") ? (table_format)asked->format : format,
                stdout);
    return EXIT_SUCCESS;
}

const command merge_command = {
    .name = "merge",
    .use = USE_MERGE,
    .operands = "SHARD...",
    .summary = "join the shards of a sweep into the table that it gives in one run",
    .example = "merge shard-1.json shard-2.json --format csv",
    .run = run_merge,
};
