/* A subcommand is one file here that defines one of these, and a line in main.c. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include "bench/requests/options.h"

typedef struct command {
    const char *name;
    option_use use;
    const char *operands;             /* as --help shows them; nullptr if it takes none */
    const char *summary;              /* one line */
    const char *example;              /* what follows "dragbench " */
    int (*run)(const options *asked); /* returns the exit code */
} command;

/* `all` ends in nullptr. */
void help_overview(const command *const *all);
void help_command(const command *self);

#endif
