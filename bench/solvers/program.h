/* A user's program as a solver. docs/own-solver.md gives the protocol. */
#ifndef BENCH_SOLVERS_PROGRAM_H
#define BENCH_SOLVERS_PROGRAM_H

#include "bench/solvers/solver.h"

/* Each start of the shell command may take `timeout` seconds. */
solver solver_of_program(const char *label, const char *command, double timeout);

#endif
