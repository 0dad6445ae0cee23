/* Every place where a function of one number takes a wanted value. The function may jump, stay
 * level, or have no value. */
#ifndef BENCH_COMMANDS_SOLVE_CROSSINGS_H
#define BENCH_COMMANDS_SOLVE_CROSSINGS_H

#include "bench/commands/solve/scan.h"

typedef enum crossing_kind {
    CROSSING_POINT,   /* at `first`, to within rounding; the function may only touch the value */
    CROSSING_STRETCH, /* everywhere from `first` to `last` */
    CROSSING_JUMP     /* nowhere: it passes the value between these two neighbours */
} crossing_kind;

typedef struct crossing {
    crossing_kind kind;
    reading first, last;
} crossing;

/* An array of crossing in rising order, for g_array_unref, from the readings of scan_run. */
[[nodiscard]] GArray *crossings_in(const scan *of, const GArray *readings);

#endif
