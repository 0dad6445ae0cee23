/* The problems, solved in the open pool of balls. */
#ifndef REFERENCE_PROBLEMS_ARC_H
#define REFERENCE_PROBLEMS_ARC_H

#include "reference/problems/ladder.h"

/* One flight that answers a problem. All but `status` is set only if that is DRAG_OK. */
typedef struct arc {
    drag_status status;
    ball result[2];     /* the problem's value, then the time */
    int lean[2];        /* the side of an apparent tie on which each result lies */
    ball speed, vx, vy; /* at launch */
} arc;

/* These fill in one arc, and two for `angle`. They leave the speed cap to the caller. */
typedef void arc_solver(const world *in, const double input[DRAG_INPUTS], arc *found);

arc_solver solve_speed, solve_range, solve_angle;

/* What the inputs of a problem and its first result stand for. */
typedef enum quantity { HEIGHT, ANGLE, SPEED, DISTANCE, QUANTITY_COUNT } quantity;

typedef struct problem_form {
    quantity input[DRAG_INPUTS], unknown;
    int arcs;
    arc_solver *solve;
} problem_form;

const problem_form *form_of(drag_problem problem);

/* Every quantity of the shot that has `value` as its unknown. */
void form_fill(const reference_question *question, double value, real shot[QUANTITY_COUNT]);

/* Sets the conditions of arc number `index`, whose results are already rounded, and its miss rate.
 */
void arc_condition(const rough_curve *path, const reference_question *question, const arc *flown,
                   int index, reference_answer *answer);

/* The closest approach of a shot to its target. */
double closest_approach(const rough_curve *path, const real shot[QUANTITY_COUNT]);

#endif
