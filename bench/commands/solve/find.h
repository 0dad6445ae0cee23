/* Turns any problem round: the values of one input that give a wanted result. */
#ifndef BENCH_COMMANDS_SOLVE_FIND_H
#define BENCH_COMMANDS_SOLVE_FIND_H

#include "bench/commands/solve/answer_table.h"

/* Adds a row for each solution, and for each end of a stretch of them. If there is none it adds one
 * that is `unreachable`, and says on standard error how near it came. */
void find_and_add(const find_request *sought, const task *posed, const solver *by,
                  const point *given, answer_table *rows);

#endif
