#include "bench/cli/command.h"
#include "bench/commands/report/measure.h"
#include "reports/files.h"
#include "reports/folder.h"
#include "reports/manifest.h"

static int run_report(const void *request) {
    const report_request *asked = request;
    figure_require_gnuplot();
    g_autoptr(results) found =
        asked->redraw ? manifest_read(asked->redraw) : measure_studies(asked);
    if (!asked->redraw)
        folder_insure(found);
    g_autofree char *live_page = file_beside_program("web/index.html");
    folder_write(found, asked->out, live_page);
    g_autofree char *page = g_build_filename(asked->out, "index.html", nullptr);
    puts(page);
    return EXIT_SUCCESS;
}

const command report_command = {
    .name = "report",
    .form = &report_form,
    .summary = "run studies, the built-in ones by default, into tables, figures and a page",
    .example = "report --out results",
    .run = run_report,
};
