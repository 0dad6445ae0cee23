#ifndef BENCH_COMMANDS_REPLAY_H
#define BENCH_COMMANDS_REPLAY_H

#include "bench/problems/task.h"

/* The `dragbench solve` command that gives exactly this shot to the solver that `arguments`
 * selects. Release it with g_free. */
char *replay_command(const task *asked, const char *arguments, const point *shot);

#endif
