/* Rough numbers, share*2^exponent, whose exponents never overflow: the errors and derivatives of
 * balls. Each operation may be off by a rounding, which bound_normalise covers many times over. */
#ifndef REFERENCE_BALL_BOUND_H
#define REFERENCE_BALL_BOUND_H

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef struct bound {
    double share;
    long exponent;
} bound;

/* For an exponent from -1022 to 1023. */
static inline double two_to_the(long exponent) {
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

static inline long double bound_value(bound x) {
    long double share = (long double)x.share;
    if (x.share == 0)
        return 0;
    return x.exponent > -1000 && x.exponent < 1000 ? share * (long double)two_to_the(x.exponent)
                                                   : scalblnl(share, x.exponent);
}

/* A term more than 2^60 times smaller than the other is taken as that much. */
static inline bound bound_add(bound a, bound b) {
    bound large = a.exponent > b.exponent ? a : b, small = a.exponent > b.exponent ? b : a;
    long gap = large.exponent - small.exponent;
    double scale = (double)(INT64_C(1) << (gap < 60 ? 60 - gap : 0)) * 0x1p-60;
    return (bound){large.share + small.share * scale, large.exponent};
}

static inline bound bound_mul(bound a, bound b) {
    return (bound){a.share * b.share, a.exponent + b.exponent};
}

static inline bound bound_div(bound a, bound b) {
    return (bound){a.share / b.share, a.exponent - b.exponent};
}

/* Slightly larger, with a share from 1/2 to 1. `x.share` is positive and of moderate size. */
static inline bound bound_normalise(bound x) {
    union {
        double number;
        uint64_t bits;
    } share = {x.share * (1 + 0x1p-40)};
    long excess = (long)(share.bits >> 52) - 1022;
    share.bits -= (uint64_t)excess << 52;
    return (bound){share.number, x.exponent + excess};
}

#endif
