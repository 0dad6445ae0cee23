/* The precisions that a computation climbs until its pool is no longer undecided. */
#ifndef REFERENCE_PROBLEMS_LADDER_H
#define REFERENCE_PROBLEMS_LADDER_H

#include "reference/estimate/rough.h"
#include "reference/reference.h"

constexpr int LADDER_LEVELS = 8;

typedef struct world {
    curve exact;
    rough_curve rough;
} world;

/* Opens the pool of level `index`, holding only the world of `settings`, which pass curve_check. */
const world *ladder_open(reference *self, int index, const drag_settings *settings);

/* The first level that is likely to give so many decimal digits. */
int ladder_level_for_digits(int digits);

#endif
