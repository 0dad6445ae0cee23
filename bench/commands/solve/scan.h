/* Reads a function of one number across a span, most closely where it nears a wanted value. */
#ifndef BENCH_COMMANDS_SOLVE_SCAN_H
#define BENCH_COMMANDS_SOLVE_SCAN_H

#include <float.h>

#include "bench/sampling/region.h"

/* The numbers that the function takes. */
typedef enum lattice { ALL_DOUBLES, ALL_FLOATS, WHOLE_NUMBERS } lattice;

typedef struct reading {
    int64_t place; /* of x among those numbers: neighbours differ by 1 */
    double x, value;
    int state; /* why the value is NaN, if it is: a change of state is an edge to look beside */
} reading;

/* Gives each reading its value and state. */
typedef void scan_function(void *context, reading *readings, size_t count);

typedef struct scan {
    scan_function *function;
    void *context;
    span over;
    lattice lattice;
    double epsilon; /* of the function's precision */
    double wanted;
    double size; /* of a value's terms, which may cancel; at least that of `wanted` */
} scan;

/* Past so many it stops looking closer: only a function that is mostly noise needs them. */
constexpr guint MOST_READINGS = 200'000;

/* An array of reading in rising order, for g_array_unref. */
[[nodiscard]] GArray *scan_run(const scan *self);

/* Whether the value is the wanted one, to within the rounding of a result. */
bool scan_is_met(const scan *self, const reading *at);

/* Sets the x and the place of a reading to the number nearest `x`. */
reading scan_reading_at(const scan *self, double x);

#endif
