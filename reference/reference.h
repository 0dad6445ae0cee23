/* The truth that solvers are scored against: correctly rounded answers, each one proven.
 * docs/method.md explains the proof. */
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include <glib.h>

#include "solvers/drag_plugin.h"

constexpr int REFERENCE_MAX_DIGITS = 10000;

/* `speed`, `range` and `angle`. */
constexpr int SCORED_PROBLEMS = DRAG_ANGLE + 1;

/* Every number is taken as exact: for f32, round it to float first. A max_speed of 0 is the
 * engine's own cap. `input` is in the order that drag_problem lists. */
typedef struct reference_question {
    drag_settings settings;
    drag_problem problem;
    drag_precision precision;
    double input[DRAG_INPUTS];
} reference_question;

/* The exact result is value + remainder*ulp. All four are NaN unless the arc's status is ok. */
typedef struct reference_result {
    double value;     /* correctly rounded to the working type */
    double remainder; /* within +-1/2, and right to about 1e-4 */
    double ulp;       /* the spacing of the working type at the exact result */
    double condition; /* at least 1; infinite at a double root */
} reference_result;

/* Arc i has results 2*i and 2*i + 1; a problem with one arc leaves the second DRAG_INVALID.
 * DRAG_FAILED means that the precision cap came before a proof. */
typedef struct reference_answer {
    drag_status status[DRAG_MAX_ARCS];
    reference_result result[DRAG_MAX_RESULTS];
    double
        miss_rate[DRAG_MAX_ARCS]; /* metres missed per unit of a small error in the first result */
} reference_answer;

/* What the answer can become when the inputs move by 4 ulps. */
typedef struct reference_span {
    unsigned statuses[DRAG_MAX_ARCS]; /* bit s is set if status s occurs */
    bool vanishes[DRAG_MAX_RESULTS];  /* the result switches between zero and non-zero */
    double low[DRAG_MAX_RESULTS], high[DRAG_MAX_RESULTS];
} reference_span;

/* Working memory and the last world's coefficients. Each thread makes and frees its own. */
typedef struct reference reference;

reference *reference_new(void);
void reference_free(reference *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(reference, reference_free)

reference_answer reference_solve(reference *self, const reference_question *question);

/* |actual - exact| in ulps. */
double reference_ulp_error(const reference_result *exact, double actual);

/* Some hundred solves: call it only for a result that would otherwise count as wrong. */
reference_span reference_nearby(reference *self, const reference_question *question);

/* The miss in metres of `value`, a solver's first result for `arc`: the error of a distance, or
 * the closest approach to the target of a shot fired at that speed or angle. */
double reference_miss(reference *self, const reference_question *question,
                      const reference_answer *answer, int arc, double value);

/* Result number `result`, correctly rounded to `digits` significant decimal digits, and turned
 * from radians into degrees if asked. nullptr if it has none; otherwise release it with g_free. */
char *reference_digits(reference *self, const reference_question *question, int result, int digits,
                       bool in_degrees);

/* Why `landing` has no meaning for this problem and model, or nullptr if it has one. */
const char *reference_landing_objection(drag_problem problem, drag_model model,
                                        drag_landing landing);

#endif
