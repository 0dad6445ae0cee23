#include "bench/cli/command.h"
#include "bench/commands/solve/answers.h"
#include "bench/io/words.h"

static solver_list chosen_solvers(const solve_request *asked, const task *posed) {
    solver_list chosen = solver_list_or_stable(&asked->solvers);
    for (solver *each = chosen.at; each < chosen.at + chosen.count; each++) {
        if (!solver_serves(each, posed))
            stop("%s does not serve `%s` in %s; dragbench list shows what it does", each->label,
                 posed->problem->name, precision_names[posed->precision]);
    }
    return chosen;
}

static int run_solve(const void *request) {
    const solve_request *asked = request;
    task posed = setup_only_task(&asked->setup, asked->problem);
    solver_list chosen = chosen_solvers(asked, &posed);
    if (asked->digits && !solver_list_find(&chosen, solver_of_reference().label))
        stop("--digits applies to the reference alone; add --solver reference");
    answers_write(asked, &posed, &chosen, stdout);
    return EXIT_SUCCESS;
}

const command solve_command = {
    .name = "solve",
    .form = &solve_form,
    .summary = "answer a problem (dragbench list problems) for one shot or a file of shots",
    .example = "solve range --model unity --drag 1 --speed 400 --angle 60 --height 1",
    .run = run_solve,
};
