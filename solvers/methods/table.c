/* A lookup table with linear interpolation, as games ship, but one that serves every world.
 *
 * Method:   tau = h + b + q, where -ln(1 - q) - q = s = h + b - ln(1 + b). The table holds q/p
 *           at even steps of p = sqrt(2*s), which is smooth and tends to 1 with the drag.
 * Weakness: the interpolation errs by up to 4e-6 of q in either precision. b + q cancels for a
 *           downward shot, and one that starts down faster than it would fall is off the table. */
#ifndef REAL
#include "table_values.h"

#define METHOD_FILE "table.c"
#include "method.h"

const drag_solver drag_table = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "table",
    .summary = "a 1 KB lookup table with interpolation",
    .solve = METHOD_CALLS,
};

#else

/* b - ln(1 + b) */
DRAG_INLINE REAL TYPED(log_deficit)(REAL b) {
    if (fabs(b) > (REAL)0.2)
        return b - log(1 + b);
    REAL square = b * b;
    REAL early = (REAL)0.5 - b * (REAL)(1. / 3) + square * ((REAL)0.25 - b * (REAL)0.2);
    REAL late = (REAL)(1. / 6) - b * (REAL)(1. / 7) + square * (REAL)0.125;
    return square * (early + square * square * late);
}

DRAG_INLINE void TYPED(find_root)(const TYPED(equation) *equation, TYPED(root) *root) {
    REAL s = equation->h + TYPED(log_deficit)(equation->b), p = sqrt(2 * (s < 0 ? 0 : s));
    REAL place = p * (REAL)TABLE_STEPS_PER_UNIT, q = 1;
    if (place < TABLE_ENTRIES - 1) {
        int entry = (int)place;
        REAL below = (REAL)table_values[entry], above = (REAL)table_values[entry + 1];
        q = p * (below + (place - (REAL)entry) * (above - below));
    }
    REAL sum = equation->b + q;
    if (equation->a > 0)
        TYPED(set_root)(equation, equation->h + sum, sum / equation->a, root);
}

#endif
