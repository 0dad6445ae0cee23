/* Halley's method on the flight time, with a residual that does not cancel.
 *
 * Start:    the root if tau/u is 1 + c*tau with c = 1/2, moved to first order towards the true
 *           c = 1/2 + tau/12 - ... Two rounds then serve most shots in double, and one in float.
 * Stop:     the error left after a step is about its cube, so a step below the tolerance is the
 *           last. Near the apex the root is double, and rounding noise ends the search.
 * Accuracy: a scaled error within 8, for any drag. */
#ifndef REAL
#include <float.h>

#define METHOD_FILE "halley.c"
#include "method.h"

const drag_solver drag_halley = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "halley",
    .summary = "Halley's method from a good start, without cancellation",
    .solve = METHOD_CALLS,
    .tolerance_unit = "relative step",
    .tolerance = {4e-3, 4e-6},
};

#else
#include "coasting.inc"

/* The fits of (c - 1/2)/tau are to shots with w = 0 for `speed`, and with H = 0 for `range`. */
DRAG_INLINE REAL TYPED(close_start)(const TYPED(equation) *equation) {
    const TYPED(world) *world = equation->world;
    REAL H = equation->H, w = equation->w + world->lambda * H / 2;
    REAL impact = sqrt(fabs(w * w + 2 * world->fall * H));
    REAL time = w > (REAL)-0.9 * impact ? (w + impact) * (1 / world->fall) : 2 * H / (impact - w);
    REAL tau = world->lambda * time;
    if (tau > 4)
        return TYPED(safe_start)(equation);
    int aims = equation->problem == DRAG_SPEED;
    REAL fit = (REAL)(1. / 12) - tau * (REAL)(aims ? 0.0150 : 0.0215) +
               tau * tau * (REAL)(aims ? 0.0015 : 0.0027);
    REAL change = (tau * time) * (world->fall * time - world->lambda * H) * (1 / impact) * fit;
    return 2 * world->fall * change < impact ? time - change : time;
}

DRAG_INLINE void TYPED(find_root)(const TYPED(equation) *equation, TYPED(root) *root) {
    const TYPED(world) *world = equation->world;
    const REAL epsilon = (REAL)(sizeof(REAL) > sizeof(float) ? DBL_EPSILON : (double)FLT_EPSILON);
    REAL time = TYPED(close_start)(equation), w = equation->w;
    while (root->rounds < METHOD_MAX_ROUNDS && isfinite(time)) {
        root->rounds++;
        TYPED(coasting) at = TYPED(coasting_at)(world->lambda, world->per_lambda, time);
        REAL drop = world->fall * at.lag, height = equation->H + w * at.coast - drop;
        REAL slope = w * at.decay - world->fall * at.coast;
        REAL bend = -(world->lambda * w + world->fall) * at.decay;
        REAL square = slope * slope, excess = height * bend / 2;
        REAL step = height * slope / (square - (2 * excess < square ? excess : square / 2));
        REAL allowed = world->tolerance;
        int settled = fabs(step) <= allowed * time && fabs(excess) <= allowed * square;
        int grazes = slope >= 0 && height <= 0;
        if (settled || grazes || fabs(height) <= 2 * epsilon * (fabs(equation->H) + drop)) {
            step = settled ? step : grazes ? slope / bend : 0;
            root->time = time - step;
            root->coast = at.coast - at.decay * step * (1 + world->lambda * step / 2);
            return;
        }
        time = step < time ? time - step : time / 8;
    }
}

#endif
