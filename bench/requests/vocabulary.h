/* What people call our inputs and settings, in the headings of their files and in options. Case,
 * camelCase, spaces and punctuation make no difference here. */
#ifndef BENCH_REQUESTS_VOCABULARY_H
#define BENCH_REQUESTS_VOCABULARY_H

#include "bench/problems/task.h"

/* The columns of a file of shots: the inputs, then these. */
enum {
    COLUMN_MODEL = INPUT_COUNT,
    COLUMN_PRECISION,
    COLUMN_LANDING,
    COLUMN_DAMPING,
    COLUMN_MOVE,
    COLUMN_SUBSTEPS,
    COLUMN_NO_SLEEP,
    COLUMN_DAMPING_SHARE,
    COLUMN_GRAVITY_SHARE,
    COLUMN_ASSUMED, /* lists those whose cells are defaults that an earlier run filled in */
    COLUMN_COUNT,
    NO_COLUMN = COLUMN_COUNT
};
static_assert(COLUMN_COUNT < 64, "an input_set has a bit for each column");

const char *column_name(int column);

/* The column that a heading surely names, with no unit or with the one that the model has for it.
 */
int heading_column(const char *heading, drag_model model);

/* Whether that depends on the model's units. */
bool heading_needs_units(const char *heading, drag_model model);

/* The columns that it may stand for: by one of its words, or as a slip of the pen. */
input_set heading_hints(const char *heading);

/* Something that no column or option can say. */
typedef struct unmodelled {
    const char *words;
    double neutral; /* the value at which it changes nothing */
    const char *why;
} unmodelled;

/* What a heading or an option's name speaks of, or nullptr. */
const unmodelled *find_unmodelled(const char *name);

#endif
