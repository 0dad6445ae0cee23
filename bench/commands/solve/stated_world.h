/* The world of a shot with every default spelt out, so that output means the same in any release.
 */
#ifndef BENCH_COMMANDS_SOLVE_STATED_WORLD_H
#define BENCH_COMMANDS_SOLVE_STATED_WORLD_H

#include "bench/requests/vocabulary.h"
#include "reports/table.h"

/* Starts with the first three members set, and the rest zero. */
typedef struct stated_world {
    task task;
    input_set columns;        /* from stated_columns */
    input_set inherited;      /* columns that were given, but as an earlier run's defaults */
    cell cells[COLUMN_COUNT]; /* the settings, and the default of each input */
    input_set open;           /* the inputs that take their default */
    double dt;
} stated_world;

/* Those that are always stated for the problem, beside the model and the precision. */
input_set stated_columns(const problem *posed);

/* Fills the cells for this shot. False if they are still those of the last. */
bool stated_world_update(stated_world *self, const point *given);

/* As "Assumed for physx: gravity 9.81 m/s^2, ...": the settings and the defaults that are among
 * `shown`. The text is interned. */
const char *stated_world_sentence(const stated_world *self, input_set shown);

#endif
