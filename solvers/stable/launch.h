/* What the calls that follow a free body share. */
#ifndef DRAG_STABLE_LAUNCH_H
#define DRAG_STABLE_LAUNCH_H

#include "../model/flight.h"
#include "response.h"

/* A launch that has been checked. */
typedef struct free_body {
    const drag_world *world;
    const drag_launch *launch;
    drag_vector down;  /* of length 1 */
    double sleep_step; /* infinite if it stays awake */
} free_body;

/* An overdamped world passes. */
drag_status drag_start_body(const drag_world *world, const drag_launch *launch, free_body *flier);

/* The body after that response, or asleep; or else why not. */
drag_status drag_follow_body(const free_body *flier, drag_response after, drag_body *body);

/* Returns `status`. */
drag_status drag_no_body(drag_status status, drag_body *body);

/* The calls in the xy plane are those in space, between these two. */
drag_launch drag_launch_of_state(drag_state start);
drag_state drag_state_of_body(const drag_body *body);

#endif
