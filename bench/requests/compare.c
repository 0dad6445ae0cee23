#include "bench/requests/compare.h"

#include "bench/requests/option.h"

/* Which solver comes first matters here, whatever its kind. */
static void read_side(const option_row *row, void *field, const char *text, origin where) {
    compare_request *self = (void *)((char *)field - row->offset);
    g_autoptr(GArray) options = options_of(solver_options, &self->trials.solvers);
    option_set(options_find(options, row->name, where), text, where, 0);
    read_texts(row, field, row->name, where);
}

#define REQUEST compare_request
static const option_row rows[] = {
    {"solver", "A,B@TOL", FIELD(order), read_side, .help = "solvers by name (dragbench list)"},
    {"plugin", "FILE.so", FIELD(order), read_side, .help = "a solver as a shared library"},
    {"command", "'PROGRAM'", FIELD(order), read_side,
     .help = "a solver as a shell command; of all these give two, the earlier one first"},
    {PART(trials, trial_options), .except = OF_SWEEPS " origin solver plugin command"},
    {PART(limits, limit_options)},
    {"slack", "FACTOR", FIELD(slack), read_limit, .help = "how much an error may grow, as in check",
     .usual = "1.5"},
    {"figure", "FILE", FIELD(figure), read_output,
     .help = "draw where they differ, as .svg, .pdf or .png"},
    FORMAT_OPTION,
    {},
};

static void keep_one(word_list *list, size_t index) {
    *list = index < list->count ? (word_list){1, {list->at[index]}, {list->where[index]}}
                                : (word_list){};
}

/* Two names may be those of plug-ins that are given beside them. */
static solver_request side_of(const compare_request *self, size_t side) {
    solver_request alone = self->trials.solvers;
    if (alone.names.count == 2) {
        keep_one(&alone.names, side);
        return alone;
    }
    const char *kind = self->order.at[side];
    size_t index = side == 1 && self->order.at[0] == kind;
    keep_one(&alone.names, g_str_equal(kind, "solver") ? index : SIZE_MAX);
    keep_one(&alone.plugins, g_str_equal(kind, "plugin") ? index : SIZE_MAX);
    keep_one(&alone.commands, g_str_equal(kind, "command") ? index : SIZE_MAX);
    alone.from.timeout = (mention){};
    return alone;
}

static void finish(void *request, char **) {
    compare_request *self = request;
    const solver_request *all = &self->trials.solvers;
    size_t count = all->names.count + all->plugins.count + all->commands.count;
    if (count != 2 && !(all->names.count == 2 && all->plugins.count <= 1 && !all->commands.count))
        stop(
            "`compare` takes two solvers, not %zu; give --solver A,B, two --plugin, two --command, "
            "or one each of two kinds",
            count);
    for (size_t side = 0; side < 2; side++)
        self->sides[side] = side_of(self, side);
}

const form compare_form = {sizeof(compare_request), rows, .takes_threads = true,
                           .usual_points = "100000 (half with two arcs)", .finish = finish};
