/* The curve's terms without cancellation, from libm and a Taylor series. */

typedef struct TYPED(coasting) {
    REAL decay, coast, lag; /* exp(-lambda*t), X(t) and (t - X(t))/lambda */
} TYPED(coasting);

/* (exp(x) - 1 - x)/x^2 for |x| <= 1, by Estrin's scheme. */
DRAG_INLINE REAL TYPED(exp_remainder)(REAL x) {
#define PAIR(factorial, next) ((REAL)(1. / (factorial)) + x * (REAL)(1. / (factorial) / (next)))
    REAL x2 = x * x, x4 = x2 * x2, rest = PAIR(3628800, 11);
    if (sizeof x > sizeof(float))
        rest +=
            x2 * PAIR(479001600, 13) + x4 * (PAIR(87178291200, 15) + x2 * PAIR(20922789888000, 17) +
                                             x4 * (REAL)(1. / 6402373705728000));
    return PAIR(2, 3) + (x2 * PAIR(24, 5) + x4 * (PAIR(720, 7) + x2 * PAIR(40320, 9) + x4 * rest));
#undef PAIR
}

DRAG_INLINE TYPED(coasting) TYPED(coasting_at)(REAL lambda, REAL per_lambda, REAL time) {
    TYPED(coasting) at;
    REAL tau = lambda * time;
    if (tau < 1) {
        at.lag = time * time * TYPED(exp_remainder)(-tau);
        at.coast = time - lambda * at.lag;
        at.decay = 1 - lambda * at.coast;
    } else {
        at.decay = exp(-tau);
        at.coast = (1 - at.decay) * per_lambda;
        at.lag = (time - at.coast) * per_lambda;
    }
    return at;
}
