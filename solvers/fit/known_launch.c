#include "known_launch.h"

/* The launch speed, or else the first logged one; 0 if neither is known. Over the same axes,
 * `*moved` is the flight's first rate of movement per share of its span. */
static double known_speed(const fit_evidence *evidence, double *moved) {
    double speed = 0;
    *moved = 0;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        const double *logged = evidence->log->channel[FIT_AXES + axis];
        double part = !isnan(evidence->launch[axis]) ? evidence->launch[axis]
                      : logged ? evidence->flight->channel[FIT_AXES + axis].term[0]
                               : (double)NAN;
        if (!isnan(part) && evidence->log->channel[axis]) {
            speed += fabs(part);
            *moved += fabs(evidence->flight->channel[axis].term[1]);
        }
    }
    return speed;
}

int drag_fit_knows_launch(const fit_evidence *evidence) {
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (evidence->down[axis] != 0 &&
            (!isnan(evidence->launch[axis]) || evidence->log->channel[FIT_AXES + axis]))
            return 1;
    double moved;
    return known_speed(evidence, &moved) > 0;
}

double drag_fit_suggested_step(const fit_evidence *evidence) {
    const fit_flight *flight = evidence->flight;
    double moved, speed = known_speed(evidence, &moved), fallen = 0;
    for (int axis = 0; axis < FIT_AXES; axis++)
        fallen += evidence->down[axis] * flight->channel[axis].term[2];
    if (evidence->gravity > 0 && fallen > 0)
        return sqrt(fallen / evidence->gravity) / flight->ticks;
    return speed > 0 ? moved / speed / flight->ticks : 0;
}

fit_launch_kind drag_fit_launch_kind(const fit_evidence *evidence) {
    fit_launch_kind kind = drag_fit_knows_launch(evidence) ? FIT_LAUNCH_GIVEN : FIT_LAUNCH_IN_PART;
    for (int axis = 0; axis < FIT_AXES; axis++) {
        const double *term = evidence->flight->channel[axis].term;
        if (evidence->log->channel[FIT_AXES + axis])
            kind = FIT_LAUNCH_LOGGED;
        else if (isnan(evidence->launch[axis]) &&
                 fabs(term[1]) + fabs(term[2]) > drag_fit_reach(evidence->flight, axis))
            return FIT_LAUNCH_IN_PART;
    }
    return kind;
}

double drag_fit_launch_rounding(const fit_evidence *evidence) {
    const fit_flight *flight = evidence->flight;
    double moved, speed = known_speed(evidence, &moved), fall = 0, parts[FIT_AXES];
    for (int axis = 0; axis < FIT_AXES; axis++) {
        parts[axis] = isnan(evidence->launch[axis]) ? 0 : evidence->launch[axis];
        fall += evidence->down[axis] * flight->channel[axis].term[2];
    }
    double slack = drag_fit_last_place(parts, FIT_AXES) / 2;
    double change = (fall / moved + flight->rate) * speed / flight->ticks;
    return 8 * slack < change ? slack : 0;
}
