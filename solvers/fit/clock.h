/* The steps that a log's times lie on, however they were rounded or summed. */
#ifndef DRAG_FIT_CLOCK_H
#define DRAG_FIT_CLOCK_H

#include "log.h"

enum { FIT_USUAL_RATES = 20, FIT_ROUND_STEP_KINDS = 4 };

/* Steps a second that games use. */
extern const double drag_usual_rates[FIT_USUAL_RATES];

/* The nearest step that someone might have typed. The kinds, likeliest first, are a usual rate,
 * whole milliseconds, a whole rate and three digits. */
double drag_fit_round_step(double step, int kind);

/* `place` is the last decimal place of the times, and `dt` is NaN if unknown. */
drag_fit_outcome drag_fit_set_clock(const drag_flight_log *given, double place, double dt,
                                    fit_log *log);

/* The double nearest `value` to so many significant digits. */
static inline double fit_to_digits(double value, int digits) {
    double least = 1, up = 1, down = 1;
    for (int i = 1; i < digits; i++)
        least *= 10;
    while (value > 0 && value * up < least)
        up *= 10;
    while (value / down >= 10 * least)
        down *= 10;
    return floor(value * up / down + 0.5) * down / up;
}

#endif
