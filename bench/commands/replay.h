#ifndef BENCH_COMMANDS_REPLAY_H
#define BENCH_COMMANDS_REPLAY_H

#include "bench/scoring/summary.h"

/* The `dragbench solve` command that gives exactly this shot to the solver that `arguments`
 * selects. Release it with g_free. */
char *replay_command(const task *asked, const char *arguments, const point *shot);

/* The same for a peak, or nullptr if it was not found. A shell comment follows if the answer
 * depended on the call that gave it. */
char *peak_replay(const task *asked, const char *arguments, const peak *found);

#endif
