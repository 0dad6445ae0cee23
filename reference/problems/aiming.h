/* Correctly rounded answers to the aiming problems that have no rival solvers. */
#ifndef REFERENCE_PROBLEMS_AIMING_H
#define REFERENCE_PROBLEMS_AIMING_H

#include "reference/reference.h"

constexpr int AIMING_MAX_INPUTS = 16;
constexpr int AIMING_MAX_RESULTS = 14;

/* The status of an arc whose input was left out. */
#define AIMING_NOT_ASKED DRAG_STATUS_COUNT

typedef struct aiming_form aiming_form;

/* Each lists its inputs -> its results. An input in brackets may be NaN, for none.
 *
 * velocity:  height, distance, time -> vx, vy, speed, angle
 * position:  height, angle, speed, [time], [step] -> x, y, vx, vy, the apex's x, y, time, rest x, y
 * reach:     height, [speed], [distance] -> range, angle, time; least speed, angle, time
 * intercept: speed, and x, y, z of target, its velocity, the shooter's, wind and down
 *            -> time, aim x, y, z and velocity x, y, z, of the earliest hit and of the latest */
extern const aiming_form aiming_velocity, aiming_position, aiming_reach, aiming_intercept;

/* Every number is taken as exact, as in reference_question. */
typedef struct aiming_question {
    const aiming_form *form;
    drag_settings settings;
    drag_precision precision;
    double input[AIMING_MAX_INPUTS];
} aiming_question;

/* A result that does not exist is NaN. There are no condition numbers. */
typedef struct aiming_answer {
    drag_status status[DRAG_MAX_ARCS];
    reference_result result[AIMING_MAX_RESULTS];
} aiming_answer;

aiming_answer aiming_solve(reference *self, const aiming_question *question);

/* As reference_digits. */
char *aiming_digits(reference *self, const aiming_question *question, int result, int digits,
                    bool in_degrees);

#endif
