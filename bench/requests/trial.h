/* Lists of regions, problems, models and precisions. A trial is one of each. */
#ifndef BENCH_REQUESTS_TRIAL_H
#define BENCH_REQUESTS_TRIAL_H

#include "bench/io/ini.h"
#include "bench/requests/setup.h"
#include "bench/requests/solver_list.h"
#include "bench/scoring/trial.h"

constexpr uint64_t MAX_POINTS = 1'000'000'000'000;

typedef struct trial_request {
    setup_request setup;
    solver_request solvers;
    choice_list problems; /* indices into problems[]; empty: those that fit the rest */
    const char *study;    /* a file of named regions, or nullptr */
    uint64_t points, seed;
    const char *by; /* an input's name, or nullptr */
    uint64_t bins;
    choice_list fire_in; /* one drag_model, or none */
    word_list results;   /* those to score; empty: all */
    double origin;
    bool has_own_shots; /* from a file, whose reader judges them in place of the region */
    struct {
        mention problems, study, points, seed, by, bins, fire_in, results, origin;
    } from;
} trial_request;

trial_request trial_request_usual(void);

/* Takes a line of a baseline. It refuses the keys that would load or run anything. */
void trial_request_take_recorded(trial_request *self, const ini_entry *entry);

/* Stops on `bins` with no `by`. */
void trial_request_refuse_idle_bins(const trial_request *self);

/* An array of trial, for g_array_unref, in the order above and never empty. Stops on an input,
 * landing or solver that applies to none. */
[[nodiscard]] GArray *trials_plan(const trial_request *asked);

#endif
