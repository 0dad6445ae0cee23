/* The truth that solvers are scored against: correctly rounded answers to every problem.
 * docs/method.md explains the proof. */
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include <glib.h>

#include "solvers/drag_plugin.h"

constexpr int REFERENCE_MAX_DIGITS = 10000;
constexpr int REFERENCE_MAX_RESULTS = 15;
constexpr int REFERENCE_MAX_NEIGHBOURS = 16;

/* The status of an arc whose input was left out. */
constexpr drag_status REFERENCE_NOT_ASKED = DRAG_STATUS_COUNT;

/* Every number is taken as exact: for f32, round it to float first. A max_speed of 0 is the
 * engine's own cap. `input` is as drag_problem lists it, with NaN for one in brackets that is not
 * given. */
typedef struct reference_question {
    drag_settings settings;
    drag_problem problem;
    drag_precision precision;
    double input[DRAG_INPUT_ROOM];
} reference_question;

/* The exact result is value + remainder*ulp. All four are NaN if it does not exist. */
typedef struct reference_result {
    double value;     /* correctly rounded to the working type */
    double remainder; /* right to about 1e-4 */
    double ulp;       /* the working type's spacing at the result, or at the length of its vector */
    double condition; /* finite, and at least 1 */
    bool wraps;       /* a heading: values a whole turn apart are the same */
} reference_result;

/* The flight behind an arc, as far as reference_miss needs it. */
typedef struct reference_flight {
    double velocity[3], wind[3], down[3]; /* at launch; `down` has length 1 */
    double time;                          /* of the hit */
    double speed, level_speed, barrel; /* from the muzzle, the second at right angles to `down` */
} reference_flight;

/* Results are as drag_problem lists them. A problem with one arc leaves the second DRAG_INVALID.
 * DRAG_FAILED means that the precision cap came before a decision. */
typedef struct reference_answer {
    drag_status status[DRAG_MAX_ARCS];
    bool by_rule; /* it is so near a tie that the rule for ties took the place of a proof */
    reference_result result[REFERENCE_MAX_RESULTS];
    reference_flight flight[DRAG_MAX_ARCS];
} reference_answer;

/* A question whose inputs are within 4 ulps of another's. */
typedef struct reference_neighbour {
    reference_question question;
    reference_answer answer;
    /* Whether a result has jumped on the way here, as to another landing step or another hit. */
    bool jumps;
    /* `answer`, carried back along its slopes: what its branch gives for the unmoved inputs. */
    reference_answer carried_back;
} reference_neighbour;

typedef struct reference_neighbours {
    int count;
    reference_neighbour at[REFERENCE_MAX_NEIGHBOURS];
} reference_neighbours;

/* Working memory and the last world's coefficients. Each thread makes and frees its own. */
typedef struct reference reference;

reference *reference_new(void);
void reference_free(reference *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(reference, reference_free)

reference_answer reference_solve(reference *self, const reference_question *question);

/* |actual - exact| in ulps. */
double reference_ulp_error(const reference_result *exact, double actual);

/* The neighbours that matter: those across any edge or jump that is within reach, and both ends of
 * the span of a result that can vanish. Most questions have none, which takes two solves' time to
 * find out. The list is valid until the next call. */
const reference_neighbours *reference_nearby(reference *self, const reference_question *question);

/* The results of an arc that is ok for `inside`, where it ceases to be so on the way to `outside`,
 * which is a neighbour. Only their values are set. False if it does not cease. */
bool reference_edge(reference *self, const reference_question *inside,
                    const reference_question *outside, size_t arc, reference_answer *edge);

/* The miss in metres that `value` causes in the place of result number `result`, which exists. */
double reference_miss(reference *self, const reference_question *question,
                      const reference_answer *answer, int result, double value);

/* Result number `result`, correctly rounded to `digits` significant decimal digits, and turned
 * from radians into degrees if asked. nullptr if it has none; otherwise release it with g_free. */
char *reference_digits(reference *self, const reference_question *question, int result, int digits,
                       bool in_degrees);

/* Why `landing` has no meaning for this problem and model, or nullptr if it has one. */
const char *reference_landing_objection(drag_problem problem, drag_model model,
                                        drag_landing landing);

/* The four coefficients of a world's curve, to 64 bits, for searches that screen their shots. */
typedef struct reference_coefficients {
    long double lambda, fall, gamma, delta;
} reference_coefficients;

typedef struct reference_curve {
    drag_status status; /* the rest is set only if this is DRAG_OK */
    reference_coefficients of;
    reference_coefficients change[3]; /* the derivatives by ln(gravity), ln(drag) and ln(dt) */
} reference_curve;

reference_curve reference_curve_of(reference *self, const drag_settings *settings);

#endif
