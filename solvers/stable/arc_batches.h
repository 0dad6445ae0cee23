/* Batches of `angle` and `intercept`, over the columns of drag_plugin.h. */
#ifndef DRAG_STABLE_ARC_BATCHES_H
#define DRAG_STABLE_ARC_BATCHES_H

#include "../drag_plugin.h"

/* Where each input of `intercept` starts. */
enum {
    ENCOUNTER_SPEED,
    ENCOUNTER_TARGET,
    ENCOUNTER_TARGET_VELOCITY = ENCOUNTER_TARGET + 3,
    ENCOUNTER_SHOOTER_VELOCITY = ENCOUNTER_TARGET_VELOCITY + 3,
    ENCOUNTER_WIND = ENCOUNTER_SHOOTER_VELOCITY + 3,
    ENCOUNTER_DOWN = ENCOUNTER_WIND + 3,
    ENCOUNTER_ACCELERATION = ENCOUNTER_DOWN + 3,
    ENCOUNTER_TARGET_GRAVITY = ENCOUNTER_ACCELERATION + 3,
    ENCOUNTER_TARGET_DRAG,
    ENCOUNTER_BARREL,
    ENCOUNTER_COLUMNS
};

enum { ANGLE_RESULTS = 2, HIT_RESULTS = 7 }; /* for each arc */

/* `singly` is the single call over the same columns, and gets the shots that the lanes leave. A
 * column of results may be NULL, or one of the inputs. */
void drag_angles_in_lanes(const drag_world *world, drag_precision precision,
                          const drag_shots *shots, drag_solve *singly);
void drag_intercepts_in_lanes(const drag_world *world, drag_precision precision,
                              const drag_shots *shots, drag_solve *singly);

#endif
