/* Halley's method on the flight time, with a residual that does not cancel.
 *
 * Start:    the root if tau/u is 1 + c*tau with c = 1/2, moved to first order towards the true
 *           c = 1/2 + tau/12 - ... Two rounds then serve most shots in double, and one in float.
 * Stop:     the error left after a step is about its cube, so a step below the tolerance is the
 *           last. Near the apex the root is double, and rounding noise ends the search.
 * Accuracy: a scaled error within 8, for any drag. A shot whose apex only just reaches the plane
 *           can get the wrong status. */
#ifndef REAL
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
DRAG_INLINE REAL TYPED(close_start)(const TYPED(equation) *equation, int aims) {
    const TYPED(world) *world = equation->world;
    REAL H = equation->H, w = equation->w + world->lambda * H / 2;
    REAL impact = sqrt(fabs(w * w + 2 * world->fall * H));
    REAL time = w > (REAL)-0.9 * impact ? (w + impact) * (1 / world->fall) : 2 * H / (impact - w);
    REAL tau = world->lambda * time;
    if (tau > 4)
        return TYPED(safe_start)(equation);
    REAL fit = (REAL)(1. / 12) - tau * (REAL)(aims ? 0.0150 : 0.0215) +
               tau * tau * (REAL)(aims ? 0.0015 : 0.0027);
    REAL change = (tau * time) * (world->fall * time - world->lambda * H) * (1 / impact) * fit;
    return 2 * world->fall * change < impact ? time - change : time;
}

/* Moves root->time, and gives root->coast a value once that has settled. */
DRAG_INLINE void TYPED(improve)(const TYPED(equation) *equation, TYPED(root) *root) {
    const TYPED(world) *world = equation->world;
    const REAL epsilon = (REAL)(sizeof(REAL) > sizeof(float) ? DBL_EPSILON : (double)FLT_EPSILON);
    REAL time = root->time, w = equation->w, allowed = world->tolerance;
    TYPED(coasting) at = TYPED(coasting_at)(world->lambda, world->per_lambda, time);
    REAL drop = world->fall * at.lag, height = equation->H + w * at.coast - drop;
    REAL slope = w * at.decay - world->fall * at.coast;
    REAL bend = -(world->lambda * w + world->fall) * at.decay;
    REAL square = slope * slope, excess = height * bend / 2;
    REAL step = height * slope / (square - (2 * excess < square ? excess : square / 2));
    int settled = (int)(fabs(step) <= allowed * time) & (fabs(excess) <= allowed * square);
    int grazes = (slope >= 0) & (height <= 0);
    int is_noise = fabs(height) <= 2 * epsilon * (fabs(equation->H) + drop);
    if (DRAG_RARELY((grazes | is_noise) > settled)) {
        step = grazes ? slope / bend : 0;
        settled = 1;
    }
    REAL coast = at.coast - at.decay * step * (1 + world->lambda * step / 2);
    root->time = step < time ? time - step : time / 8;
    root->coast = settled ? coast : (REAL)NAN;
    root->rounds++;
}

DRAG_INLINE void TYPED(find_root)(const TYPED(equation) *equation, TYPED(root) *root) {
    root->time = TYPED(close_start)(equation, equation->problem == DRAG_SPEED);
    while (isnan(root->coast) && root->rounds < METHOD_MAX_ROUNDS && isfinite(root->time))
        TYPED(improve)(equation, root);
}

/* The same for plain shots, a stage at a time: each is one long chain of operations, and the
 * processor can overlap those of several shots only if they stand close together. */
#define METHOD_HAS_FIRST_PASS

DRAG_INLINE void TYPED(first_pass)(const TYPED(world) *world, drag_problem problem,
                                   const drag_shots *shots) {
    enum { BLOCK = 64 };
    TYPED(equation) equations[BLOCK];
    TYPED(root) roots[BLOCK];
    REAL across[BLOCK];
    int open[BLOCK], aims = problem == DRAG_SPEED;
    for (size_t first = 0; first < shots->count; first += BLOCK) {
        int count = shots->count - first < BLOCK ? (int)(shots->count - first) : BLOCK,
            left = count;
        const REAL *height = (const REAL *)shots->input[0] + first;
        const REAL *angle = (const REAL *)shots->input[1] + first;
        const REAL *given = (const REAL *)shots->input[2] + first;
        for (int i = 0; i < count; i++) {
            REAL sine = sin(angle[i]), cosine = cos(angle[i]);
            across[i] = aims ? given[i] / cosine : given[i] * cosine;
            equations[i].H = aims ? height[i] + across[i] * sine : height[i];
            equations[i].w = aims ? -world->delta : world->gamma * (given[i] * sine) - world->delta;
        }
        for (int i = 0; i < count; i++) {
            TYPED(equation) *each = &equations[open[i] = i];
            each->world = world;
            each->a = 1 + world->lambda_per_fall * each->w;
            each->h = world->tau_per_metre * each->H;
            roots[i].time = TYPED(close_start)(each, aims);
            roots[i].rounds = 0;
        }
        for (int round = 0; round < 3; round++) {
            int still_open = 0;
            for (int k = 0; k < left; k++) {
                int i = open[still_open] = open[k];
                TYPED(improve)(&equations[i], &roots[i]);
                still_open += isnan(roots[i].coast) != 0;
            }
            left = still_open;
        }
        for (int i = 0; i < count; i++) {
            REAL reach = world->gamma * roots[i].coast, time = roots[i].time;
            REAL value = aims ? across[i] / reach : across[i] * reach;
            int is_plain =
                (fabs(angle[i]) <= RIGHT_ANGLE) & (given[i] > 0) & (value > 0) &
                (value < (REAL)FLT_MAX) &
                ((equations[i].H > 0) | ((equations[i].H == 0) & (equations[i].w > 0) & !aims)) &
                ((aims ? value : given[i]) + world->gravity * time < world->clear);
            ((REAL *)shots->result[0])[first + (size_t)i] = value;
            ((REAL *)shots->result[1])[first + (size_t)i] = time;
            shots->rounds[first + (size_t)i] = roots[i].rounds;
            shots->status[0][first + (size_t)i] = is_plain ? DRAG_OK : DRAG_FAILED;
        }
    }
}

#endif
