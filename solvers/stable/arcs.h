/* The usual chases of `angle` and `intercept`, compiled for every kind of lane. */
#ifndef DRAG_STABLE_ARCS_H
#define DRAG_STABLE_ARCS_H

#include "../math/lanes.h"
#include "../model/flight.h"
#include "arc_batches.h"
#include "arrival_f32.h"
#include "arrival_f64.h"

/* How many coordinates of the target move: its height alone, or all three. */
enum { IN_PLANE = 1, IN_SPACE = 3 };

/* A batch takes this many registers of shots through each stage before the next, so that the
 * processor always has independent work. */
enum { ARC_GROUPS = 4 };

#define EACH_AXIS(axes) DRAG_UNROLL for (int i = 0; i < (axes); i++)

#define LANE_FILE "../stable/arc_lanes.inc"
#include "../math/instances.inc"

#define LANE_FILE "../stable/arc_step.inc"
#include "../math/instances.inc"

#define LANE_FILE "../stable/arcs.inc"
#include "../math/instances.inc"

#define LANE_FILE "../stable/arc_batch.inc"
#include "../math/instances.inc"

#endif
