/* Polynomials, and what can be read off a number's bits. */

/* Estrin's scheme, which keeps the chain of dependent steps short; `terms` is used up. The
 * negligible addend stops the powers of a tiny x from going subnormal, which is slow. */
DRAG_INLINE lane TYPED(estrin)(lane *terms, int count, lane x) {
    lane powers[5] = {x};
    /* Depth first, and each power as it is first needed, which takes the fewest registers. */
    DRAG_UNROLL
    for (int last = 1; last < count; last++) {
        DRAG_UNROLL
        for (int level = 0; level < 5; level++) {
            int half = 1 << level, first = last / (2 * half) * (2 * half);
            if (last < first + half || (last + 1 < first + 2 * half && last + 1 < count))
                continue;
            if (level > 0 && first == 0)
                powers[level] = fused(powers[level - 1], powers[level - 1], splat(NEGLIGIBLE));
            terms[first] = fused(terms[first + half], powers[level], terms[first]);
        }
    }
    return terms[0];
}

DRAG_INLINE lane TYPED(polynomial)(const real *coefficients, int count, lane x) {
    lane terms[20];
    DRAG_UNROLL
    for (int i = 0; i < count; i++)
        terms[i] = splat(coefficients[i]);
    return TYPED(estrin)(terms, count, x);
}

/* What look_up takes for the row that the low four bits of `index` name. */
DRAG_INLINE lane_bits TYPED(row_key)(lane_bits index, int row) {
    return LANE_KIND == LANE_AVX2 ? (index & 15) * (real_bits)row : index;
}

/* `value`, negated where `sign` has its sign bit set. */
DRAG_INLINE lane TYPED(times_sign)(lane value, lane sign) {
    return from_bits(to_bits(value) ^ (to_bits(sign) & to_bits(splat((real)-0.0))));
}

/* For value > 0: the power of two at or below it, and that power's exponent. */
DRAG_INLINE lane TYPED(power_below)(lane value) {
    return from_bits(to_bits(value) & to_bits(splat((real)INFINITY)));
}

DRAG_INLINE lane TYPED(exponent_of)(lane value) {
    lane shifted = from_bits(to_bits(value) >> MANTISSA_BITS | to_bits(splat(INTEGER_SHIFT)));
    return shifted - (INTEGER_SHIFT + EXPONENT_BIAS);
}

/* 2^-n for a whole n with a normal result, given as n + INTEGER_SHIFT. */
DRAG_INLINE lane TYPED(halved)(lane shifted_count) {
    return from_bits(to_bits(splat(1)) - (to_bits(shifted_count) << MANTISSA_BITS));
}

/* ln(value) to within 0.006, from a parabola through both ends of a binade. */
DRAG_INLINE lane TYPED(rough_log)(lane value) {
    const real sag = (real)0.24;
    lane_bits fraction = to_bits(value) ^ to_bits(TYPED(power_below)(value));
    lane x = from_bits(fraction | to_bits(splat(1))) - 1;
    lane slope = fused(x, splat(-sag), splat(FITTED(log_two) + sag));
    return fused(x, slope, TYPED(exponent_of)(value) * FITTED(log_two));
}

/* share/value to within 7%, for a power of two and value > 0: negating the bits negates the
 * exponent. That is up to 1/8 too large, and `centring` halves the excess. */
DRAG_INLINE lane TYPED(rough_quotient)(real share, lane value) {
    const real centring = (real)0.94;
    return from_bits(to_bits(splat(share)) + to_bits(splat(centring)) - to_bits(value));
}
