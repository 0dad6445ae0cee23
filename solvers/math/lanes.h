/* For code that is written once and compiled for each precision and instruction set:
 *
 *     #include "../math/lanes.h"
 *     #define LANE_FILE "../stable/mine.inc"     (a path from this folder)
 *     #include "../math/instances.inc"
 *     ... ONE_LANE(isa, solve_f64)(...), ALL_LANES(isa, solve_f32)(...)     (see isa.h)
 *
 * In mine.inc every name at file scope is TYPED(name), as are the functions of this layer.
 * Entry points are DRAG_OUT_OF_LINE, since some copies go unused, and the rest DRAG_INLINE.
 * `#if LANE_BITS == 64` and `#if LANE_IS_SCALAR` choose among the copies. */
#ifndef DRAG_LANES_H
#define DRAG_LANES_H

#include "scalar.h"

#if LANES_HAVE_AVX
#include <immintrin.h>
#elif LANES_HAVE_NEON
#include <arm_neon.h>
#endif

#define LANE_PASTE(name, precision, kind) name##precision##kind
#define LANE_NAME(name, precision, kind) LANE_PASTE(name, precision, kind)
#define LANE_PRAGMA(words) _Pragma(#words)

#ifdef __clang__
#define LANE_TARGET(features)                                                                      \
    LANE_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define LANE_TARGET_END LANE_PRAGMA(clang attribute pop)
#else
#define LANE_TARGET(features) LANE_PRAGMA(GCC push_options) LANE_PRAGMA(GCC target(features))
#define LANE_TARGET_END LANE_PRAGMA(GCC pop_options)
#endif

#define LANE_FILE "layer.inc"
#include "instances.inc"

#endif
