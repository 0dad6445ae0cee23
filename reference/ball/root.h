/* Proven roots of equations in the flight time. */
#ifndef REFERENCE_BALL_ROOT_H
#define REFERENCE_BALL_ROOT_H

#include "reference/model/curve.h"

typedef struct equation {
    const curve *path;
    const void *data;
    ball (*value)(const void *data, const moment *now);
    ball (*slope)(const void *data, const moment *now);
    long data_height; /* summed over its constants, in each of which it is at most quadratic */
} equation;

/* The equation changes sign once between `low` and `high`, upwards if `direction` is 1 and
 * downwards if -1. nullptr stands for 0 and for infinity. `start` is any positive guess. */
typedef struct root_search {
    ball start, low, high;
    int direction;
} root_search;

/* A moment that holds the root, unless the pool is undecided afterwards. */
moment root_find(const equation *problem, root_search search);

#endif
