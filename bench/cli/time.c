#include "bench/cli/command.h"
#include "bench/requests/solver_list.h"
#include "bench/scoring/timing/timing.h"

static void mention_untimed(const options *asked) {
    solver_list all = solver_list_choose(asked);
    size_t untimed = 0;
    for (size_t i = 0; i < all.count; i++)
        if (!all.at[i].solver) {
            warnx("%s is not timed: programs and the reference are only scored", all.at[i].label);
            untimed++;
        }
    if (untimed == all.count)
        stop("nothing to time; build your solver as a --plugin, or name one with --solver");
}

static int run_time(const options *asked) {
    mention_untimed(asked);
    g_autoptr(table) times = timing_table(asked);
    table_write(times, (table_format)asked->format, stdout);
    return 0;
}

const command time_command = {
    .name = "time",
    .use = USE_TIME,
    .summary = "measure each solver's throughput and latency",
    .example = "time --problem range --model unity --solver stable,stable-batch,newton",
    .run = run_time,
};
