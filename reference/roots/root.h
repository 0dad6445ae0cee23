/* Proven roots of equations in the flight time. */
#ifndef REFERENCE_ROOTS_ROOT_H
#define REFERENCE_ROOTS_ROOT_H

#include "reference/model/curve.h"

typedef struct sample {
    ball value, slope;
} sample;

typedef struct equation {
    const curve *path; /* or nullptr, if its moments need only their time */
    const void *data;
    sample (*at)(const void *data, const moment *now);
    long data_height; /* summed over its constants, in each of which it is at most quadratic */
} equation;

moment equation_moment(const equation *problem, ball time);

/* The equation changes sign once between `low` and `high`, upwards if `direction` is 1 and
 * downwards if -1. nullptr stands for 0 and for infinity. `start` is any positive guess. */
typedef struct root_search {
    ball start, low, high;
    int direction;
} root_search;

/* A moment that holds the root, unless the pool is undecided afterwards. */
moment root_find(const equation *problem, root_search search);

#endif
