/* Vectors of three balls. */
#ifndef REFERENCE_BALL_VECTOR_H
#define REFERENCE_BALL_VECTOR_H

#include "reference/ball/elementary.h"

typedef struct vector {
    ball at[3];
} vector;

static inline vector vector_of(ball x, ball y, ball z) {
    return (vector){{x, y, z}};
}

static inline vector vector_zero(void) {
    ball zero = ball_of(0);
    return vector_of(zero, zero, zero);
}

static inline vector vector_add(vector a, vector b) {
    return vector_of(ball_add(a.at[0], b.at[0]), ball_add(a.at[1], b.at[1]),
                     ball_add(a.at[2], b.at[2]));
}

static inline vector vector_sub(vector a, vector b) {
    return vector_of(ball_sub(a.at[0], b.at[0]), ball_sub(a.at[1], b.at[1]),
                     ball_sub(a.at[2], b.at[2]));
}

static inline vector vector_scale(ball factor, vector a) {
    return vector_of(ball_mul(factor, a.at[0]), ball_mul(factor, a.at[1]),
                     ball_mul(factor, a.at[2]));
}

static inline vector vector_div(vector a, ball divisor) {
    return vector_of(ball_div(a.at[0], divisor), ball_div(a.at[1], divisor),
                     ball_div(a.at[2], divisor));
}

/* a + factor*b */
static inline vector vector_add_scaled(vector a, ball factor, vector b) {
    return vector_add(a, vector_scale(factor, b));
}

static inline ball vector_dot(vector a, vector b) {
    return ball_add(ball_add(ball_mul(a.at[0], b.at[0]), ball_mul(a.at[1], b.at[1])),
                    ball_mul(a.at[2], b.at[2]));
}

static inline vector vector_cross(vector a, vector b) {
    return vector_of(ball_sub(ball_mul(a.at[1], b.at[2]), ball_mul(a.at[2], b.at[1])),
                     ball_sub(ball_mul(a.at[2], b.at[0]), ball_mul(a.at[0], b.at[2])),
                     ball_sub(ball_mul(a.at[0], b.at[1]), ball_mul(a.at[1], b.at[0])));
}

/* Along an axis it needs no root, and so keeps its height. */
static inline ball vector_length(vector a) {
    ball zero = ball_of(0);
    if ((a.at[0] == zero) + (a.at[1] == zero) + (a.at[2] == zero) == 2) {
        ball only = ball_add(ball_add(a.at[0], a.at[1]), a.at[2]);
        if (ball_evident_sign(only))
            return ball_evident_sign(only) > 0 ? only : ball_neg(only);
    }
    return ball_sqrt(vector_dot(a, a));
}

#endif
