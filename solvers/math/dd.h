/* A number held as the sum of two doubles, good to about 100 bits. For work done once a world. */
#ifndef DRAG_DD_H
#define DRAG_DD_H

#include <float.h>
#include <math.h>

/* These sums, and every test for NaN in libdrag, need arithmetic done as it is written. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) ||     \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#error "libdrag needs exact arithmetic: add -fno-fast-math (MSVC: /fp:precise) for this one file"
#elif FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "libdrag cannot use x87 arithmetic: add -msse2 -mfpmath=sse (MSVC: /arch:SSE2) for this file"
#endif

typedef struct dd {
    double high, low;
} dd;

static inline dd dd_of(double value) {
    dd result = {value, 0};
    return result;
}

/* a + b exactly (Knuth). */
static inline dd dd_sum(double a, double b) {
    double high = a + b, b_kept = high - a;
    dd result = {high, (a - (high - b_kept)) + (b - b_kept)};
    return result;
}

/* The same in half the steps, for |larger| >= |smaller|. */
static inline dd dd_ordered_sum(double larger, double smaller) {
    double high = larger + smaller;
    dd result = {high, smaller - (high - larger)};
    return result;
}

/* a*b exactly. */
static inline dd dd_product(double a, double b) {
    double high = a * b;
    dd result = {high, fma(a, b, -high)};
    return result;
}

static inline dd dd_add(dd a, dd b) {
    dd sum = dd_sum(a.high, b.high);
    return dd_sum(sum.high, sum.low + (a.low + b.low));
}

static inline dd dd_subtract(dd a, dd b) {
    dd negated = {-b.high, -b.low};
    return dd_add(a, negated);
}

static inline dd dd_multiply(dd a, dd b) {
    double high = a.high * b.high;
    return dd_ordered_sum(high, fma(a.high, b.high, -high) + (a.high * b.low + a.low * b.high));
}

static inline dd dd_divide(dd a, dd b) {
    double high = a.high / b.high;
    return dd_ordered_sum(high, (fma(-high, b.high, a.high) + (a.low - high * b.low)) / b.high);
}

#endif
