/* The three functions of time that every flight is made of.
 *
 * Method:   lambda*t = n*ln 2 + r with r >= 0, and one Taylor series, of (r - 1 + exp(-r))/r^2,
 *           gives all three as sums of positive terms. lambda = 0 needs no special case.
 * Accuracy: about 2 ulp each, for a time moved by half an ulp. */
#ifndef DRAG_DECAY_H
#define DRAG_DECAY_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "hints.h"

typedef struct drag_decay {
    double left;  /* exp(-lambda*t) */
    double coast; /* X = (1 - left)/lambda, which is t without drag */
    double sink;  /* E = (t - X)/lambda, which is t^2/2 without drag */
} drag_decay;

/* For 0 <= r <= ln 2. */
DRAG_INLINE double drag_exp_tail(double r) {
    double r2 = r * r, r4 = r2 * r2;
    double first = (1.0 / 24 - r * (1.0 / 120)) + r2 * (1.0 / 720 - r * (1.0 / 5040));
    double second =
        (1.0 / 40320 - r * (1.0 / 362880)) + r2 * (1.0 / 3628800 - r * (1.0 / 39916800));
    double third = (1.0 / 479001600 - r * (1.0 / 6227020800)) +
                   r2 * (1.0 / 87178291200 - r * (1.0 / 1307674368000));
    double fourth = 1.0 / 20922789888000 - r * (1.0 / 355687428096000);
    double rest = (first + r4 * second) + r4 * r4 * (third + r4 * fourth);
    return 0.5 + (r2 * rest - r * (1.0 / 6));
}

/* For time >= 0. */
DRAG_INLINE drag_decay drag_decay_at(double lambda, double time) {
    const double log_two_high = 0x1.62e42fefa38p-1, log_two_low = 0x1.ef35793c7673p-45;
    const double all_gone = 708;
    double x = lambda * time, clipped = x < all_gone ? x : all_gone;
    int halvings = (int)(clipped * 0x1.71547652b82fep0);
    uint64_t bits = x < all_gone ? (uint64_t)(1023 - halvings) << 52 : 0;
    double scale, per_lambda = lambda > 1e-150 ? 1 / lambda : 0;
    memcpy(&scale, &bits, sizeof scale);

    double r = (clipped - halvings * log_two_high) - halvings * log_two_low;
    double since = halvings ? r * per_lambda : time;
    double tail = drag_exp_tail(r), mean = 1 - r * tail;
    drag_decay now = {scale - scale * r * mean, (1 - scale) * per_lambda + scale * since * mean,
                      (x - (1 - scale) - scale * r) * per_lambda * per_lambda +
                          scale * since * since * tail};
    return now;
}

/* ln(1 + lambda*z)/lambda: the time at which X/left = z. Its negative at -z is when X = z. */
static inline double drag_time_to_grow(double lambda, double z) {
    double x = lambda * z;
    return fabs(x) < 1e-17 ? z : log1p(x) / lambda;
}

#endif
