/* One copy of the mathematics. */
typedef BY_PRECISION(float, double) real;
typedef BY_PRECISION(uint32_t, uint64_t) real_bits;

#if LANE_IS_SCALAR
#include "lane_scalar.inc"
#elif LANE_KIND == LANE_AVX2
#include "lane_avx2.inc"
#elif LANE_KIND == LANE_AVX512
#include "lane_avx512.inc"
#else
#include "lane_neon.inc"
#endif

#include "bits.inc"

#include "elementary.inc"

#include "dd.inc"
#include "decay.inc"
