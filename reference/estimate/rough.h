/* The curve in long double, whose range holds every product of a few doubles. It serves what needs
 * no proof: first guesses and misses. */
#ifndef REFERENCE_ESTIMATE_ROUGH_H
#define REFERENCE_ESTIMATE_ROUGH_H

#include "reference/model/long_run.h"
#include "reference/reference.h"

typedef long double real;

typedef reference_coefficients coefficients;

typedef struct rough_curve {
    coefficients of;
    real dt;
    bool by_chords;
} rough_curve;

rough_curve rough_curve_of(const curve *path);

typedef struct rough_moment {
    real left, coast, sink; /* sink = drop - delta*coast */
} rough_moment;

rough_moment rough_at(const coefficients *of, real time);

typedef struct rough_place {
    real reach, drop, reach_rate, drop_rate;
} rough_place;

/* On the curve, or on the chord between two steps if the world lands that way. */
rough_place rough_place_at(const rough_curve *path, real time);

/* When a shot that starts `height` >= 0 above the plane, with lift = gamma*vy - delta, meets it. */
real rough_landing_time(const coefficients *of, real height, real lift);

/* For lift > 0. */
real rough_apex_time(const coefficients *of, real lift);

#endif
