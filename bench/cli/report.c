#include "bench/cli/command.h"
#include "bench/commands/report/measure.h"
#include "reports/manifest.h"

static results *read_earlier(const options *asked) {
    static const char *const of_measuring[] = {"seed", "plugin", "command", "timeout"};
    for (size_t i = 0; i < G_N_ELEMENTS(of_measuring); i++)
        options_exclude(asked, "redraw", of_measuring[i]);
    if (asked->operands[0])
        stop("--redraw measures nothing, so it takes no study file; leave out %s",
             asked->operands[0]);
    return manifest_read(asked->redraw);
}

static int run_report(const options *asked) {
    const char *folder = asked->out ? asked->out : asked->redraw;
    if (!folder)
        stop("name the folder to write with --out DIR");
    figure_require_gnuplot();
    g_autoptr(results) found = asked->redraw ? read_earlier(asked) : measure_studies(asked);
    results_write(found, folder);
    g_autofree char *page = g_build_filename(folder, "index.html", nullptr);
    puts(page);
    return EXIT_SUCCESS;
}

const command report_command = {
    .name = "report",
    .use = USE_REPORT,
    .operands = "[STUDY.ini ...]",
    .summary = "run studies, the built-in ones by default, into tables, figures and a page",
    .example = "report --out results",
    .run = run_report,
};
