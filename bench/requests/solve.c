#include "bench/requests/solve.h"

#include "bench/requests/option.h"

#define REQUEST solve_request
static const option_row rows[] = {
    {PART(setup, setup_options), .except = "vary"},
    {PART(solvers, solver_options), .except = "without"},
    INPUT_OPTION,
    {"digits", "N", FIELD(digits), read_count, .help = "significant digits from --solver reference",
     .least = 1, .most = REFERENCE_MAX_DIGITS},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **operands) {
    solve_request *self = request;
    if (!operands[0])
        stop("name a problem, as in dragbench solve range; dragbench list problems shows them all");
    if (operands[1])
        stop("`solve` takes one problem, so leave out '%s'; a file of shots follows --input",
             operands[1]);
    self->problem = problem_read_name(operands[0], COMMAND_LINE);
    setup_refuse_inputs(&self->setup, problem_inputs(self->problem), self->problem->name);
}

const form solve_form = {sizeof(solve_request), rows, .takes_threads = true, .operands = "PROBLEM",
                         .finish = finish};
