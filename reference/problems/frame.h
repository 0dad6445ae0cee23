/* Up, and level, for any direction of gravity. */
#ifndef REFERENCE_PROBLEMS_FRAME_H
#define REFERENCE_PROBLEMS_FRAME_H

#include "reference/ball/vector.h"

/* Products are taken with `given`, which is exact, so that what is level or plumb stays so. */
typedef struct frame {
    vector given, down;
    ball length; /* of `given`; `down` has length 1 */
} frame;

static inline vector vector_at(const ball *xyz) {
    return vector_of(xyz[0], xyz[1], xyz[2]);
}

static inline bool vector_is_zero(vector a) {
    return !ball_sign(vector_dot(a, a));
}

/* A zero vector means -y. */
static inline frame frame_of(vector given) {
    if (!vector_is_zero(given)) {
        ball length = vector_length(given);
        return (frame){given, vector_div(given, length), length};
    }
    given.at[1] = ball_of(-1);
    return (frame){given, given, ball_of(1)};
}

static inline ball frame_up(const frame *self, vector a) {
    return ball_neg(ball_div(vector_dot(a, self->given), self->length));
}

/* The level part of `a`, turned by a right angle. */
static inline vector frame_level(const frame *self, vector a) {
    return vector_div(vector_cross(a, self->given), self->length);
}

#endif
