/* A trait is a number by which shots can be told apart: a varied input, or something that follows
 * from the inputs. None depends on the solver. */
#ifndef BENCH_SCORING_SURVEY_TRAITS_H
#define BENCH_SCORING_SURVEY_TRAITS_H

#include "bench/scoring/sweep.h"

/* An input's own number, or one of these. */
typedef enum trait_id {
    TRAIT_FIRST_INPUT,
    TRAIT_LIFT = INPUT_COUNT, /* drag*vy/g */
    TRAIT_PACE,               /* drag*speed/g */
    TRAIT_DECAY,              /* drag*time */
    TRAIT_STEP_DECAY,         /* drag*dt */
    TRAIT_VY,
    TRAIT_TIME,   /* of the exact flight */
    TRAIT_ANSWER, /* the first exact result */
    TRAIT_ARC_GAP,
    TRAIT_FLIGHTS, /* how many arcs exist */
    TRAIT_COUNT
} trait_id;

bool trait_applies(trait_id id, const task *asked, const region *area);

/* Minus infinity where the shot has none, as when no flight exists. */
double trait_of(trait_id id, const scored_point *scored);

/* The name has no spaces. The unit may be empty. */
const char *trait_name(trait_id id, const problem *posed);
const char *trait_unit(trait_id id, const problem *posed);

/* The shots on one side of a value. */
typedef struct cut {
    trait_id trait;
    bool is_above; /* at or above it; otherwise below */
    double at;
} cut;

/* Rounded to so many significant digits. */
double with_digits(double value, int digits);
double rounded_up(double value, int digits); /* of one that is not negative */

/* The number with the fewest digits strictly between two others, or else `high`. */
double roundest_between(double low, double high);

#endif
