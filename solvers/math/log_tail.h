/* The logarithm in double-double, for a world's constants. */
#ifndef DRAG_LOG_TAIL_H
#define DRAG_LOG_TAIL_H

#include "scalar.h"

/* (-ln(1 - x) - x)/x^2 for x < 1, without cancellation, to about 58 bits; 1/2 at x = 0. */
DRAG_PURE dd dd_log_tail(dd x);

/* -ln(x), for x > 0 and not near 1. */
DRAG_PURE dd dd_minus_log(dd x);

/* -ln(1 - x) from its tail. */
DRAG_INLINE dd dd_log_from_tail(dd x, dd tail) {
    return dd_multiply(x, dd_add(dd_of(1), dd_multiply(x, tail)));
}

#endif
