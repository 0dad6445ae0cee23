/* What `solve` does: answers the user's shots and streams the answers as a table. */
#ifndef BENCH_COMMANDS_SOLVE_ANSWERS_H
#define BENCH_COMMANDS_SOLVE_ANSWERS_H

#include "bench/requests/solve.h"
#include "bench/solvers/solver.h"

/* A row for each shot and solver, in that order. */
void answers_write(const solve_request *asked, const task *posed, const solver_list *chosen,
                   FILE *out);

#endif
