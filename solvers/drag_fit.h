/* From one logged flight to the settings that reproduce it. Like the rest of libdrag it does not
 * allocate, so a game can calibrate itself at start-up. docs/fit.md gives the method. */
#ifndef DRAG_FIT_H
#define DRAG_FIT_H

#include "drag_aim.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DRAG_FIT_MIN_ROWS 8
#define DRAG_FIT_MAX_MATCHES 40

/* Columns of `count` finite numbers, NULL where nothing was logged. It needs `step` or `time`,
 * rising from row to row, and at least one part of the position. */
typedef struct drag_flight_log {
    size_t count;
    const double *step, *time;
    const double *position[3], *velocity[3];
} drag_flight_log;

/* What is known beside the log. A number that is not known is NaN. */
typedef struct drag_fit_hints {
    double dt, gravity, drag;
    drag_vector velocity; /* at launch, on the log's own axes */
    int model;            /* the only drag_model to try, or -1 */
    int vertical;         /* the axis along which gravity pulls, from 0 for x, or -1 */
    uint64_t spare[4];
} drag_fit_hints;

typedef enum drag_fit_outcome {
    DRAG_FIT_FOUND,
    DRAG_FIT_NOT_LINEAR,    /* the flight is not one under linear drag */
    DRAG_FIT_QUADRATIC,     /* nor is it, and drag that grows with the speed squared explains it */
    DRAG_FIT_AGAINST_HINTS, /* it is, but under no rule that agrees with the hints */
    DRAG_FIT_TOO_FEW_ROWS,  /* in which the body moves */
    DRAG_FIT_UNSETTLED,     /* too short, coarse or steep to tell rules apart that aim otherwise */
    DRAG_FIT_NEEDS_DT,      /* it counts steps, and nothing tells how long one is */
    DRAG_FIT_BETWEEN_STEPS, /* its times lie on no fixed step, or not on the hinted one */
    DRAG_FIT_INVALID,       /* a log or a hint that breaks the rules above */
    DRAG_FIT_OUTCOME_COUNT
} drag_fit_outcome;

typedef struct drag_match {
    drag_settings settings; /* with no more digits than the log supports */
    drag_vector velocity;   /* at the first row that was fitted, on the log's axes */
    double residual;        /* root mean square, over the parts of the position */
    double gap;             /* how far it can end from the best match, launched alike */
} drag_match;

typedef struct drag_fit_result {
    drag_fit_outcome outcome;
    /* The rows that were fitted. Those before are at rest or odd first steps, and a row `end` is
     * past a bounce, a landing or a stop. For DRAG_FIT_INVALID, `end` is the row at fault, if one
     * is. */
    size_t first, end;
    size_t glitch;             /* a row between them that lay far off and was left out, or 0 */
    double residual;           /* of the closest flight under linear drag */
    double rounding;           /* the residual that the log's digits alone would leave */
    double decay, decay_error; /* lambda times the flight's duration, and its standard error */
    drag_vector down;          /* on the log's axes; wind cannot be told from a tilt of it */
    int knows_launch;          /* a given or logged velocity fixed the order within a step */
    int dropped_launch, dropped_velocities; /* they fitted no rule, and were left out */
    int scatters;                           /* the rows are noisier than their digits */
    size_t count;
    drag_match match[DRAG_FIT_MAX_MATCHES]; /* best first, and one for each model at most */
    double curve[16];                       /* private */
} drag_fit_result;

/* Nothing is known. */
DRAG_API drag_fit_hints drag_fit_no_hints(void);

/* `hints` may be NULL. Returns result->outcome. */
DRAG_API drag_fit_outcome drag_fit(const drag_flight_log *log, const drag_fit_hints *hints,
                                   drag_fit_result *result);

/* Where the closest flight under linear drag is at a row of the log, from result->first on. It is
 * there unless the log was refused before any fit; a part that was not logged is 0. */
DRAG_API drag_vector drag_fit_position(const drag_flight_log *log, const drag_fit_result *result,
                                       size_t row);

/* "found", "not-linear" and so on; NULL for a value outside the enum. */
DRAG_API const char *drag_fit_outcome_name(drag_fit_outcome outcome);

#ifdef __cplusplus
}
#endif

#endif
