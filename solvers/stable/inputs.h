/* What the aiming functions check before they start. */
#ifndef DRAG_AIMING_INPUTS_H
#define DRAG_AIMING_INPUTS_H

#include <math.h>

#include "../drag_aim.h"
#include "../model/applies.h"

/* Within these sizes no intermediate leaves the range of a double. */
#define DRAG_LEAST_SIZE 1e-30
#define DRAG_GREATEST_SIZE 1e30

static inline int drag_is_sizeable(double input) {
    return fabs(input) <= DRAG_GREATEST_SIZE && (fabs(input) >= DRAG_LEAST_SIZE || input == 0);
}

/* For the problems that end on the plane, given a height and one or two other magnitudes. */
static inline drag_status drag_check_aim(const drag_world *world, double height, double positive,
                                         double not_negative) {
    if (!(isfinite(height) && isfinite(positive) && isfinite(not_negative) && positive > 0 &&
          not_negative >= 0))
        return DRAG_INVALID;
    drag_status status = drag_problem_status(world, DRAG_ANGLE);
    if (status != DRAG_OK)
        return status;
    int fits =
        drag_is_sizeable(height) && drag_is_sizeable(positive) && drag_is_sizeable(not_negative);
    return fits ? DRAG_OK : DRAG_OUT_OF_RANGE;
}

/* The status of a call with two arcs. */
static inline drag_status drag_either_status(drag_status early, drag_status late) {
    return late == DRAG_OK ? DRAG_OK : early;
}

#endif
