#include "bench/requests/time.h"
#include "bench/cli/command.h"
#include "bench/commands/time/time.h"

static void mention_untimed(const time_request *asked) {
    solver_list all = solver_list_choose(&asked->trials.solvers);
    size_t untimed = 0;
    for (size_t i = 0; i < all.count; i++)
        if (!all.at[i].descriptor) {
            warnx("%s is not timed: programs and the reference are only scored", all.at[i].label);
            untimed++;
        }
    if (untimed == all.count)
        stop("nothing to time; build your solver as a --plugin, or name one with --solver");
}

static int run_time(const void *request) {
    const time_request *asked = request;
    mention_untimed(asked);
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    g_autoptr(table) times = timing_table(trials, asked->plan);
    table_write(times, asked->format, stdout);
    return EXIT_SUCCESS;
}

const command time_command = {
    .name = "time",
    .form = &time_form,
    .summary = "measure each solver's throughput and latency",
    .example = "time --problem range --model unity --solver stable,stable-batch,newton",
    .run = run_time,
};
