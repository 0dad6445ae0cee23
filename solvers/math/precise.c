/* Method:   Taylor's series over a short time, which is then doubled. No sum cancels.
 * Accuracy: 97 bits, but `left` loses one for each doubling of lambda*t beyond 1/16. */
#include "precise.h"

/* (x - 1 + exp(-x))/x^2 for 0 <= x <= 1/16, times 8! for whole numbers. */
static dd dd_exp_tail(dd x) {
    static const double leading[] = {20160, -6720, 1680, -336, 56, -8, 1};
    static const double later[] = {-1.0 / 9,      1.0 / 90,      -1.0 / 990,      1.0 / 11880,
                                   -1.0 / 154440, 1.0 / 2162160, -1.0 / 32432400, 1.0 / 518918400};
    return dd_divide(dd_series(leading, 7, polynomial(later, 8, x.high), x), dd_of(40320));
}

precise_decay dd_decay_at(dd lambda, dd time) {
    const double all_gone = 708;
    const dd one = dd_of(1);
    precise_decay now = {one, time, dd_scale(0.5, dd_multiply(time, time))};
    double x = lambda.high * time.high, share = 1;
    if (!(x > 0))
        return now;
    if (x >= all_gone) {
        now.left = dd_of(0);
        now.coast = dd_divide(one, lambda);
        now.sink = dd_divide(dd_subtract(time, now.coast), lambda);
        return now;
    }
    int doublings = 0;
    for (; x * share > 1.0 / 16; doublings++)
        share /= 2;
    dd part = dd_scale(share, time), decay = dd_multiply(lambda, part), tail = dd_exp_tail(decay);
    dd mean = dd_subtract(one, dd_multiply(decay, tail));
    now.left = dd_subtract(one, dd_multiply(decay, mean));
    now.coast = dd_multiply(part, mean);
    now.sink = dd_multiply(dd_multiply(part, part), tail);
    for (; doublings > 0; doublings--) {
        now.sink = dd_add(dd_scale(2, now.sink), dd_loose_multiply(now.coast, now.coast));
        now.coast = dd_multiply(now.coast, dd_add(one, now.left));
        now.left = dd_multiply(now.left, now.left);
    }
    return now;
}
