/* A free body is at start + wind*t + (velocity - wind)*reach + down*drop, until it sleeps. In an
 * overdamped world it goes from step to step in straight lines. */
#ifndef REFERENCE_PROBLEMS_FREE_BODY_H
#define REFERENCE_PROBLEMS_FREE_BODY_H

#include "reference/model/flight.h"
#include "reference/problems/gap.h"

typedef struct free_body {
    const curve *path;
    frame frame;
    vector start, velocity, wind, through_air;
    takeoff takeoff;
    ball sleep_step, sleep_time; /* nullptr if it stays awake */
} free_body;

/* curve_at, for any world. */
moment free_moment_at(const curve *path, ball time);

/* How far it has moved, but for its drop. */
vector free_body_drift(const free_body *body, const moment *now);

/* As the engine reports it. */
vector free_body_velocity(const free_body *body, const moment *now);

/* Turns `now` into the moment from which the body lies still, if that has come. */
bool free_body_stops(const free_body *body, moment *now);

/* Whether it ever gets so far from its start at right angles to `down`, and when it first does. */
bool free_body_covers(const free_body *body, ball distance, root *reached);

#endif
