/* `stable` compiled for one instruction set. */
#ifndef DRAG_STABLE_KERNELS_H
#define DRAG_STABLE_KERNELS_H

#include <math.h>
#include <string.h>

#include "../drag_plugin.h"
#include "../math/hints.h"
#include "../math/isa.h"
#include "constants.h"

enum { KERNEL_PROBLEMS = 2 }; /* DRAG_SPEED and DRAG_RANGE */

typedef drag_status stable_shot(const drag_world *, double, double, double, double *, double *);
typedef drag_status stable_shotf(const drag_world *, float, float, float, float *, float *);

typedef struct stable_kernels {
    stable_shot *shot[KERNEL_PROBLEMS];
    stable_shotf *shotf[KERNEL_PROBLEMS];
    drag_solve *shot_by_shot[KERNEL_PROBLEMS][DRAG_PRECISION_COUNT];
    drag_solve *batch[KERNEL_PROBLEMS][DRAG_PRECISION_COUNT];
    /* The bare curve's answer, for valid inputs. */
    drag_status (*curve)(const drag_world *, drag_problem, double, double, double, double *,
                         double *);
} stable_kernels;

extern const stable_kernels drag_kernels[DRAG_ISA_COUNT];

static inline const stable_kernels *kernels_for(const drag_world *world) {
    return &drag_kernels[world->settings.isa];
}

/* The whole answer, in double, for a shot that the kernel could not vouch for. */
drag_status drag_solve_with_care(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double *value, double *time);

#endif
