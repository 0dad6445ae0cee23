/* Finds the solvers that options ask for. */
#ifndef BENCH_REQUESTS_SOLVER_LIST_H
#define BENCH_REQUESTS_SOLVER_LIST_H

#include "bench/requests/options.h"
#include "bench/solvers/solver.h"

/* Every solver that has a name of its own. */
solver_list solver_list_known(void);

/* Whether the options name any solver, built in or not. */
bool solver_list_is_named(const options *asked);

/* Whether --solver could take `text`, given the plug-ins and programs in the options. */
bool solver_list_has_name(const options *asked, const char *text);

/* Those that --solver names and the user's own; failing both, all that are known. */
solver_list solver_list_choose(const options *asked);

#endif
