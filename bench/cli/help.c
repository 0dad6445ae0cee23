#include <math.h>
#include <string.h>

#include "bench/cli/command.h"
#include "bench/requests/option_table.h"
#include "reports/number.h"

constexpr int NAME_WIDTH = 27;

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

static void print_options(option_use use) {
    puts("\nOptions:");
    for (const option_spec *spec = option_table; spec->name; spec++) {
        g_autofree char *form = g_strjoin(" ", spec->name, spec->argument, nullptr);
        if (spec->uses & use)
            printf("  --%-*s %s\n", NAME_WIDTH - 2, form, spec->help);
    }
}

static input_set inputs_shown(option_use use) {
    if (use & (USE_SIMULATE | USE_EXPLAIN))
        return problem_inputs(problems[DRAG_RANGE]) |
               (use == USE_SIMULATE ? INPUT_BIT(INPUT_STEP) : 0);
    return use == USE_SOLVE ? ~(input_set)0 : contested_inputs();
}

static void print_input(input_id id, option_use use) {
    const input *self = &inputs[id];
    g_autofree char *form =
        g_strjoin(" ", input_option(id), *self->unit ? self->unit : "N", nullptr);
    printf("  %-*s %s", NAME_WIDTH, form, self->help);
    if (!self->required && !isnan(self->fallback))
        printf("; %s by default", number_exact(self->fallback).text);
    if (self->required && option_find("vary", use))
        printf("; by default %s", span_text(id, self->ordinary));
    putchar('\n');
}

void help_command(const command *self) {
    printf("Usage: dragbench %s%s%s [OPTION]...\n\n%c%s.\n", self->name, self->operands ? " " : "",
           self->operands ? self->operands : "", g_ascii_toupper(*self->summary),
           self->summary + 1);
    print_options(self->use);
    if (self->use & input_uses) {
        puts("\nInputs:");
        for (input_id id = 0; id < INPUT_COUNT; id++)
            if (inputs_shown(self->use) & INPUT_BIT(id))
                print_input(id, self->use);
    }
    printf("\nExample:\n  dragbench %s\n", self->example);
}
