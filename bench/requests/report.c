#include "bench/requests/report.h"

#include "bench/requests/option.h"

#define REQUEST report_request
static const option_row rows[] = {
    {"out", "DIR", FIELD(out), read_text, .help = "the results folder to write"},
    {"redraw", "DIR", FIELD(redraw), read_text,
     .help = "draw this results folder again from its manifest, measuring nothing"},
    {PART(common, study_options), .only = "plugin command timeout seed"},
    {},
};

static void finish(void *request, char **operands) {
    report_request *self = request;
    const trial_request *trials = &self->common.trials;
    const mention of_measuring[] = {trials->from.seed, trials->solvers.from.plugins,
                                    trials->solvers.from.commands, trials->solvers.from.timeout};
    for (size_t i = 0; i < G_N_ELEMENTS(of_measuring); i++)
        refuse_together(self->from.redraw, of_measuring[i]);
    if (self->redraw && operands[0])
        stop("--redraw measures nothing, so it takes no study file; leave out %s", operands[0]);
    if (!self->out)
        self->out = self->redraw;
    if (!self->out)
        stop("name the folder to write with --out DIR");
    self->files = operands;
}

const form report_form = {sizeof(report_request), rows, .takes_threads = true,
                          .operands = "[STUDY.ini ...]", .finish = finish};
