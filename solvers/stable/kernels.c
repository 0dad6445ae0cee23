#include "kernels.h"

#include "../math/lanes.h"
#include "branch_f32.h"
#include "branch_f64.h"

#define DIVE_ROUNDS BY_PRECISION(1, 2)
#define LONGEST_DECAY BY_PRECISION(60, 330)
#define LEAST_GIVEN BY_PRECISION(1e-10f, 1e-60)
#define GREATEST_INPUT BY_PRECISION(1e8f, 1e40)
#define LEAST_TIME BY_PRECISION(1e-10f, 1e-80)
#define GREATEST_TIME BY_PRECISION(1e11f, 1e80)

#define LANE_FILE "../stable/kernel.inc"
#include "../math/instances.inc"

#define KERNELS(one, all)                                                                          \
    {{solve_speed_f64##one, solve_range_f64##one},                                                 \
     {solve_speed_f32##one, solve_range_f32##one},                                                 \
     {{solve_speeds_f32##one, solve_speeds_f64##one},                                              \
      {solve_ranges_f32##one, solve_ranges_f64##one}},                                             \
     {{solve_speeds_f32##all, solve_speeds_f64##all},                                              \
      {solve_ranges_f32##all, solve_ranges_f64##all}},                                             \
     solve_curve_f64##one}

const stable_kernels drag_kernels[DRAG_ISA_COUNT] = {
    KERNELS(_portable, _portable), KERNELS(_portable, _portable),
#if LANES_HAVE_AVX
    KERNELS(_fma, _avx2), KERNELS(_fma, _avx512), KERNELS(_portable, _portable)
#elif LANES_ASK_PROCESSOR
    KERNELS(_fma, _fma), KERNELS(_fma, _fma), KERNELS(_portable, _portable)
#elif LANES_HAVE_NEON
    KERNELS(_portable, _portable), KERNELS(_portable, _portable), KERNELS(_portable, _neon)
#endif
};
