#include <stdio.h>

#include "bench/cli/command.h"

void help_overview(const command *const *all) {
    puts("dragbench measures the accuracy and speed of solvers for projectiles under linear drag.\n"
         "\nUsage: dragbench COMMAND [OPTION]...\n\nCommands:");
    const char *example = all[0]->example;
    for (const command *const *each = all; *each; each++)
        printf("  %-9s %s\n", (*each)->name, (*each)->summary);
    printf("\nExample:\n  dragbench %s\n\ndragbench COMMAND --help lists a command's options, and "
           "dragbench --version gives the release.\n",
           example);
}

void help_command(const command *self) {
    g_autofree char *usage = g_strjoin(" ", self->name, form_operands(self->form), nullptr);
    printf("Usage: dragbench %s [OPTION]...\n\n%c%s.\n", usage, g_ascii_toupper(*self->summary),
           self->summary + 1);
    form_print_help(self->form);
    printf("\nExample:\n  dragbench %s\n", self->example);
}
