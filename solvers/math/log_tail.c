#include "log_tail.h"

/* For |x| <= 1/32, which is every usual step: Taylor's series. */
static dd small_log_tail(dd x) {
    static const double terms[] = {1.0 / 4,  1.0 / 5,  1.0 / 6,  1.0 / 7,  1.0 / 8, 1.0 / 9,
                                   1.0 / 10, 1.0 / 11, 1.0 / 12, 1.0 / 13, 1.0 / 14};
    const dd third = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
    dd linear = dd_product(x.high, third.high), sum = dd_ordered_sum(0.5, linear.high);
    double lost = sum.low + (linear.low + (x.high * third.low + x.low * third.high));
    return dd_ordered_sum(sum.high, fused(x.high * x.high, polynomial(terms, 11, x.high), lost));
}

/* For |x| <= 1/2. With s = x/(2 - x), -ln(1 - x) = 2*atanh(s), whose series converges fast. Only
 * its leading terms need more than a double. */
static dd middling_log_tail(dd x) {
    static const double terms[] = {2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11, 2.0 / 13, 2.0 / 15,
                                   2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23, 2.0 / 25, 2.0 / 27,
                                   2.0 / 29, 2.0 / 31, 2.0 / 33, 2.0 / 35, 2.0 / 37};
    const dd two_thirds = {0x1.5555555555555p-1, 0x1.5555555555555p-55};
    dd inverse = dd_divide(dd_of(1), dd_subtract(dd_of(2), x)), s = dd_multiply(x, inverse);
    double square = s.high * s.high;
    dd series = dd_multiply(s, dd_add(two_thirds, dd_of(square * polynomial(terms, 17, square))));
    return dd_add(inverse, dd_multiply(series, dd_multiply(inverse, inverse)));
}

dd dd_minus_log(dd x) {
    const dd log_two = {log_two_f64, log_two_rest_f64};
    int exponent;
    dd mantissa = {frexp(x.high, &exponent), 0};
    mantissa.low = ldexp(x.low, -exponent);
    dd reduced = dd_subtract(dd_of(1), mantissa);
    return dd_subtract(dd_log_from_tail(reduced, middling_log_tail(reduced)),
                       dd_multiply(dd_of(exponent), log_two));
}

dd dd_log_tail(dd x) {
    if (!(fabs(x.high) > 0.5))
        return fabs(x.high) <= 1.0 / 32 ? small_log_tail(x) : middling_log_tail(x);
    dd rest = dd_subtract(dd_of(1), x);
    if (!(rest.high > 0))
        return dd_of((double)NAN);
    return dd_divide(dd_subtract(dd_minus_log(rest), x), dd_multiply(x, x));
}
