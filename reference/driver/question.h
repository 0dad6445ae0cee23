/* Questions before any arithmetic: which are valid, and how rounding could move them. */
#ifndef REFERENCE_DRIVER_QUESTION_H
#define REFERENCE_DRIVER_QUESTION_H

#include "reference/ball/gradient.h"
#include "reference/problems/problem.h"

const problem_form *form_of(drag_problem problem);

/* DRAG_OK if it can be solved, or else the status of every arc. */
drag_status question_check(const reference_question *question);

/* The places of a question's numbers: the problem's inputs, and before them these. */
enum { PLACE_MAX_SPEED = -4, PLACE_GRAVITY, PLACE_DRAG, PLACE_DT };

/* The inputs that rounding could have moved. A zero is exact in any type, and so are a count and
 * the 1 that means no drag. */
typedef struct movables {
    int count;
    int place[GRADIENT_ROOM];
    double value[GRADIENT_ROOM];
} movables;

movables question_movables(const reference_question *question);

/* Moves one by `ulps`, away from zero if that is positive, unless that makes the question invalid.
 * Returns the relative move. */
double question_move(reference_question *question, int place, int ulps);

#endif
