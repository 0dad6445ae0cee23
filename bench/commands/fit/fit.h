/* What `dragbench fit` shows of a fit. */
#ifndef BENCH_COMMANDS_FIT_FIT_H
#define BENCH_COMMANDS_FIT_FIT_H

#include "bench/commands/fit/flight_log.h"
#include "reports/figure.h"

typedef struct fitted_log {
    const flight_log *log;
    drag_fit_hints hints;
    drag_fit_result found;
} fitted_log;

/* A row for each match. */
[[nodiscard]] table *fit_table(const fitted_log *self);

/* Sentences, each ending a line: what was found and what is left open, or why nothing was. */
[[nodiscard]] char *fit_words(const fitted_log *self);

/* The options that set this whole world in any other command. Interned. */
const char *world_options(const drag_settings *settings);

void fit_draw(const fitted_log *self, const char *path);

#endif
