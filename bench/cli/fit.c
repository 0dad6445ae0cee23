#include "bench/requests/fit.h"
#include "bench/cli/command.h"
#include "bench/commands/cells.h"
#include "bench/commands/fit/fit.h"

static int run_fit(const void *request) {
    const fit_request *asked = request;
    if (asked->figure)
        figure_reserve(asked->figure);
    g_auto(flight_log) log = flight_log_read(asked->log);
    fitted_log fitted = {.log = &log, .hints = asked->hints};
    drag_fit_outcome outcome = drag_fit(&log.rows, &fitted.hints, &fitted.found);
    g_autofree char *words = fit_words(&fitted);
    if (outcome >= DRAG_FIT_TOO_FEW_ROWS)
        stop_at((origin){log.file, 0}, "%s", g_strchomp(words));

    bool for_people = takes_sentences(asked->format);
    g_autoptr(table) rows = fit_table(&fitted);
    if (outcome == DRAG_FIT_FOUND || !for_people)
        table_write(rows, asked->format, stdout);
    fprintf(for_people ? stdout : stderr, "%s%s",
            for_people && outcome == DRAG_FIT_FOUND ? "\n" : "", words);
    if (asked->figure)
        fit_draw(&fitted, asked->figure);
    return outcome == DRAG_FIT_FOUND ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}

const command fit_command = {
    .name = "fit",
    .form = &fit_form,
    .summary = "find the settings that reproduce a logged flight, in any engine",
    .example = "fit flight.csv --dt 1/60 --vx0 31 --vy0 27 --vz0 -14",
    .run = run_fit,
};
