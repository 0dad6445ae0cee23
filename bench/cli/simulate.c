#include "bench/cli/command.h"
#include "bench/commands/flights/listing.h"

static int run_simulate(const void *request) {
    const simulate_request *asked = request;
    if (asked->input)
        list_states(asked, stdout);
    else
        list_flight(asked, stdout);
    return EXIT_SUCCESS;
}

const command simulate_command = {
    .name = "simulate",
    .form = &simulate_form,
    .summary = "step one shot as an engine does, or a file of x0,y0,vx0,vy0,step",
    .example = "simulate --model jolt --precision f32 --drag 0.05 --speed 5 --angle 30",
    .run = run_simulate,
};
