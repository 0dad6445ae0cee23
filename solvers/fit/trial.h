/* One step rule tried on a fitted flight: its settings are adjusted, and then cut to the digits
 * that the log supports. drag_prepare says what each setting does, so no rule is written here. */
#ifndef DRAG_FIT_TRIAL_H
#define DRAG_FIT_TRIAL_H

#include "flight.h"

/* What a digit of a setting must gain in chi-square to be worth stating: 2*ln(10). */
#define FIT_DIGIT_COST 4.6

enum { FIT_MOST_SUBSTEPS = 8 };

typedef struct fit_evidence {
    const fit_log *log;
    const fit_flight *flight;
    double down[FIT_AXES];
    double launch[FIT_AXES]; /* the velocity `lead` ticks before the first row; NaN if unknown */
    double lead;
    double launch_slack;  /* by which each part may be off; only with no lead */
    double gravity, drag; /* NaN if unknown */
    int falls;            /* the log shows gravity */
    double moves_a_step;  /* that the engine is taken to round */
    int allows_drift;     /* for an engine's rounding: right for judging, too lax for the digits */
} fit_evidence;

typedef struct fit_trial {
    drag_settings settings;
    int finds_dt;
    double misfit; /* chi-square, beyond what the closest flight leaves */
    double digits; /* the cost of what it states beyond its model's defaults */
    double velocity[FIT_AXES], residual;
} fit_trial;

static inline double fit_cost(const fit_trial *trial) {
    return trial->misfit + trial->digits;
}

static inline drag_vector fit_velocity(const fit_trial *trial) {
    drag_vector velocity = {trial->velocity[0], trial->velocity[1], trial->velocity[2]};
    return velocity;
}

/* Of a channel along one term of the flight. */
double drag_fit_variance(const fit_evidence *evidence, int index);

/* The closest settings, uncut, at that drag unless it is NaN. */
fit_trial drag_fit_refit(const fit_evidence *evidence, const fit_trial *trial, double drag);

/* For DRAG_CUSTOM: whether the log allows shares that a real loop could have. */
int drag_fit_has_simple_shares(const fit_evidence *evidence, const fit_trial *custom);

/* DRAG_CUSTOM states what is left of gravity after any damping that it meets in its own step. */
int drag_fit_has_gravity(const fit_evidence *evidence, const fit_trial *trial, double typed);

/* False if the misfit stays above `tolerated`. */
int drag_fit_try(const fit_evidence *evidence, double tolerated, fit_trial *trial);

/* The flight's duration under these settings. */
double drag_fit_duration(const fit_evidence *evidence, const drag_settings *settings);

#endif
