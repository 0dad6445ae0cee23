/* Functions in double-double, for the rare shots whose terms cancel. */
#ifndef DRAG_PRECISE_H
#define DRAG_PRECISE_H

#include "scalar.h"

/* Exact, for a power of two. */
static inline dd dd_scale(double power, dd a) {
    dd scaled = {power * a.high, power * a.low};
    return scaled;
}

/* A series whose `leading` terms are exact, and each larger than the sum of those after it. The
 * `later` ones need only a double, and come summed. */
static inline dd dd_series(const double *leading, int count, double later, dd x) {
    dd sum = dd_of(later);
    for (int i = count - 1; i >= 0; i--) {
        dd product = dd_multiply(sum, x);
        sum = dd_ordered_sum(leading[i], product.high);
        sum.low += product.low;
    }
    return sum;
}

/* To about 70 bits, for |angle| <= pi/2. Taylor's series, times 11! for whole numbers. */
static inline dd dd_sin(dd angle) {
    static const double leading[] = {39916800, -6652800, 332640, -7920, 110, -1};
    static const double later[] = {1.0 / 156,
                                   -1.0 / 32760,
                                   1.0 / 8910720,
                                   -1.0 / 3047466240,
                                   1.0 / 1279935820800,
                                   -1.0 / 647647525324800,
                                   1.0 / 388588515194880000.0};
    dd square = dd_multiply(angle, angle);
    dd sum = dd_series(leading, 6, polynomial(later, 7, square.high), square);
    return dd_divide(dd_multiply(sum, angle), dd_of(leading[0]));
}

static inline dd dd_cos(double angle) {
    const dd right_angle = {pi_f64 / 2, pi_rest_f64 / 2};
    return dd_sin(dd_subtract(right_angle, dd_of(fabs(angle))));
}

/* As decay.inc has them. */
typedef struct precise_decay {
    dd left, coast, sink;
} precise_decay;

precise_decay dd_decay_at(dd lambda, dd time);

#endif
