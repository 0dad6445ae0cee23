#include "bench/requests/solve.h"

#include <string.h>

#include "bench/io/words.h"
#include "bench/problems/bearings.h"
#include "bench/requests/option.h"

/* libdrag answers for nothing larger. */
constexpr double LARGEST_INPUT = 1e30;

static void set_input_or_series(const option *self, const char *text, origin where,
                                long heading_line) {
    solve_request *request = (void *)self->part;
    const char *name = inputs[self->input].name;
    for (size_t i = 0; i < request->series_count; i++)
        if (request->series[i].input == self->input)
            stop_at(where, "%s is given twice; keep one", name);
    if (!strchr(text, ':')) {
        setup_set_input(&request->setup, self->input, text, where, heading_line);
        return;
    }
    series *added = &request->series[request->series_count++];
    *added = series_read(name, text, where);
    added->input = self->input;
    g_autofree double *values = series_values(added);
    for (size_t i = 0; i < added->count; i++)
        input_check(self->input, values[i], where);
    g_autofree char *first = g_strndup(text, strcspn(text, ":"));
    setup_set_input(&request->setup, self->input, first, where, heading_line);
}

static void read_once(const option_row *row, void *field, const char *text, origin where) {
    if (*(const char **)field)
        stop_at(where, "--%s is given twice, but a search finds one input for one result; keep one",
                row->name);
    read_text(row, field, text, where);
}

#define REQUEST solve_request
static const option_row rows[] = {
    {PART(setup, setup_options), .except = "vary inputs"},
    {"inputs", "N", .set = set_input_or_series, .is_each_input = true},
    {"find", "INPUT[=LO:HI]", FIELD(find), read_once,
     .help = "search for every value of this input that gives what --want says"},
    {"want", "RESULT=VALUE", FIELD(want), read_once,
     .help = "the result to find; VALUE, like any input, may be a series FIRST:LAST:STEP"},
    INPUT_OPTIONS(setup),
    {PART(solvers, solver_options), .except = "without"},
    {"results", "A,B", FIELD(results), read_words,
     .help = "the only results that your own solver gives"},
    {"digits", "N", FIELD(digits), read_count, .help = "significant digits from --solver reference",
     .least = 1, .most = REFERENCE_MAX_DIGITS},
    FORMAT_OPTION,
    {},
};

static span whole_range(const input *of) {
    double largest = of->largest > 0 ? MIN(of->largest, LARGEST_INPUT) : LARGEST_INPUT;
    double least = of->sign == POSITIVE ? 1 / LARGEST_INPUT : 0;
    return (span){.low = of->sign == ANY_SIGN ? -largest : least, .high = largest};
}

static void read_find(solve_request *self) {
    find_request *sought = &self->sought;
    bool has_span = strchr(self->find, '=');
    sought->input = has_span ? span_read(self->find, &sought->over, COMMAND_LINE)
                             : input_read_name(self->find, COMMAND_LINE);
    const char *name = inputs[sought->input].name;
    if (!has_span)
        sought->over = whole_range(&inputs[sought->input]);
    if (!(problem_inputs(self->problem) & INPUT_BIT(sought->input)))
        stop(
            "%s is not an input of `%s`, so it cannot be found; dragbench list problems shows them",
            name, self->problem->name);
    if (self->setup.region.given & input_and_twin(sought->input))
        stop("%s is both given and to be found; leave out %s, or give a span as --find %s=LO:HI",
             name, input_option(sought->input), name);
}

/* Among the first `count` that are shown. */
static size_t read_result(const problem *posed, size_t count, const char *name) {
    const char *names[MAX_SHOWN_RESULTS + 1] = {};
    for (size_t i = 0; i < count; i++)
        names[i] = shown_result(posed, i)->name;
    return read_choice("result", name, names, COMMAND_LINE);
}

static void read_want(solve_request *self) {
    g_auto(GStrv) sides = g_strsplit(self->want, "=", 2);
    if (!sides[1])
        stop("--want '%s' is not RESULT=VALUE, as distance=50 is", self->want);
    self->sought.result =
        read_result(self->problem, shown_result_count(self->problem), g_strstrip(sides[0]));
    self->sought.wanted = series_read(sides[0], g_strstrip(sides[1]), COMMAND_LINE);
    g_autofree double *values = series_values(&self->sought.wanted);
    if (isinf(values[0]))
        stop("the wanted %s must be finite", sides[0]);
    input_id also = input_find(sides[0]);
    if (also == self->sought.input || self->setup.region.given & INPUT_BIT(also))
        stop("%s is both an input here and the wanted result; drop one", sides[0]);
}

static void refuse_long_table(const solve_request *self) {
    double count = (double)MAX(self->sought.wanted.count, 1);
    for (size_t i = 0; i < self->series_count; i++)
        count *= (double)self->series[i].count;
    if (count > (double)MAX_SERIES_VALUES)
        stop("these series make %.0f combinations, past the limit of %zu; take longer steps", count,
             MAX_SERIES_VALUES);
}

static void finish(void *request, char **operands) {
    solve_request *self = request;
    if (!operands[0])
        stop("name a problem, as in dragbench solve range; dragbench list problems shows them all");
    if (operands[1])
        stop("`solve` takes one problem, so leave out '%s'; a file of shots follows --input",
             operands[1]);
    self->problem = problem_read_name(operands[0], COMMAND_LINE);
    setup_refuse_inputs(&self->setup, problem_inputs(self->problem), self->problem->name);
    for (size_t i = 0; i < self->results.count; i++)
        read_result(self->problem, self->problem->result_count, self->results.at[i]);
    if (!self->find != !self->want)
        stop("--find and --want go together, as in --find drag --want distance=50");
    refuse_together(self->from.find, self->from.digits);
    if (self->find) {
        read_find(self);
        read_want(self);
    }
    refuse_long_table(self);
}

const form solve_form = {sizeof(solve_request), rows, .takes_threads = true, .operands = "PROBLEM",
                         .finish = finish};
