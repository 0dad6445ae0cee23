/* Finds the solvers that a request names. */
#ifndef BENCH_REQUESTS_SOLVER_LIST_H
#define BENCH_REQUESTS_SOLVER_LIST_H

#include "bench/requests/request.h"
#include "bench/solvers/solver.h"

typedef struct solver_request {
    word_list names, plugins, commands, without;
    double timeout;
    bool beside_known; /* the user's own solvers join the known ones instead of running alone */
    struct {
        mention names, plugins, commands, without, timeout;
    } from;
} solver_request;

/* Every solver that has a name of its own. */
solver_list solver_list_known(void);

/* Whether the request names any solver, built in or not. */
bool solver_list_is_named(const solver_request *asked);

/* Whether --solver could take `text`, given the request's plug-ins and programs. */
bool solver_list_has_name(const solver_request *asked, const char *text);

/* Those that --solver names and the user's own; failing both, all that are known. */
solver_list solver_list_choose(const solver_request *asked);

/* The same, but `stable` alone failing both. */
solver_list solver_list_or_stable(const solver_request *asked);

#endif
