/* Whether a problem can be asked of a world. */
#ifndef DRAG_APPLIES_H
#define DRAG_APPLIES_H

#include "../drag_plugin.h"

/* DRAG_OK, or the status of every shot. A question with no meaning is invalid in any world. */
static inline drag_status drag_problem_status(const drag_world *world, drag_problem problem) {
    drag_landing landing = world->settings.landing;
    int lands = landing == DRAG_LAND_CURVE || problem == DRAG_RANGE ||
                (landing == DRAG_LAND_CHORD && problem == DRAG_SPEED);
    return lands && world->settings.gravity > 0 ? world->status : DRAG_INVALID;
}

#endif
