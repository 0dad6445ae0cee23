#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "bench/cli/command.h"
#include "bench/io/words.h"
#include "bench/solvers/plugin.h"

extern const command check_command, choose_command, compare_command, explain_command, fit_command,
    list_command, merge_command, simulate_command, report_command, solve_command, sweep_command,
    time_command, worst_command;

static const command *const commands[] = {
    &solve_command,  &simulate_command, &explain_command, &fit_command,     &sweep_command,
    &time_command,   &worst_command,    &check_command,   &compare_command, &choose_command,
    &report_command, &merge_command,    &list_command,    nullptr,
};

static const command *find_command(const char *name) {
    const char *names[G_N_ELEMENTS(commands)] = {};
    for (size_t i = 0; commands[i]; i++)
        names[i] = commands[i]->name;
    return commands[read_choice("command", name, names, COMMAND_LINE)];
}

static int run_command(const command *chosen, char **argv) {
    g_autofree void *request = request_read(chosen->form, argv);
    if (request)
        return chosen->run(request);
    help_command(chosen);
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2)
        stop("name a command; dragbench --help lists them");
    const char *const help_words[] = {"--help", "-h", "help", nullptr};
    if (strcmp(argv[1], "--version") == 0)
        puts("dragbench " DRAG_VERSION);
    else if (!g_strv_contains(help_words, argv[1]))
        return run_command(find_command(argv[1]), argv + 1);
    else if (argc > 2)
        help_command(find_command(argv[2]));
    else
        help_overview(commands);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    signal(SIGPIPE, SIG_IGN); /* a closed pipe is then a write error like any other */
    int exit_code = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        stop("cannot write the output: %s", strerror(errno));
    return plugins_had_fault() ? EXIT_USAGE : exit_code;
}
