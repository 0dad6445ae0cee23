/* One copy of `stable`, for KERNEL_ISA, KERNEL_BITS and KERNEL_IS_SCALAR. */
#include "precision.inc"

#if KERNEL_IS_SCALAR
#include "../math/lane_scalar.inc"
#elif KERNEL_ISA == KERNEL_AVX2
#include "../math/lane_avx2.inc"
#elif KERNEL_ISA == KERNEL_AVX512
#include "../math/lane_avx512.inc"
#else
#include "../math/lane_neon.inc"
#endif

#include "../math/elementary.inc"

#include "dive_guess.inc"

#include "dive.inc"
#include "lofted.inc"

#include "problems.inc"

#include "shots.inc"

#if KERNEL_IS_SCALAR
#include "single.inc"
#endif

#if KERNEL_BITS == 64 && (!KERNEL_IS_SCALAR || KERNEL_ISA == KERNEL_PORTABLE)
#include "arcs.inc"
#endif
