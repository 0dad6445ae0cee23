/* A log made ready to fit: its clock, how finely it was printed, and ways to walk its rows. */
#ifndef DRAG_FIT_LOG_H
#define DRAG_FIT_LOG_H

#include <math.h>

#include "../drag_fit.h"
#include "../math/scalar.h"

/* A channel is one logged part of the position or, from FIT_AXES on, of the velocity. */
enum { FIT_AXES = 3, FIT_CHANNELS = 6 };

typedef struct fit_clock {
    double origin, tick; /* rows lie on whole ticks from the origin, unless `tick` is 0 */
} fit_clock;

typedef struct fit_log {
    size_t count;
    const double *stamp; /* steps if the log has them, or else times */
    const double *channel[FIT_CHANNELS];
    fit_clock clock;
    int counts_steps;              /* a tick is one step of the engine */
    double tick_seconds;           /* NaN if nothing tells */
    double rounding[FIT_CHANNELS]; /* the root mean square error of the digits printed */
} fit_log;

/* DRAG_FIT_FOUND, or why not. `*fault` is the row at fault, or the count. */
drag_fit_outcome drag_fit_read_log(const drag_flight_log *given, double dt, fit_log *log,
                                   size_t *fault);

/* The last decimal place that the largest of these numbers use. */
double drag_fit_last_place(const double *values, size_t count);

static inline double fit_ticks(fit_clock clock, double stamp) {
    double since = stamp - clock.origin;
    return clock.tick > 0 ? floor(since / clock.tick + 0.5) : since;
}

/* Rows from `first` up to `end`: all of them, or a few hundred if `thin`. */
typedef struct fit_span {
    size_t first, end;
    int thin;
    size_t glitch; /* a row to leave out, never the first or the last; or 0 */
} fit_span;

static inline double fit_ticks_into(const fit_log *log, fit_span span, size_t row) {
    return fit_ticks(log->clock, log->stamp[row]) - fit_ticks(log->clock, log->stamp[span.first]);
}

/* The row after `row`, and in the end span.end. A thin span's rows lie closer together at the
 * start, where strong drag does all its work. */
static inline size_t fit_next_row(fit_span span, size_t row) {
    size_t widest = (span.end - span.first) / 256, growing = (row - span.first) / 16;
    size_t next = row + 1 + (!span.thin ? 0 : growing < widest ? growing : widest);
    next += next == span.glitch;
    return next < span.end || row + 1 == span.end ? next : span.end - 1;
}

#define FIT_EACH_ROW(row, span)                                                                    \
    for (size_t row = (span).first; row < (span).end; row = fit_next_row(span, row))

#endif
