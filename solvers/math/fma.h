/* a*b + c with one rounding, on every processor. libm's fma is slow without the instruction, and
 * wrong in some C libraries.
 *
 * Method: the exact result is a short sum of doubles. Adding those up rounds twice, which can
 *         matter only if the first rounding lands on a midpoint of the second. That case, and
 *         extreme sizes, go to fma.c. */
#ifndef DRAG_FMA_H
#define DRAG_FMA_H

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "hints.h"
#include "isa.h"

/* These sums, and every test for NaN in libdrag, need arithmetic done as it is written. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) ||     \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#error "libdrag needs exact arithmetic: add -fno-fast-math (MSVC: /fp:precise) for this one file"
#elif FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "libdrag cannot use x87 arithmetic: add -msse2 -mfpmath=sse (MSVC: /arch:SSE2) for this file"
#endif

/* Whether the compiler's flags promise the instruction. */
#if defined(__FMA__) || defined(__ARM_FEATURE_FMA) || defined(__FP_FAST_FMA) ||                    \
    defined(_M_ARM64) || (defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__))
#define DRAG_FMA_IS_GIVEN 1
#else
#define DRAG_FMA_IS_GIVEN 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

DRAG_PURE double drag_soft_fma(double a, double b, double c);
DRAG_PURE float drag_fmaf_near_midpoint(double product, double c);

#ifdef __cplusplus
}
#endif

/* The product is exact in a double. */
DRAG_INLINE float drag_soft_fmaf(float a, float b, float c) {
    double product = (double)a * (double)b, sum = product + (double)c;
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    const uint64_t midpoint = (uint64_t)1 << 63, least_normal = (uint64_t)(1023 - 126) << 53;
    if (DRAG_RARELY(bits << 35 == midpoint || (bits << 1) - 1 < least_normal))
        return drag_fmaf_near_midpoint(product, (double)c);
    return (float)sum;
}

/* For plain code, which is compiled once for all processors. */
DRAG_INLINE double drag_fma(double a, double b, double c) {
#if DRAG_FMA_IS_GIVEN
    return fma(a, b, c);
#else
#if LANES_ASK_PROCESSOR
    if (!DRAG_RARELY(!__builtin_cpu_supports("fma"))) {
        /* volatile keeps it behind the test. */
        __asm__ volatile("vfmadd231sd {%2, %1, %0|%0, %1, %2}" : "+x"(c) : "x"(a), "x"(b));
        return c;
    }
#endif
    return drag_soft_fma(a, b, c);
#endif
}

#endif
