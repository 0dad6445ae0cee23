/* A curve in double-double, derived again for the rare shots whose terms cancel. */
#ifndef DRAG_STABLE_UNROUNDED_H
#define DRAG_STABLE_UNROUNDED_H

#include <string.h>

#include "../model/model.h"

/* For a body that drag_derive_body accepts. */
DRAG_OUT_OF_LINE precise_curve unrounded_curve(const drag_world *world, double gravity,
                                               double drag) {
    drag_world again;
    precise_curve curve;
    memset(&again, 0, sizeof again);
    again.settings = world->settings;
    again.settings.gravity = gravity;
    again.settings.drag = drag;
    again.rule = world->rule;
    drag_derive_world(&again, &curve);
    return curve;
}

#endif
