#include "bench/requests/choose.h"

#include "bench/requests/option.h"

#define REQUEST choose_request
static const option_row rows[] = {
    {PART(trials, trial_options), .except = OF_SWEEPS},
    {PART(limits, limit_options)},
    {"batch", nullptr, FIELD(with_batch), read_flag,
     .help =
         "you solve many shots at once, so batch solvers compete and all are timed in long calls"},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **) {
    if (!limits_given(&((choose_request *)request)->limits))
        stop("say how accurate the solver must be, with --max-miss METRES or --max-ulp N");
}

const form choose_form = {sizeof(choose_request), rows, .takes_threads = true,
                          .usual_points = "up to 512000", .finish = finish};
