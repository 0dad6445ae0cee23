/* A problem as the driver sees it: a function from balls to balls, and what its results are. */
#ifndef REFERENCE_PROBLEMS_PROBLEM_H
#define REFERENCE_PROBLEMS_PROBLEM_H

#include "reference/ball/vector.h"
#include "reference/estimate/rough.h"
#include "reference/model/flight.h"

/* A question in the open pool. An input that is not finite has no ball. */
typedef struct query {
    const curve *path;
    const coefficients *rough;
    const double *given;
    ball input[DRAG_INPUT_ROOM];
} query;

/* As reference_flight. What is left nullptr is zero, and `down` is then -y. */
typedef struct arc {
    vector velocity, wind, down;
    ball time, speed, level_speed, barrel;
} arc;

/* It arrives with every status DRAG_INVALID and no results. */
typedef struct solution {
    drag_status status[DRAG_MAX_ARCS];
    ball result[REFERENCE_MAX_RESULTS];
    int lean[REFERENCE_MAX_RESULTS]; /* the side of an apparent tie on which a result lies */
    arc arc[DRAG_MAX_ARCS];
    bool is_singular;  /* the results have no derivatives, as at a double root */
    bool is_endless;   /* the time is infinite */
    int leading_aside; /* the aside that the status speaks of, if it is one */
} solution;

/* Which miss a wrong result causes; docs/method.md defines each. */
typedef enum result_kind {
    RESULT_PLACE,
    RESULT_TIME,
    RESULT_PACE,        /* a velocity during the flight */
    RESULT_LAUNCH,      /* a velocity at launch */
    RESULT_AIM,         /* a part of the barrel's direction */
    RESULT_TILT,        /* an elevation */
    RESULT_ELEVATION,   /* the same, as one of the two angles of a direction in space */
    RESULT_HEADING,     /* the other */
    RESULT_FIRED_SPEED, /* judged by the closest approach */
    RESULT_FIRED_ANGLE
} result_kind;

typedef struct result_form {
    result_kind kind;
    int arc;
    int vector; /* a number that the parts of one vector share, or 0 */
    int aside;  /* the same for results that exist or not together, whatever the status */
} result_form;

typedef struct problem_form {
    int input_count, result_count, arc_count;
    unsigned optional;            /* bit i is set if input i may be NaN */
    unsigned endless;             /* or infinite */
    unsigned whole;               /* or if it is a count, which no rounding moves */
    unsigned drags;               /* or if it is a drag setting */
    int arc_input[DRAG_MAX_ARCS]; /* an optional input that asks for the arc, or 0 */
    bool serves_overdamped;
    result_form result[REFERENCE_MAX_RESULTS];
    /* DRAG_OK, DRAG_INVALID or DRAG_OVERDAMPED, for a valid world and finite inputs. */
    drag_status (*check)(const drag_settings *settings, const double *given);
    void (*solve)(const query *asked, solution *found);
} problem_form;

extern const problem_form speed_form, range_form, angle_form, velocity_form, position_form,
    reach_form, intercept_form;

/* M_PI_2 is the last double below pi/2. */
static inline bool is_elevation(double angle) {
    return fabs(angle) <= M_PI_2;
}

static inline drag_status valid_if(bool valid) {
    return valid ? DRAG_OK : DRAG_INVALID;
}

/* Records a shot in the plane as arc `index`. Returns whether its flight, and so that arc, is ok.
 */
bool fly_in_plane(const curve *path, ball speed, ball vx, ball vy, ball time, int index,
                  solution *found);

/* When a body that leaves with an upward `lift` > 0 stops rising, under a `pull` > 0. */
ball apex_time_of(const curve *path, ball lift, ball pull);

/* Of the three steps nearest to `time`, and from `first` on, the one with the greatest `merit`. The
 * earliest wins a tie. */
moment best_step_near(const curve *path, ball time, int first,
                      ball (*merit)(const void *data, const moment *now), const void *data);

#endif
