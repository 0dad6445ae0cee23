/* A subcommand is a request with its form in bench/requests, one file here that defines one of
 * these, and a line in main.c. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include "bench/requests/request.h"

typedef struct command {
    const char *name;
    const form *form;
    const char *summary;             /* one line */
    const char *example;             /* what follows "dragbench " */
    int (*run)(const void *request); /* of the form's type; returns the exit code */
} command;

/* `all` ends in nullptr. */
void help_overview(const command *const *all);
void help_command(const command *self);

#endif
