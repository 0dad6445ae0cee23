/* The closest flight under linear drag, whatever the step rule.
 *
 * Method: with u the share of the span gone by, each channel is a + b*X(u) + c*E(u) for one
 *         `rate`, lambda times the span's duration (math/scalar.h has X and E). That is linear but
 *         for the rate, which Gauss-Newton steps find. With dE/d(rate) as a fourth term, the rows
 *         come down to a triangle that gives the residual of any nearby flight without them. */
#ifndef DRAG_FIT_FLIGHT_H
#define DRAG_FIT_FLIGHT_H

#include "least_squares.h"
#include "log.h"

enum { FIT_TERMS = 4, FIT_ANY_VERTICAL = -1, FIT_NO_VERTICAL = FIT_AXES };

/* Rounding to float can pass for a rate up to this. */
#define FIT_RATE_OF_ROUNDING 3e-4

typedef struct fit_channel {
    double term[3];    /* a, b and c */
    double rms, worst; /* of the residual */
    size_t worst_row;
    double repeats;   /* rows that print the same number as the last */
    double noise;     /* the part of the residual that is new at each row, or the rounding */
    double ulp;       /* of a float of its size, unless the log shows finer arithmetic */
    int holds_floats; /* as far as its digits show */
} fit_channel;

typedef struct fit_flight {
    fit_span span;
    double rows, ticks;
    double rate, rate_error;
    double rate_wanted; /* the same, unless it would go below 0 */
    double travel;      /* the largest extent of a part of the position */
    fit_channel channel[FIT_CHANNELS];
    least_squares squares; /* with a side for each channel, less its first row's value */
} fit_flight;

/* Only the position along `vertical` has a term c, unless that is FIT_ANY_VERTICAL. The search
 * starts at `rate`. One row that lies far from the rest becomes the span's glitch. */
void drag_fit_flight(const fit_log *log, fit_span span, int vertical, double rate,
                     fit_flight *flight);

/* a + b*X + c*E */
double drag_fit_value(const double term[3], double rate, double share);

/* The four terms that stand, at the flight's rate, for these three at a rate `shift` greater. */
static inline void fit_shift_terms(const double term[3], double rate, double shift,
                                   double shifted[FIT_TERMS]) {
    shifted[0] = term[0];
    shifted[1] = term[1];
    shifted[2] = term[2] - shift * term[1];
    shifted[3] = shift * (term[2] - (rate + shift) * term[1]);
}

/* One row of the triangle times four terms. */
static inline double fit_project(const fit_flight *flight, int row, const double *terms) {
    double sum = 0;
    for (int j = row; j < FIT_TERMS; j++)
        sum += flight->squares.triangle[row][j] * terms[j];
    return sum;
}

/* How far from the flight one row of a channel may lie, by noise and an engine's rounding. */
double drag_fit_reach(const fit_flight *flight, int channel);

/* Whether noise and an engine's rounding explain the residual. */
int drag_fit_is_close(const fit_log *log, const fit_flight *flight);

/* Whether the positions scatter by more than their digits and a float's explain. */
int drag_fit_scatters(const fit_log *log, const fit_flight *flight);

/* The root mean square residual over the parts of the position. */
double drag_fit_residual(const fit_log *log, const fit_flight *flight);

#endif
