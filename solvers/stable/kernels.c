#include "kernels.h"

#include "../math/lanes.h"

/* A lambda*t after which nothing is left of the launch, yet whose exponential is normal. */
#define LONGEST_DECAY BY_PRECISION(60, 330)

/* A lofted shot passes through these after it is aimed. Each is a short chain of dependent steps,
 * and ends on its slowest. */
enum {
    STAGE_ROOT,
    STAGE_BRANCH,
    STAGE_LAST_STEP, /* this and the next two, only to land by chord */
    STAGE_CHORD_TAIL,
    STAGE_CHORD,
    STAGE_COUNT
};

enum { DIVE_GUESS, DIVE_FLY, DIVE_REFINE, DIVE_POLISH, DIVE_STAGE_COUNT };

DRAG_INLINE int has_stage(drag_landing landing, int stage) {
    return stage < STAGE_LAST_STEP || landing == DRAG_LAND_CHORD;
}

#define LANE_FILE "../stable/kernel.inc"
#include "../math/instances.inc"

#define LANDING(one, all, speed, range)                                                            \
    {{speed##_f64##one, range##_f64##one},                                                         \
     {speed##_f32##one, range##_f32##one},                                                         \
     {{solve_speeds_f32##one, solve_speeds_f64##one},                                              \
      {solve_ranges_f32##one, solve_ranges_f64##one}},                                             \
     {{solve_speeds_f32##all, solve_speeds_f64##all},                                              \
      {solve_ranges_f32##all, solve_ranges_f64##all}},                                             \
     one_range_f64##one,                                                                           \
     one_range_f32##one,                                                                           \
     solve_bare_f64##one}

#define KERNELS(one, all)                                                                          \
    {LANDING(one, all, speed_on_curve, range_on_curve),                                            \
     LANDING(one, all, speed_by_chord, range_by_chord),                                            \
     LANDING(one, all, one_speed, range_by_step)}

const stable_kernels drag_kernels[DRAG_ISA_COUNT][DRAG_LANDING_COUNT] = {
    KERNELS(_portable, _portable), KERNELS(_portable, _portable),
#if LANES_HAVE_AVX
    KERNELS(_fma, _avx2), KERNELS(_fma, _avx512), KERNELS(_portable, _portable)
#elif LANES_ASK_PROCESSOR
    KERNELS(_fma, _fma), KERNELS(_fma, _fma), KERNELS(_portable, _portable)
#elif LANES_HAVE_NEON
    KERNELS(_portable, _portable), KERNELS(_portable, _portable), KERNELS(_portable, _neon)
#endif
};
