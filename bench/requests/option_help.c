#include <math.h>
#include <stdio.h>

#include "bench/requests/option.h"
#include "bench/sampling/region.h"
#include "reports/number.h"

constexpr int NAME_WIDTH = 25;

static void print_option(const char *name, const char *argument, const char *help,
                         const char *usual) {
    g_autofree char *typed = g_strjoin(" ", name, argument, nullptr);
    printf("  --%-*s %s", NAME_WIDTH, typed, help);
    printf(usual ? "; %s by default\n" : "\n", usual);
}

static void print_input(const option *self, bool can_vary) {
    const input *named = &inputs[self->input];
    number_text fallback = number_exact(named->fallback);
    const char *usual = nullptr;
    if (!named->required && !isnan(named->fallback))
        usual = fallback.text;
    if (can_vary && named->ordinary.low != named->ordinary.high)
        usual = span_text(self->input, named->ordinary);
    print_option(self->name, *named->unit ? named->unit : "N", named->help, usual);
}

void options_print_help(const GArray *options, input_set inputs_shown) {
    const option *first = &g_array_index(options, option, 0), *end = first + options->len;
    bool can_vary = false, has_inputs = false;
    puts("\nOptions:");
    for (const option *each = first; each < end; each++) {
        can_vary |= g_str_equal(each->name, "vary");
        has_inputs |= each->input != INPUT_COUNT;
        if (each->input == INPUT_COUNT)
            print_option(each->name, each->row->argument, each->row->help, each->row->usual);
    }
    if (has_inputs)
        puts("\nInputs:");
    for (const option *each = first; each < end; each++)
        if (each->input != INPUT_COUNT && inputs_shown & INPUT_BIT(each->input))
            print_input(each, can_vary);
}
