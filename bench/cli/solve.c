#include "bench/cli/command.h"
#include "bench/commands/solve/answers.h"

static int run_solve(const void *request) {
    const solve_request *asked = request;
    solver_list chosen = solver_list_or_stable(&asked->solvers);
    if (asked->digits && !solver_list_find(&chosen, solver_of_reference().label))
        stop("--digits applies to the reference alone; add --solver reference");
    answers_write(asked, &chosen, stdout);
    return EXIT_SUCCESS;
}

const command solve_command = {
    .name = "solve",
    .form = &solve_form,
    .summary = "answer a problem (dragbench list problems) for one shot or a file of shots",
    .example = "solve range --model unity --drag 1 --speed 400 --angle 60 --height 1",
    .run = run_solve,
};
