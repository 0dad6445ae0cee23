/* Which rows of a log are free flight under linear drag. */
#ifndef DRAG_FIT_SPAN_H
#define DRAG_FIT_SPAN_H

#include "flight.h"

/* The rows from the launch, before which the body waits, to where it rests or the log ends. */
fit_span drag_fit_moving_rows(const fit_log *log);

/* Fits `moving`, less any odd first steps and all from a bounce or a landing on, which is at
 * `*end`. False if it strays smoothly instead. */
int drag_fit_free_flight(const fit_log *log, fit_span moving, fit_flight *flight, size_t *end);

#endif
