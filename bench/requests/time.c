#include "bench/requests/time.h"

#include "bench/requests/option.h"

#define REQUEST timing_request
const option_row timing_options[] = {
    {"batch", "N", FIELD(shots_per_call), read_count, .help = "shots in each call", .usual = "256",
     .least = 1, .most = TIMING_MOST_SHOTS},
    {"repetitions", "N", FIELD(repetitions), read_count, .help = "of each measurement",
     .usual = "11", .least = 3, .most = 1000},
    {},
};

timing_plan timing_plan_of(const timing_request *asked) {
    timing_plan plan = TIMING_USUAL;
    plan.per_call = asked->shots_per_call;
    plan.repetitions = (int)asked->repetitions;
    return plan;
}

#undef REQUEST
#define REQUEST time_request
static const option_row rows[] = {
    {PART(trials, trial_options), .except = OF_SWEEPS " origin"},
    {PART(timing, timing_options)},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **) {
    time_request *self = request;
    self->plan = timing_plan_of(&self->timing);
    if (is_given(self->trials.from.points))
        self->plan.shots = self->trials.points;
    if (self->plan.shots > TIMING_MOST_SHOTS)
        stop("timing holds its points in memory: ask for at most %d", TIMING_MOST_SHOTS);
}

const form time_form = {sizeof(time_request), rows, .takes_threads = true, .usual_points = "16384",
                        .finish = finish};
