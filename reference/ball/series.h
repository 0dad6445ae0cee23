/* The one series behind the exponential, the sine and the cosine, summed in 128-bit fixed point.
 * It serves the ladder's first level, where MPFR's own functions would take most of the time. */
#ifndef REFERENCE_BALL_SERIES_H
#define REFERENCE_BALL_SERIES_H

#include "reference/ball/ball.h"

/* Whether the open pool is coarse enough for series_sum. */
bool series_suffices(void);

/* The sum over i of (-x)^i/(first + i*stride)!, for first >= 2, 0 <= x < 1 and a radius below 1/2.
 */
ball series_sum(ball x, int first, int stride);

#endif
