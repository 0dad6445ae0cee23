/* The range and ticks of one axis. gnuplot's own logarithmic axes drop zeros and leave no room for
 * failures, so the script plots logarithms on linear axes: a position is a value or its log10. */
#ifndef REPORTS_PLOT_SCALE_H
#define REPORTS_PLOT_SCALE_H

#include "reports/plot/plot.h"

/* The share of a scale's length that is left free at each end. */
constexpr double SCALE_MARGIN = 0.04;

typedef struct scale {
    bool log, has_zero, cut_below, cut_above;
    double low, high; /* positions of the least and greatest values drawn */
    double overhang;  /* how far past them a tick may stand */
} scale;

/* Covers the finite values of the axis's column in `rows`. */
scale scale_fit(const axis *along, const table *data, row_span rows);

/* The position a share of the scale's length beyond its low end, or its high end if positive. */
double scale_beyond(const scale *self, double share);

/* Appends a gnuplot function NAME(value) that gives positions; zeros go to `zero_at`. */
void scale_define(GString *script, const scale *self, const char *name, double zero_at);

/* A scale as it is drawn: the positions of its two ends, of zeros and of infinities. */
typedef struct ruler {
    scale scale;
    double from, to, zero_at, infinity_at;
} ruler;

/* How far along it `value` is drawn, from 0 to 1; NaN if it is not. */
double ruler_share(const ruler *self, double value);

typedef struct tick {
    char label[32]; /* in gnuplot's enhanced text */
    double at;
} tick;

/* An array of about `wanted` ticks. */
GArray *scale_ticks(const scale *self, int wanted);

#endif
