/* One copy of `speed` and `range`. */
DRAG_INLINE const real *TYPED(constants_of)(const drag_world *world) {
    return BY_PRECISION(world->kernelf, world->kernel);
}

#include "dive_guess.inc"

#include "dive.inc"
#include "lofted.inc"

#include "problems.inc"

#include "shots.inc"

#if LANE_IS_SCALAR
#include "single.inc"
#endif
