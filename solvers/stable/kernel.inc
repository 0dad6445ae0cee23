/* One copy of `speed` and `range`. A shot is aimed, lofted in stages, answered and settled. */

/* A register's worth of shots. `given` is the distance or the speed. */
typedef struct TYPED(shot) {
    lane height, angle, given, slope;
} TYPED(shot);

/* The square root of `depth` is high + low. */
typedef struct TYPED(root) {
    lane depth, high, low;
} TYPED(root);

typedef struct TYPED(answer) {
    lane value, time; /* the time is NaN where there is no flight, or the lanes are in doubt */
    lane clearance;   /* negative where the plane is never met */
    lane sink;        /* the curve's downward speed at the plane, over G; for landings off it */
} TYPED(answer);

DRAG_INLINE const real *TYPED(constants_of)(const drag_world *world) {
    return BY_PRECISION(world->kernelf, world->kernel);
}

/* Asked of the bits, which leaves the floating-point units to the flight. */
DRAG_INLINE int TYPED(is_set)(const real *world, int constant) {
    real_bits bits;
    memcpy(&bits, world + constant, sizeof bits);
    return bits != 0;
}

/* The drag setting hardly moves lambda (constants.c), so a flight's condition number can be 1 under
 * any drag. That leaves no room for the usual roundings. */
DRAG_INLINE int TYPED(is_blunt)(const real *world) {
    return TYPED(is_set)(world, WORLD_FULL_REACH);
}

#include "landing.inc"

#include "dive_guess.inc"

#include "dive.inc"
#include "lofted.inc"

#include "range.inc"
#include "speed.inc"

#include "stages.inc"

#include "shots.inc"

#if LANE_IS_SCALAR
#include "single.inc"
#endif
#include "columns.inc"
