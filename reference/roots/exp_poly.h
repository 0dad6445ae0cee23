/* Exponential polynomials, sums of p(t)*exp(-rate*t), and all their positive roots. */
#ifndef REFERENCE_ROOTS_EXP_POLY_H
#define REFERENCE_ROOTS_EXP_POLY_H

#include "reference/roots/root.h"

constexpr int EXP_POLY_MAX_TERMS = 6;
constexpr int EXP_POLY_MAX_LENGTH = 5;
constexpr int EXP_POLY_MAX_ROOTS = 10;
constexpr int EXP_POLY_CLOSE_FORMS = 3;

typedef struct exp_term {
    ball rate;
    int length;
    ball coefficient[EXP_POLY_MAX_LENGTH]; /* of 1, t, t^2 and so on */
} exp_term;

/* The rates rise. It has at most EXP_POLY_MAX_ROOTS + 1 coefficients that are not zero. */
typedef struct exp_poly {
    int count;
    exp_term term[EXP_POLY_MAX_TERMS];
} exp_poly;

void exp_poly_add(exp_poly *sum, exp_term term);

typedef struct root {
    moment at;
    bool is_multiple;
} root;

typedef struct root_list {
    int count; /* 0 also if the function is zero everywhere */
    root at[EXP_POLY_MAX_ROOTS];
} root_list;

/* Every root with t > 0, in order. The terms of `sum` cancel where their rates are low, so `same`
 * gives the function and its first two derivatives in forms that do not. */
root_list exp_poly_roots(const exp_poly *sum, const equation same[EXP_POLY_CLOSE_FORMS]);

#endif
