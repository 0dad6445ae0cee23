/* The kernel's own elementary functions, on just the intervals that it needs.
 * Constants: scripts/coefficients/elementary.sollya. */
#define TERM_COUNT(terms) ((int)(sizeof(terms) / sizeof *(terms)))
#define POLYNOMIAL(terms, x) polynomial(terms, TERM_COUNT(terms), x)

/* (P(x) - P(0))/x. Each level of Estrin's scheme rounds the leading term again, so where that
 * would show, the term is added last. */
#define LATER_TERMS(terms, x) polynomial((terms) + 1, TERM_COUNT(terms) - 1, x)

/* Estrin's scheme, which keeps the chain of dependent steps short; `terms` is used up. The
 * negligible addend stops the powers of a tiny x from going subnormal, which is slow. */
DRAG_INLINE lane estrin(lane *terms, int count, lane x) {
    DRAG_UNROLL
    for (int level = 0; level < 5; level++) {
        int stride = 1 << level;
        DRAG_UNROLL
        for (int i = 0; i + stride < count; i += 2 * stride)
            terms[i] = mul_add(terms[i + stride], x, terms[i]);
        x = mul_add(x, x, splat(negligible));
    }
    return terms[0];
}

DRAG_INLINE lane polynomial(const real *coefficients, int count, lane x) {
    lane terms[20];
    DRAG_UNROLL
    for (int i = 0; i < count; i++)
        terms[i] = splat(coefficients[i]);
    return estrin(terms, count, x);
}

/* For |angle| <= pi/2. */
DRAG_INLINE lane sine(lane angle) {
    lane square = angle * angle;
    return mul_add(angle * square, POLYNOMIAL(sine_terms, square), angle);
}

/* For |angle| <= pi/2. The zeros are factored out, so it stays accurate up to a right angle. */
DRAG_INLINE lane cosine(lane angle) {
    lane room = fused(-angle, angle, splat(cosine_zero));
    lane rest = mul_add(room, POLYNOMIAL(cosine_terms, angle * angle), splat(cosine_rest));
    return fused(room, splat(cosine_lead), rest);
}

/* For value > 0: the power of two at or below it, and that power's exponent. */
DRAG_INLINE lane power_below(lane value) {
    return from_bits(to_bits(value) & to_bits(splat((real)INFINITY)));
}

DRAG_INLINE lane exponent_of(lane value) {
    lane shifted = from_bits(to_bits(value) >> mantissa_bits | to_bits(splat(integer_shift)));
    return shifted - (integer_shift + exponent_bias);
}

/* ln(value) to within 0.006. */
DRAG_INLINE lane rough_log(lane value) {
    lane_bits fraction = to_bits(value) ^ to_bits(power_below(value));
    lane x = from_bits(fraction | to_bits(splat(1))) - 1;
    lane slope = mul_add(x, splat((real)-0.24), splat((real)0.933));
    return mul_add(x, slope, exponent_of(value) * log_two);
}

/* 2^-n for a whole n >= 0, given as n + integer_shift. */
DRAG_INLINE lane halved(lane shifted_count) {
    return from_bits(to_bits(splat(1)) - (to_bits(shifted_count) << mantissa_bits));
}

/* share/value to within 7%, for a power of two and value > 0: negating the bits negates the
 * exponent. */
DRAG_INLINE lane rough_quotient(real share, lane value) {
    return from_bits(to_bits(splat(share)) + to_bits(splat((real)0.94)) - to_bits(value));
}
