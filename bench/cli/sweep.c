#include "bench/cli/command.h"
#include "bench/commands/sweep/per_point.h"
#include "bench/commands/sweep/run.h"
#include "bench/commands/sweep/shard.h"

static int run_sweep(const void *request) {
    const sweep_request *asked = request;
    if (asked->per_point) {
        per_point_write(asked, stdout);
        return EXIT_SUCCESS;
    }
    g_autoptr(GArray) findings = findings_of_sweep(asked, nullptr);
    if (asked->shard.count) {
        shard_write(findings, asked->shard, asked->format, stdout);
        return EXIT_SUCCESS;
    }
    g_autoptr(table) rows = findings_table(findings, false);
    table_write(rows, asked->format, stdout);
    return EXIT_SUCCESS;
}

const command sweep_command = {
    .name = "sweep",
    .form = &sweep_form,
    .summary = "score solvers against the reference over a region, or on your own shots",
    .example =
        "sweep --problem range --model unity --vary speed=1:1e5:log --vary angle=5:85 --drag 1",
    .run = run_sweep,
};
