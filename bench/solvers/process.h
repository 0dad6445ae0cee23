/* Runs a user's shell command as a filter, under a time limit. */
#ifndef BENCH_SOLVERS_PROCESS_H
#define BENCH_SOLVERS_PROCESS_H

#include <glib.h>

typedef struct filter_run {
    const char *command;
    char **environment;
    const GString *input;
    size_t most_output; /* bytes */
    double seconds;
} filter_run;

/* What the command wrote to stdout. If it fails, runs out of time or writes too much, it is
 * killed with all that it started and the program stops. One call at a time. */
GString *process_filter(const filter_run *run);

#endif
