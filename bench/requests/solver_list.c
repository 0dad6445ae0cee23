#include "bench/requests/solver_list.h"

#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/option.h"
#include "bench/solvers/plugin.h"
#include "bench/solvers/program.h"
#include "reports/files.h"

constexpr double PEER_TIMEOUT = 600;

static void protect_if_file(const char *word) {
    if (g_file_test(word, G_FILE_TEST_IS_REGULAR))
        file_protect(word);
}

/* Any word of a shell command may be the user's program, or its data. */
static void read_commands(const option_row *row, void *field, const char *text, origin where) {
    read_texts(row, field, text, where);
    g_auto(GStrv) words = g_strsplit_set(text, " \t\n<|;&()='\"", -1);
    g_auto(GStrv) quoted = nullptr;
    g_shell_parse_argv(text, nullptr, &quoted, nullptr);
    for (char **word = words; *word; word++)
        protect_if_file(*word);
    for (char **word = quoted; word && *word; word++)
        protect_if_file(*word);
}

#define REQUEST solver_request
const option_row solver_options[] = {
    {"solver", "A,B@TOL", FIELD(names), read_words,
     .help = "solvers (dragbench list), with a tolerance if wanted; or reference"},
    {"plugin", "FILE.so", FIELD(plugins), read_paths,
     .help = "your own solver as a shared library; may repeat"},
    {"command", "'PROGRAM'", FIELD(commands), read_commands,
     .help = "your own solver as a shell command that turns CSV into CSV; may repeat"},
    {"timeout", "SECONDS", FIELD(timeout), read_limit,
     .help = "for each start of a --command, or batch of calls to a --plugin", .usual = "20"},
    {"without", "A,B", FIELD(without), read_words, .help = "solvers to leave out"},
    {},
};

static void add_unless_named(solver_list *self, solver added) {
    if (!solver_list_find(self, added.label))
        solver_list_add(self, added);
}

static void add_built_in(solver_list *self) {
    for (const drag_solver *const *each = drag_solvers(); *each; each++)
        add_unless_named(self, solver_of_descriptor(*each));
}

static void add_peers(solver_list *self) {
    solver_list peers = solver_list_peers(PEER_TIMEOUT);
    for (size_t i = 0; i < peers.count; i++)
        add_unless_named(self, peers.at[i]);
}

solver_list solver_list_known(void) {
    solver_list known = {};
    add_built_in(&known);
    add_peers(&known);
    return known;
}

static solver_list users_own(const solver_request *asked) {
    if (is_given(asked->from.timeout) &&
        (asked->commands.count + asked->plugins.count == 0 || asked->timeout == 0))
        stop_at(asked->from.timeout.where,
                "a timeout needs a --command or a --plugin, and must be above 0");
    solver_list own = {};
    for (size_t i = 0; i < asked->plugins.count; i++) {
        const char *path = asked->plugins.at[i];
        solver loaded = solver_of_plugin(path, asked->timeout, asked->plugins.where[i]);
        loaded.arguments = interned("--plugin %s %s", shell_word(path), loaded.arguments);
        if (solver_list_find(&own, loaded.label))
            stop_at(asked->plugins.where[i], "two plug-ins are named %s; rename one", loaded.label);
        solver_list_add(&own, loaded);
    }
    for (size_t i = 0; i < asked->commands.count; i++)
        solver_list_add(&own, solver_of_program(i ? interned("command-%zu", i + 1) : "command",
                                                asked->commands.at[i], asked->timeout));
    return own;
}

static const solver *find_by_name(const solver_list *known, const char *text) {
    g_autofree char *name = g_strndup(text, strcspn(text, "@"));
    return solver_list_find(known, name);
}

/* The user's own come first, and so win a name. Peers are slow to load, and left until needed. */
static solver_list nameable(const solver_list *own, const char *text) {
    solver_list known = *own;
    add_built_in(&known);
    solver_list_add(&known, solver_of_reference());
    if (!find_by_name(&known, text))
        add_peers(&known);
    return known;
}

bool solver_list_has_name(const solver_request *asked, const char *text) {
    solver_list own = users_own(asked), known = nameable(&own, text);
    return find_by_name(&known, text) != nullptr;
}

/* `text` is NAME or NAME@TOLERANCE. */
static solver read_solver(const solver_list *known, const char *text, origin where) {
    const char *labels[MAX_SOLVERS + 1] = {};
    for (size_t i = 0; i < known->count; i++)
        labels[i] = known->at[i].label;
    const char *at = strchr(text, '@');
    g_autofree char *name = g_strndup(text, strcspn(text, "@"));
    const char *const peers[] = {"boost", "gsl", "sleef", "toms748", nullptr};
    if (g_strv_contains(peers, name) && !g_strv_contains(labels, name))
        stop_at(where, "the peer '%s' has not been built; run `make peers`", name);
    const solver *named = &known->at[read_choice("solver", name, labels, where)];
    return at ? solver_at(named, at + 1, where) : *named;
}

bool solver_list_is_named(const solver_request *asked) {
    return asked->names.count + asked->plugins.count + asked->commands.count > 0;
}

static solver_list solver_list_named(const solver_request *asked) {
    solver_list own = users_own(asked), chosen = {}, named = {};
    if (!solver_list_is_named(asked) || (asked->beside_known && asked->names.count == 0))
        chosen = solver_list_known();
    for (size_t i = 0; i < asked->names.count; i++) {
        const char *text = asked->names.at[i];
        solver_list known = nameable(&own, text);
        solver read = read_solver(&known, text, asked->names.where[i]);
        solver_list_add(&named, *find_by_name(&known, text));
        add_unless_named(&chosen, read);
    }
    for (size_t i = 0; i < own.count; i++)
        if (!solver_list_find(&named, own.at[i].label))
            solver_list_add(&chosen, own.at[i]);
    return chosen;
}

solver_list solver_list_choose(const solver_request *asked) {
    solver_list named = solver_list_named(asked), left_out = {}, chosen = {};
    for (size_t i = 0; i < asked->without.count; i++) {
        solver_list known = nameable(&named, asked->without.at[i]);
        solver_list_add(&left_out,
                        read_solver(&known, asked->without.at[i], asked->without.where[i]));
    }
    for (size_t i = 0; i < named.count; i++)
        if (!solver_list_find(&left_out, named.at[i].label))
            solver_list_add(&chosen, named.at[i]);
    if (chosen.count == 0)
        stop_at(asked->from.without.where, "that leaves no solver; keep one at least");
    return chosen;
}

solver_list solver_list_or_stable(const solver_request *asked) {
    solver_request named = *asked;
    if (!solver_list_is_named(asked))
        named.names = (word_list){.count = 1, .at = {"stable"}};
    return solver_list_choose(&named);
}
