/* `stable` compiled for one instruction set and landing. */
#ifndef DRAG_STABLE_KERNELS_H
#define DRAG_STABLE_KERNELS_H

#include "careful.h"
#include "constants.h"

enum { KERNEL_PROBLEMS = 2 }; /* DRAG_SPEED and DRAG_RANGE */

typedef drag_status stable_shot(const drag_world *, double, double, double, double *, double *);
typedef drag_status stable_shotf(const drag_world *, float, float, float, float *, float *);

typedef struct stable_kernels {
    stable_shot *shot[KERNEL_PROBLEMS];
    stable_shotf *shotf[KERNEL_PROBLEMS];
    drag_solve *shot_by_shot[KERNEL_PROBLEMS][DRAG_PRECISION_COUNT];
    drag_solve *batch[KERNEL_PROBLEMS][DRAG_PRECISION_COUNT];
    drag_status (*on_slope)(const drag_world *, double, double, double, double, double *, double *);
    drag_status (*on_slopef)(const drag_world *, float, float, float, float, float *, float *);
    /* For valid inputs, with no cap or sleep. DRAG_OUT_OF_RANGE also if the landing is declined. */
    drag_status (*bare)(const drag_world *, const plane_shot *, drag_landing, double *, double *);
} stable_kernels;

extern const stable_kernels drag_kernels[DRAG_ISA_COUNT][DRAG_LANDING_COUNT];

/* A world that drag_prepare refused may hold any landing. Every kernel gives it its status. */
static inline const stable_kernels *kernels_for(const drag_world *world) {
    unsigned landing = (unsigned)world->settings.landing;
    return &drag_kernels[world->settings.isa][landing < DRAG_LANDING_COUNT ? landing : 0];
}

#endif
