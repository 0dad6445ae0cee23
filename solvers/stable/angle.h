#ifndef DRAG_AIMING_ANGLE_H
#define DRAG_AIMING_ANGLE_H

#include "../drag_plugin.h"

/* drag_angle and drag_anglef as the harness calls them. */
drag_solve drag_solve_angles, drag_solve_anglesf;

#endif
