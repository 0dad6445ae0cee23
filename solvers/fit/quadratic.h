/* Whether drag that grows with the square of the speed explains a log. */
#ifndef DRAG_FIT_QUADRATIC_H
#define DRAG_FIT_QUADRATIC_H

#include "flight.h"

/* The root mean square residual under gravity along `vertical` and a drag of (k + q*speed) times
 * the velocity. Infinite unless the best q is positive. */
double drag_fit_quadratic_residual(const fit_log *log, fit_span span, int vertical);

/* Whether quadratic drag takes away all but one part in `factor` of the misfit. The rounding is no
 * part of that, and the misfit must pass `least` times it. */
int drag_fit_looks_quadratic(const fit_log *log, const fit_flight *flight, int vertical,
                             double least, double factor);

/* Quadratic drag or friction that is too weak to show in any one row still spoils the aim. This
 * gives DRAG_FIT_QUADRATIC, DRAG_FIT_NOT_LINEAR or, if there is neither, DRAG_FIT_FOUND. */
drag_fit_outcome drag_fit_hidden_force(const fit_log *log, const fit_flight *whole, int vertical);

/* Whether the body keeps to its top speed for a while, as under a cap. */
int drag_fit_holds_top_speed(const fit_log *log, fit_span span);

#endif
