/* libdrag's mathematics for plain code in double: dd.inc, elementary.inc and decay.inc, under their
 * bare names. lanes.h gives the same functions, with the same bits, to code that is compiled for
 * each precision and instruction set.
 *
 * The same bits everywhere means nothing from libm but what IEEE 754 makes exact: sqrt, fabs,
 * copysign, floor, ceil, frexp and ldexp. fmin and fmax may give either zero, so use `lesser` and
 * `greater`. */
#ifndef DRAG_SCALAR_H
#define DRAG_SCALAR_H

#include "coefficients_f32.h"
#include "coefficients_f64.h"
#include "fma.h"

/* The kinds of lane, for the preprocessor. */
#define LANE_PLAIN 0    /* one lane; asks the processor at each multiply-add */
#define LANE_PORTABLE 1 /* one lane; multiply-adds in software unless DRAG_FMA_IS_GIVEN */
#define LANE_FMA 2      /* one lane; x86 with AVX2 and FMA */
#define LANE_AVX2 3
#define LANE_AVX512 4
#define LANE_NEON 5
#define LANE_IS_SCALAR (LANE_KIND <= LANE_FMA)

#define LANE_BITS BY_PRECISION(32, 64)
#define MANTISSA_BITS BY_PRECISION(23, 52)
#define EXPONENT_BIAS BY_PRECISION(127, 1023)
#define ROUNDOFF BY_PRECISION(0x1p-24f, 0x1p-53)
/* Adding this rounds to a whole number, and leaves it in the low bits. */
#define INTEGER_SHIFT BY_PRECISION(0x1.8p23f, 0x1.8p52)
/* Far below a rounding of 1, yet its square is normal. */
#define NEGLIGIBLE BY_PRECISION(0x1p-40f, 0x1p-80)
/* The largest angle that does not lean backwards. */
#define UPRIGHT BY_PRECISION(0x1.921fb4p0f, 0x1.921fb54442d18p0)

/* A generated constant or table in this precision. */
#define FITTED(name) BY_PRECISION(name##_f32, name##_f64)
#define TERM_COUNT(terms) ((int)(sizeof FITTED(terms) / sizeof(real)))
#define POLYNOMIAL(terms, x) TYPED(polynomial)(FITTED(terms), TERM_COUNT(terms), x)
/* (P(x) - P(0))/x. Each level of Estrin's scheme rounds the leading term again, so where that
 * would show, the term is added last. */
#define LATER_TERMS(terms, x) TYPED(polynomial)(FITTED(terms) + 1, TERM_COUNT(terms) - 1, x)

/* The types and operators of a lane (lane_scalar.inc) are written bare. */
#define real TYPED(real)
#define real_bits TYPED(real_bits)
#define lane TYPED(lane)
#define lane_bits TYPED(lane_bits)
#define lane_mask TYPED(lane_mask)
#define lane_count TYPED(lane_count)
#define all_lanes ((1u << lane_count) - 1)
#define splat(...) TYPED(splat)(__VA_ARGS__)
#define to_bits(...) TYPED(to_bits)(__VA_ARGS__)
#define from_bits(...) TYPED(from_bits)(__VA_ARGS__)
#define fused(...) TYPED(fused)(__VA_ARGS__)
#define square_root(...) TYPED(square_root)(__VA_ARGS__)
#define magnitude(...) TYPED(magnitude)(__VA_ARGS__)
#define lesser(...) TYPED(lesser)(__VA_ARGS__)
#define greater(...) TYPED(greater)(__VA_ARGS__)
#define less(...) TYPED(less)(__VA_ARGS__)
#define at_most(...) TYPED(at_most)(__VA_ARGS__)
#define pick(...) TYPED(pick)(__VA_ARGS__)
#define flags(...) TYPED(flags)(__VA_ARGS__)

#include "plain.inc"

#include "layer.inc"

#endif
