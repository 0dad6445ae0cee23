#include "bench/requests/option.h"
#include "bench/requests/trial.h"

static const char *problem_choice(int index) {
    return problems[index] ? problems[index]->name : nullptr;
}

#define REQUEST trial_request
const option_row trial_options[] = {
    {"problem", "A,B", FIELD(problems), read_some_of,
     .help = "from dragbench list problems; by default those that fit the other options",
     .choices = problem_choice},
    {PART(setup, setup_options)},
    {PART(solvers, solver_options)},
    {"study", "FILE", FIELD(study), read_path,
     .help = "take named regions from the sections of a study file"},
    {"points", "N", FIELD(points), read_count, .help = "how many shots to try", .usual = "10000",
     .least = 1, .most = MAX_POINTS},
    {"seed", "S", FIELD(seed), read_count, .help = "picks the shots", .usual = "1",
     .most = UINT64_MAX},
    {"by", "NAME", FIELD(by), read_input_id, .help = "a row for each bin along this varied input"},
    {"bins", "N", FIELD(bins), read_count, .help = "how many bins", .usual = "10", .least = 1,
     .most = 1000},
    {"fire-in", "MODEL", FIELD(fire_in), read_model,
     .help = "take the miss from firing each answer in this model's own loop"},
    {"results", "A,B", FIELD(results), read_words,
     .help = "score only these results, for a solver that gives only some"},
    {"origin", "METRES", FIELD(origin), read_limit,
     .help = "how far from the engine's origin shots are fired, for its drift"},
    {},
};

trial_request trial_request_usual(void) {
    trial_request usual = {};
    options_fill_usual(trial_options, &usual);
    return usual;
}

void trial_request_take_recorded(trial_request *self, const ini_entry *entry) {
    static const option_row harmless[] = {
        {.part = trial_options,
         .only = "problem model precision landing damping move substeps no-sleep damping-share "
                 "gravity-share vary inputs "
                 "points seed results"},
        {},
    };
    g_autoptr(GArray) options = options_of(harmless, self);
    option_set(options_find(options, entry->key, entry->where), entry->value, entry->where, 0);
}
