/* The precisions that a question climbs until its pool is no longer undecided. */
#ifndef REFERENCE_DRIVER_LADDER_H
#define REFERENCE_DRIVER_LADDER_H

#include "reference/ball/gradient.h"
#include "reference/problems/problem.h"

constexpr int LADDER_LEVELS = 8;

/* One precision, and the last world that was prepared in it. */
typedef struct level {
    ball_pool *pool;
    size_t world_balls; /* 0 until there is a world */
    curve path;
    rough_curve rough;
} level;

struct reference {
    level levels[LADDER_LEVELS];
    differentiator *differentiator;
    reference_neighbours neighbours;
};

/* Opens the pool of level `index`, holding only the world of `settings`, which are not invalid. */
const level *ladder_open(reference *self, int index, const drag_settings *settings);

/* A question on its way up. */
typedef struct climb {
    const reference_question *question;
    const double *tails; /* nullptr, or what to add to each input below its last digit */
    int digits;          /* decimal digits wanted, or 0 */
    int tries, level;
    query asked;
    solution found;
} climb;

/* Solves at the next level at which the problem leaves the pool decided. Returns false at the top.
 * The question has passed question_check. */
bool ladder_climb(reference *self, climb *state);

#endif
