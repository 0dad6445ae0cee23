#include "bench/requests/check.h"

#include "bench/requests/option.h"
#include "reports/files.h"

#define REQUEST check_request
static const option_row rows[] = {
    {PART(trials, trial_options), .except = OF_SWEEPS " origin"},
    {PART(limits, limit_options)},
    {"baseline", "FILE", FIELD(baseline), read_path,
     .help = "fail if a solver is worse than this file records"},
    {"update", nullptr, FIELD(update), read_flag,
     .help = "write the baseline instead of comparing with it"},
    {"slack", "FACTOR", FIELD(slack), read_limit, .help = "how much a recorded error may grow",
     .usual = "1.5"},
    {"junit", "FILE", FIELD(junit), read_output, .help = "also write the results as JUnit XML"},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **) {
    check_request *self = request;
    if (!self->baseline && (self->update || is_given(self->from.slack)))
        stop("--update and --slack apply to a baseline; add --baseline FILE");
    if (self->update && g_file_test(self->baseline, G_FILE_TEST_EXISTS) &&
        !g_file_test(self->baseline, G_FILE_TEST_IS_REGULAR))
        stop("cannot keep a baseline in %s: it is not an ordinary file", self->baseline);
    if (self->update)
        file_check_writable(self->baseline);
}

GArray *trials_plan_for_gate(const trial_request *asked) {
    GArray *trials = trials_plan(asked);
    for (guint i = 0; i < trials->len; i++) {
        trial *each = &g_array_index(trials, trial, i);
        if (!each->names_points)
            each->points = SEARCH_USUAL_BUDGET / each->task.problem->arc_count;
    }
    return trials;
}

const form check_form = {sizeof(check_request), rows, .takes_threads = true,
                         .usual_points = "the baseline's, or else 100000 (half with two arcs)",
                         .finish = finish};
