#include <math.h>
#include <stdio.h>

#include "bench/requests/option.h"
#include "bench/sampling/region.h"
#include "reports/number.h"

constexpr int NAME_WIDTH = 25;
constexpr int INDENT = 4;

static void print_option(const char *name, const char *argument, const char *help,
                         const char *usual) {
    g_autofree char *typed = g_strjoin(" ", name, argument, nullptr);
    if (printf("  --%-*s", NAME_WIDTH, typed) > NAME_WIDTH + INDENT)
        printf("\n%*s", NAME_WIDTH + INDENT, "");
    printf(usual ? " %s; %s by default\n" : " %s\n", help, usual);
}

/* The y or z of a vector, whose three options share a line. */
static bool is_later_part(input_id id) {
    return id < INPUT_COUNT &&
           (g_str_equal(inputs[id].help, "its y") || g_str_equal(inputs[id].help, "its z"));
}

static void print_input(const option *self, bool can_vary) {
    const input *named = &inputs[self->input];
    number_text fallback = number_exact(named->fallback);
    const char *usual = nullptr;
    if (!named->required && !isnan(named->fallback) && !is_later_part(self->input + 1))
        usual = fallback.text;
    if (can_vary && (named->required || self->input == INPUT_HEIGHT))
        usual = span_text(self->input, named->ordinary);
    bool is_vector = is_later_part(self->input + 1);
    g_autofree char *names = g_strjoin(", --", self->name, is_vector ? self[1].name : nullptr,
                                       is_vector ? self[2].name : nullptr, nullptr);
    print_option(names, *named->unit ? named->unit : "N", named->help, usual);
}

void options_print_help(const GArray *options, const form *of) {
    input_set inputs_shown = of->inputs_shown ? of->inputs_shown() : ~(input_set)0;
    const option *first = &g_array_index(options, option, 0), *end = first + options->len;
    bool can_vary = false, has_inputs = false;
    puts("\nOptions:");
    for (const option *each = first; each < end; each++) {
        can_vary |= g_str_equal(each->name, "vary");
        has_inputs |= each->input != INPUT_COUNT;
        const char *usual = g_str_equal(each->name, "points") ? of->usual_points : nullptr;
        if (each->input == INPUT_COUNT)
            print_option(each->name, each->row->argument, each->row->help,
                         usual ?: each->row->usual);
    }
    if (has_inputs)
        puts("\nInputs, in the model's units if those are not SI. What a vector leaves out is 0:");
    for (const option *each = first; each < end; each++)
        if (each->input < INPUT_COUNT && inputs_shown & INPUT_BIT(each->input) &&
            !is_later_part(each->input))
            print_input(each, can_vary);
}
