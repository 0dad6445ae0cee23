/* Whether drag that grows with the square of the speed explains a log. */
#ifndef DRAG_FIT_QUADRATIC_H
#define DRAG_FIT_QUADRATIC_H

#include "log.h"

/* The root mean square residual under gravity along `vertical` and a drag of (k + q*speed) times
 * the velocity. Infinite unless the best q is positive. */
double drag_fit_quadratic_residual(const fit_log *log, fit_span span, int vertical);

#endif
