/* Flight paths to draw. */
#ifndef BENCH_COMMANDS_FLIGHTS_PATHS_H
#define BENCH_COMMANDS_FLIGHTS_PATHS_H

#include "bench/commands/flights/shot.h"
#include "reports/figure.h"

extern const figure paths_figure;

/* One shot in each model of the list as its engine runs it, after `continuous` and, if asked,
 * after a vacuum. */
table *paths_table(reference *worker, const point *given, const setup_request *asked,
                   bool with_vacuum);

#endif
