#include "bench/requests/list.h"

#include "bench/requests/option.h"

#define REQUEST list_request
static const option_row rows[] = {
    {PART(solvers, solver_options), .only = "plugin"},
    FORMAT_OPTION,
    {},
};

static void finish(void *request, char **operands) {
    list_request *self = request;
    if (operands[0] && operands[1])
        stop("`list` takes one topic, so leave out '%s'", operands[1]);
    self->topic = operands[0];
    self->solvers.beside_known = true;
}

const form list_form = {sizeof(list_request), rows, .operands = "[solvers|models|problems|isas]",
                        .finish = finish};
