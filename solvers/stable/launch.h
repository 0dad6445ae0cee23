/* What the calls that follow a free body share. */
#ifndef DRAG_STABLE_LAUNCH_H
#define DRAG_STABLE_LAUNCH_H

#include "../model/flight.h"
#include "response.h"

/* Within these times neither t^2 nor its product with a world's coefficients leaves the range. */
#define LEAST_FLIGHT_TIME 1e-100
#define GREATEST_FLIGHT_TIME 1e100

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

/* The usual case in the plane, with the bits of the call in space. False leaves it to that. */
DRAG_INLINE int drag_fly_in_plane(const drag_world *world, drag_state start, double time,
                                  drag_state *state) {
    if (!(world->status == DRAG_OK && time >= LEAST_FLIGHT_TIME && time <= GREATEST_FLIGHT_TIME &&
          drag_flight_is_clear(world, fabs(start.vx) + fabs(start.vy), time + world->settings.dt)))
        return 0;
    drag_response after = drag_response_on_curve(world, time);
    drag_state reached = {
        start.x + after.coast * start.vx, start.y + (after.coast * start.vy - after.drop),
        after.faded * (after.left * start.vx), after.faded * (after.left * start.vy) - after.gain};
    *state = reached;
    return isfinite(reached.x + reached.y + reached.vx + reached.vy);
}

#endif
