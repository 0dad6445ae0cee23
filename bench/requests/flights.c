#include "bench/requests/flights.h"

#include "bench/requests/option.h"

#define REQUEST simulate_request
static const option_row simulate_rows[] = {
    {PART(setup, setup_options), .except = "vary landing isa"},
    INPUT_OPTIONS(setup),
    {"exact", nullptr, FIELD(exact), read_flag,
     .help = "step in 256 bits, from the inputs as --precision rounds them"},
    FORMAT_OPTION,
    {},
};

#undef REQUEST
#define REQUEST explain_request
static const option_row explain_rows[] = {
    {PART(setup, setup_options), .except = "vary"},
    {PART(solvers, solver_options), .except = "without"},
    {"figure", "FILE", FIELD(figure), read_output,
     .help = "draw the flight in this .svg, .pdf or .png file"},
    FORMAT_OPTION,
    {},
};

static input_set explained_inputs(void) {
    return problem_inputs(problems[DRAG_RANGE]);
}

static input_set simulated_inputs(void) {
    return problem_inputs(&simulated_launch);
}

static void refuse_two_launches(void *request, char **) {
    const mention *from = ((const simulate_request *)request)->setup.from.input;
    for (input_id part = INPUT_VX0; part <= INPUT_VY0; part++) {
        refuse_together(from[part], from[INPUT_SPEED]);
        refuse_together(from[part], from[INPUT_ANGLE]);
        refuse_together(from[part], from[INPUT_ANGLE_RAD]);
    }
    refuse_together(from[INPUT_Y0], from[INPUT_HEIGHT]);
}

const form simulate_form = {sizeof(simulate_request), simulate_rows,
                            .inputs_shown = simulated_inputs, .finish = refuse_two_launches};
const form explain_form = {sizeof(explain_request), explain_rows, .inputs_shown = explained_inputs};
