#include "bench/cli/command.h"
#include "bench/commands/solve/answers.h"
#include "bench/io/words.h"
#include "bench/requests/solver_list.h"

static const problem *named_problem(const options *asked) {
    char *const *words = asked->operands;
    if (!words[0])
        stop("name a problem, as in dragbench solve range; dragbench list problems shows them all");
    if (words[1])
        stop("`solve` takes one problem, so leave out '%s'; a file of shots follows --input",
             words[1]);
    return problem_read_name(words[0], COMMAND_LINE);
}

static solver_list chosen_solvers(const options *asked, const task *posed) {
    options with_default = *asked;
    if (!solver_list_is_named(asked))
        with_default.solvers = (word_list){.count = 1, .at = {"stable"}};
    solver_list chosen = solver_list_choose(&with_default);
    for (solver *each = chosen.at; each < chosen.at + chosen.count; each++) {
        if (posed->problem->form && same_name(each->label, solver_of_direct().label))
            *each = solver_of_direct();
        if (!solver_serves(each, posed))
            stop("%s does not serve `%s` in %s; dragbench list shows what it does", each->label,
                 posed->problem->name, precision_names[posed->precision]);
    }
    return chosen;
}

static int run_solve(const options *asked) {
    task posed = options_task(asked, named_problem(asked));
    options_refuse_inputs(asked, problem_inputs(posed.problem), posed.problem->name);
    solver_list chosen = chosen_solvers(asked, &posed);
    if (asked->digits && !solver_list_find(&chosen, solver_of_reference().label))
        stop("--digits applies to the reference alone; add --solver reference");
    answers_write(asked, &posed, &chosen, stdout);
    return EXIT_SUCCESS;
}

const command solve_command = {
    .name = "solve",
    .use = USE_SOLVE,
    .operands = "PROBLEM",
    .summary = "answer a problem (dragbench list problems) for one shot or a file of shots",
    .example = "solve range --model unity --drag 1 --speed 400 --angle 60 --height 1",
    .run = run_solve,
};
