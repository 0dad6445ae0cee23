/* What `stable` keeps of a world, in drag_world's `kernel` and `kernelf`. */
#ifndef DRAG_STABLE_CONSTANTS_H
#define DRAG_STABLE_CONSTANTS_H

#include "../model/model.h"
#include "branch_f32.h"
#include "branch_f64.h"

/* The kernel divides the landing equation H + w*X(t) - D(t) = 0 by G, so that H becomes a
 * `depth` 2H/G in square seconds and w a `rise` w/G in seconds. */
enum {
    WORLD_LAMBDA,          /* 0 if it is too small to matter */
    WORLD_COAST_TIME,      /* 1/lambda, kept finite */
    WORLD_SETTLED_DEPTH,   /* 2/lambda^2, likewise */
    WORLD_GAMMA,           /* of drag_curve */
    WORLD_GAMMA_REST,      /* what rounding took from it */
    WORLD_DEPTH_PER_METRE, /* 2/G */
    WORLD_TIME_PER_METRE,  /* lambda/G */
    WORLD_TAU_PER_METRE,   /* lambda^2/G */
    WORLD_RISE_PER_SPEED,  /* gamma/G */
    WORLD_RISE_AT_REST,    /* -delta/G */
    WORLD_INVERSE_GAMMA,
    WORLD_LAMBDA_PER_GAMMA,
    WORLD_FULL_REACH, /* gamma/lambda where spent_reach is needed, and otherwise 0 */
    WORLD_FULL_REACH_REST,

    /* For `speed`, whose rise is always the one at rest; b = lambda*rise. Its lofted flights are
     * timed in a unit in which (1 + b)*X(t) is gamma*X(t). That is a second in all but Rapier. */
    WORLD_DIVE_DROP,    /* the H in metres below which the flight is a dive */
    WORLD_SETTLED_DROP, /* the H beyond which q is 1 */
    WORLD_UNIT,         /* (1 + b)/gamma seconds */
    WORLD_PER_UNIT,
    WORLD_UNIT_LAMBDA,
    WORLD_UNIT_PIECES, /* its square, times the branch_scale of the table */
    WORLD_UNIT_RISE,
    WORLD_UNIT_APEX_DEPTH, /* 2*(b - ln(1 + b))/lambda^2 */
    WORLD_UNIT_DEPTH_PER_METRE,
    WORLD_UNIT_DEPTH_REST, /* what rounding took from the last */

    /* For landings off the curve. */
    WORLD_DT,
    WORLD_STEPS_A_SECOND,
    WORLD_MEAN_DECAY, /* X(dt)/dt */
    WORLD_MEAN_COAST, /* E(dt)/dt */
    WORLD_CHORD_SINK, /* the least W for which the lanes land by chord */

    WORLD_LONGEST_TIME, /* before a body could sleep, and at most GREATEST_TIME */
    WORLD_CAP_CLEAR,    /* a shot with speed + WORLD_CAP_GAIN*time below this never meets the cap */
    WORLD_CAP_GAIN,
    WORLD_CAP_OFFSET,  /* |delta|/gamma */
    WORLD_CAP_ENERGY,  /* 2G/gamma^2 */
    WORLD_CAP_CERTAIN, /* a speed above this meets it in the first step */

    WORLD_IS_READY, /* 0 if every shot needs drag_solve_with_care */
    WORLD_CONSTANT_COUNT
};

/* The sizes that the kernel is trusted with. Within them nothing overflows or underflows unseen. */
#define LEAST_GIVEN BY_PRECISION(1e-10f, 1e-60)
#define GREATEST_INPUT BY_PRECISION(1e8f, 1e40)
#define LEAST_TIME BY_PRECISION(1e-10f, 1e-80)
#define GREATEST_TIME_F32 1e11
#define GREATEST_TIME 1e80

/* A flight is a dive when it starts downward with a rise of more than this share of the time that
 * the fall would take from rest in vacuum, or of 1/lambda. The lofted forms would cancel there. */
#define DIVE_SHARE 0.25

void drag_prepare_kernel(drag_world *world, const precise_curve *curve);

#endif
