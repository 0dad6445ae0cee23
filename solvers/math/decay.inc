/* The three functions of time that every flight is made of.
 *
 * Method:    lambda*t = n*ln 2 + r, and one fit of (r - 1 + exp(-r))/r^2 gives all three as sums
 *            that do not cancel. lambda = 0 needs no special case.
 * Accuracy:  3 ulp each, for a time moved by half an ulp.
 * Constants: scripts/coefficients/elementary.sollya. */

typedef struct TYPED(drag_decay) {
    lane left;  /* exp(-lambda*t) */
    lane coast; /* X = (1 - left)/lambda, which is t without drag */
    lane sink;  /* E = (t - X)/lambda, which is t^2/2 without drag */
} TYPED(drag_decay);

/* (r - 1 + exp(-r))/r^2 for -0.04 <= r <= 0.66. */
DRAG_INLINE lane TYPED(drag_exp_tail)(lane r) {
    return fused(r, LATER_TERMS(octave_terms, r), splat(FITTED(octave_terms)[0]));
}

/* The least lambda*t that the fit covers. */
#define LEAST_DECAY (-0.034)

/* The n of x = n*ln 2 + r, plus INTEGER_SHIFT. Rounding x/ln 2 - 0.45 keeps r within the fit, and
 * n at 0 for a small x of either sign. */
DRAG_INLINE lane TYPED(shifted_halvings)(lane x) {
    return fused(x - (real)0.45 * FITTED(log_two), splat(1 / FITTED(log_two)),
                 splat(INTEGER_SHIFT));
}

/* For lambda*time >= LEAST_DECAY. `per_lambda` may be 0 if lambda*time < 0.65. Fewer `terms` than
 * TERM_COUNT(octave_terms) give a rougher answer sooner. */
DRAG_INLINE TYPED(drag_decay)
    TYPED(drag_decay_with)(lane lambda, lane per_lambda, lane time, int terms) {
    const real all_gone = BY_PRECISION(87, 708);
    lane x = lambda * time, clipped = lesser(splat(all_gone), x);
    lane shifted = TYPED(shifted_halvings)(clipped), halvings = shifted - INTEGER_SHIFT;
    lane scale = pick(less(x, splat(all_gone)), TYPED(halved)(shifted), splat(0));
    lane r = fused(halvings, splat(-FITTED(log_two)), clipped);
    lane since = pick(less(splat(0), halvings), r * per_lambda, time);
    lane later = TYPED(polynomial)(FITTED(octave_terms) + 1, terms - 1, r);
    lane tail = fused(r, later, splat(FITTED(octave_terms)[0])), mean = fused(-r, tail, splat(1));
    lane earlier_sink = fused(-scale, r, x - (1 - scale)) * per_lambda * per_lambda;
    TYPED(drag_decay) now = {fused(-scale * r, mean, scale),
                             fused(scale * since, mean, (1 - scale) * per_lambda),
                             fused(scale * since * since, tail, earlier_sink)};
    return now;
}

/* 1/lambda, or 0 for a drag too small to halve any speed. */
DRAG_INLINE lane TYPED(drag_per_lambda)(lane lambda) {
    return pick(less(splat(BY_PRECISION(1e-18f, 1e-150)), lambda), 1 / lambda, splat(0));
}

DRAG_INLINE TYPED(drag_decay) TYPED(drag_decay_at)(lane lambda, lane time) {
    return TYPED(drag_decay_with)(lambda, TYPED(drag_per_lambda)(lambda), time,
                                  TERM_COUNT(octave_terms));
}

/* ln(1 + lambda*z)/lambda: the time at which X/left = z. Its negative at -z is when X = z. */
DRAG_INLINE lane TYPED(drag_time_to_grow)(lane lambda, lane z) {
    lane x = lambda * z;
    return pick(less(magnitude(x), splat(ROUNDOFF / 8)), z, TYPED(drag_log1p)(x) / lambda);
}
