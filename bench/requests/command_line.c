#include <getopt.h>
#include <string.h>

#include "bench/requests/option_table.h"

constexpr int OPERAND = 1;
constexpr int LONG_OPTION = 2;
constexpr int MOST_LONG_OPTIONS = MAX_OPTIONS + INPUT_COUNT + 2;

static void list_long_options(option_use use, struct option *listed) {
    for (const option_spec *spec = option_table; spec->name; spec++)
        if (spec->uses & use)
            *listed++ = (struct option){
                spec->name, spec->argument ? required_argument : no_argument, nullptr, LONG_OPTION};
    for (input_id id = 0; use & input_uses && id < INPUT_COUNT; id++)
        *listed++ = (struct option){input_option(id) + strlen("--"), required_argument, nullptr,
                                    LONG_OPTION};
    *listed = (struct option){"help", no_argument, nullptr, 'h'};
}

/* Goes by the word as typed: an abbreviation would break on the day that a new option shares it. */
static void take_option(options *self, option_use use, int code, const char *word) {
    if (!g_str_has_prefix(word, "--"))
        stop("unknown option '%s'; options start with two dashes, and --help lists them", word);
    g_autofree char *key = g_strndup(word + 2, strcspn(word + 2, "="));
    if (code == ':')
        stop("%s needs a value", word);
    if (code == '?' && optopt)
        stop("--%s takes no value", key);
    if (code == '?')
        options_refuse_key(use, key, COMMAND_LINE);
    options_set(self, use, key, optarg ? optarg : "yes",
                (option_source){FROM_COMMAND_LINE, COMMAND_LINE});
}

bool options_parse(options *self, option_use use, int argc, char **argv) {
    struct option long_options[MOST_LONG_OPTIONS] = {0};
    list_long_options(use, long_options);

    /* Operands gather at the front of argv, which getopt has passed by then. */
    char **operand = self->operands = argv + 1;
    optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", long_options, nullptr)) != -1;
         at = optind) {
        if (code == 'h')
            return false;
        if (code == OPERAND)
            *operand++ = optarg;
        else
            take_option(self, use, code, argv[at]);
    }
    while (optind < argc)
        *operand++ = argv[optind++];
    *operand = nullptr;
    return true;
}
