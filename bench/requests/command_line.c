#include <omp.h>
#include <string.h>

#include "bench/requests/option.h"

typedef struct thread_request {
    uint64_t threads;
    struct {
        mention threads;
    } from;
} thread_request;

#define REQUEST thread_request
static const option_row thread_options[] = {
    {"threads", "N", FIELD(threads), read_count,
     .help = "by default one for each core; results do not depend on it", .least = 1, .most = 1024},
    {},
};

static GArray *offered_options(const form *of, void *request, thread_request *cores) {
    GArray *options = options_of(of->rows, request);
    g_autoptr(GArray) more = options_of(thread_options, cores);
    return of->takes_threads ? g_array_append_vals(options, more->data, more->len) : options;
}

/* Returns the next word. An abbreviation is refused: a new option might come to share it. */
static char **take_option(const GArray *options, char **word) {
    const char *typed = *word++, *value = strchr(typed, '=');
    if (!g_str_has_prefix(typed, "--"))
        stop("unknown option '%s'; options start with two dashes, and --help lists them", typed);
    g_autofree char *key = g_strndup(typed + 2, strcspn(typed + 2, "="));
    const option *named = options_find(options, key, COMMAND_LINE);
    if (value && !named->row->argument)
        stop("--%s takes no value", key);
    if (!value && named->row->argument && !*word)
        stop("%s needs a value", typed);
    option_set(named, value ? value + 1 : named->row->argument ? *word++ : "yes", COMMAND_LINE, 0);
    return word;
}

/* Operands gather at the front of `words`. False for --help. */
static bool take_words(const GArray *options, char **words) {
    char **operand = words;
    bool past_options = false;
    for (char **word = words; *word;) {
        if (past_options || **word != '-' || !(*word)[1])
            *operand++ = *word++;
        else if (g_str_equal(*word, "--"))
            past_options = *word++;
        else if (g_str_equal(*word, "--help") || g_str_equal(*word, "-h"))
            return false;
        else
            word = take_option(options, word);
    }
    *operand = nullptr;
    return true;
}

void *request_read(const form *of, char **argv) {
    void *request = g_malloc0(of->size);
    options_fill_usual(of->rows, request);
    thread_request cores = {};
    g_autoptr(GArray) options = offered_options(of, request, &cores);
    if (!take_words(options, argv + 1)) {
        g_free(request);
        return nullptr;
    }
    if (!of->operands && argv[1])
        stop("`%s` takes options only, not '%s'; see dragbench %s --help", argv[0], argv[1],
             argv[0]);
    if (cores.threads)
        omp_set_num_threads((int)cores.threads);
    if (of->finish)
        of->finish(request, argv + 1);
    return request;
}

const char *form_operands(const form *self) {
    return self->operands;
}

void form_print_help(const form *self) {
    g_autofree void *request = g_malloc0(self->size);
    g_autoptr(GArray) options = offered_options(self, request, &(thread_request){});
    options_print_help(options, self);
}
