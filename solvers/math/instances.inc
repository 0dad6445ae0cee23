/* Compiles LANE_FILE for every kind of lane in this build. See lanes.h. */
#undef TYPED
#undef LANE_KIND
#define TYPED(name) LANE_NAME(name, BY_PRECISION(_f32, _f64), LANE_SUFFIX)

#define LANE_KIND LANE_PORTABLE
#define LANE_SUFFIX _portable
#include "precisions.inc"

#if LANES_ASK_PROCESSOR
LANE_TARGET("avx2,fma")
#define LANE_KIND LANE_FMA
#define LANE_SUFFIX _fma
#include "precisions.inc"
LANE_TARGET_END
#endif

#if LANES_HAVE_AVX
LANE_TARGET("avx2,fma")
#define LANE_KIND LANE_AVX2
#define LANE_SUFFIX _avx2
#include "precisions.inc"
LANE_TARGET_END

LANE_TARGET("avx512f,avx512vl,avx512dq,avx512bw,avx2,fma")
#define LANE_KIND LANE_AVX512
#define LANE_SUFFIX _avx512
#include "precisions.inc"
LANE_TARGET_END
#endif

#if LANES_HAVE_NEON
#define LANE_KIND LANE_NEON
#define LANE_SUFFIX _neon
#include "precisions.inc"
#endif

#undef LANE_FILE
#include "plain.inc"
