/* A throw in double-double: the target, as seen from a body that leaves the muzzle. That body's
 * velocity, plus the point over its coast, is the velocity which arrives there. */
#ifndef DRAG_STABLE_FINE_THROW_H
#define DRAG_STABLE_FINE_THROW_H

#include "fine_crossing.h"
#include "throw.h"

typedef struct fine_throw {
    const throw_question *asked;
    fine_crossing path; /* with no surface yet */
    precise_curve shot;
    dd_vector velocity;
} fine_throw;

/* For a hit at about this time. */
void drag_open_fine_throw(const throw_question *asked, drag_vector velocity, double time,
                          fine_throw *fine);

/* Sends a body that is at rest up, so fast that it is at this height at this time. */
void drag_raise_fine_throw(fine_throw *fine, double height, dd time);

drag_status drag_finish_fine_throw(const fine_throw *fine, const fine_point *hit,
                                   drag_throw *thrown);

#endif
