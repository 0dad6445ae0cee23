/* reference_solve in two steps, for those who need what lies between. */
#ifndef REFERENCE_DRIVER_SOLVE_H
#define REFERENCE_DRIVER_SOLVE_H

#include "reference/driver/ladder.h"
#include "reference/driver/question.h"

typedef struct solved {
    climb climb;
    size_t decision_count; /* of ball_decisions: those that the problem made */
    movables inputs;
    bool is_solved; /* else it was refused, or undecided */
    gradient slopes[REFERENCE_MAX_RESULTS];
} solved;

/* Fills in all of `answer` but what condition_measure does. The pool stays open, and the
 * differentiator is ready for it. */
void solve_and_round(reference *self, const reference_question *question, solved *working,
                     reference_answer *answer);

/* Sets the slopes, and each result's condition and unit. It may solve other questions. */
void condition_measure(reference *self, solved *working, reference_answer *answer);

/* The difference of the exact values. */
real change_between(const reference_result *from, const reference_result *to);

#endif
