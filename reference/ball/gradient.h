/* The derivatives of a ball by the logarithms of chosen inputs: automatic differentiation, in
 * double, over the operations that made it. */
#ifndef REFERENCE_BALL_GRADIENT_H
#define REFERENCE_BALL_GRADIENT_H

#include "reference/ball/ball.h"

constexpr int GRADIENT_ROOM = 32;

/* Derivative i is scale*by[i]. `gross` is what their sizes would add up to if no terms had
 * cancelled, and so bounds their rounding errors. */
typedef struct gradient {
    long double scale, gross;
    double by[GRADIENT_ROOM];
} gradient;

static inline long double gradient_at(const gradient *self, int input) {
    return self->scale * (long double)self->by[input];
}

/* Working memory. */
typedef struct differentiator differentiator;

differentiator *differentiator_new(void);
void differentiator_free(differentiator *self);

/* Chooses the inputs, which are distinct balls without operands. All others are constants. */
void differentiator_start(differentiator *self, const ball *inputs, int count);

/* Sets as many derivatives as there are inputs. */
void differentiate(differentiator *self, ball x, gradient *found);

#endif
