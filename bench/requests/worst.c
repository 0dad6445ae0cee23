#include "bench/requests/worst.h"

#include "bench/requests/option.h"
#include "bench/scoring/search/search.h"

#define REQUEST worst_request
static const option_row rows[] = {
    {PART(trials, trial_options), .except = OF_SWEEPS " origin"},
    {"exhaustive", nullptr, FIELD(exhaustive), read_flag,
     .help = "try every float of the one input that varies, in f32"},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **) {
    worst_request *self = request;
    refuse_together(self->from.exhaustive, self->trials.from.points);
    if (!is_given(self->trials.from.points))
        self->trials.points = SEARCH_USUAL_BUDGET;
}

const form worst_form = {sizeof(worst_request), rows, .takes_threads = true,
                         .usual_points = "100000", .finish = finish};
