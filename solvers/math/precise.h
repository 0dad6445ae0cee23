/* The sine and cosine in double-double, to about 70 bits, for |angle| <= pi/2. */
#ifndef DRAG_PRECISE_H
#define DRAG_PRECISE_H

#include "scalar.h"

/* Taylor's series, with the leading terms scaled by 11! so that they are whole numbers. */
static inline dd dd_sin(dd angle) {
    static const double leading[] = {39916800, -6652800, 332640, -7920, 110, -1};
    static const double later[] = {1.0 / 156,
                                   -1.0 / 32760,
                                   1.0 / 8910720,
                                   -1.0 / 3047466240,
                                   1.0 / 1279935820800,
                                   -1.0 / 647647525324800,
                                   1.0 / 388588515194880000.0};
    dd square = dd_multiply(angle, angle), sum = dd_of(polynomial(later, 7, square.high));
    for (int i = 5; i >= 0; i--) {
        dd product = dd_multiply(sum, square);
        sum = dd_ordered_sum(leading[i], product.high);
        sum.low += product.low;
    }
    return dd_divide(dd_multiply(sum, angle), dd_of(leading[0]));
}

static inline dd dd_cos(double angle) {
    const dd right_angle = {pi_f64 / 2, pi_rest_f64 / 2};
    return dd_sin(dd_subtract(right_angle, dd_of(fabs(angle))));
}

#endif
