/* Why a shot lands where it does: a chain of landings, from a solver's answer to the differential
 * equation to an engine's own flight. Each link changes one assumption, so their gaps add up. */
#ifndef BENCH_COMMANDS_FLIGHTS_BUDGET_H
#define BENCH_COMMANDS_FLIGHTS_BUDGET_H

#include "bench/commands/flights/shot.h"
#include "bench/requests/solver_list.h"

/* Named for the cause of the gap that leads to each. */
typedef enum budget_link {
    LINK_SOLVER,
    LINK_ROUNDING,
    LINK_METHOD,
    LINK_MODEL,
    LINK_LANDING,
    LINK_CAP,
    LINK_DRIFT,
    LINK_COUNT
} budget_link;

/* nullptr for LINK_SOLVER. */
const char *budget_cause(budget_link link, drag_model model);

typedef struct budget_landing {
    double distance;    /* NaN if there is none */
    const char *status; /* "ok", or in a word or two why there is none */
    const char *story;  /* the same as a clause */
    double gap;         /* from the nearest earlier link that has a distance; NaN if none has */
} budget_landing;

typedef struct budget {
    task posed;
    const char *solver;
    budget_landing link[LINK_COUNT];
    budget_landing other_way; /* LINK_LANDING by budget_other_way, outside the chain */
} budget;

/* The only task of the options, but landing by step unless they say otherwise. */
task budget_task(const setup_request *asked);

/* The one solver that the options name; `stable` if they name none. */
solver budget_solver(const setup_request *asked, const solver_request *solvers);

budget budget_of(reference *worker, const solver *solver, const task *posed, const point *given);

drag_landing budget_other_way(drag_landing landing);

/* LINK_SOLVER if there is no gap at all. */
budget_link budget_largest(const budget *self);

#endif
