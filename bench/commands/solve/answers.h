/* Answers the shots of a request, streaming them in constant memory. */
#ifndef BENCH_COMMANDS_SOLVE_ANSWERS_H
#define BENCH_COMMANDS_SOLVE_ANSWERS_H

#include "bench/requests/solve.h"

/* A row for each shot and solver, in the order of the input. */
void answers_write(const solve_request *asked, const solver_list *chosen, FILE *out);

#endif
