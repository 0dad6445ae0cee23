/* The elementary functions, in place of libm's, whose last bit differs between systems.
 *
 * Accuracy:  3 ulp for the sine and 2 for the others (tests/solvers/math/test_elementary.c).
 * Constants: scripts/coefficients/elementary.sollya. */

DRAG_INLINE lane TYPED(sine_from)(lane angle, lane series) {
    return fused(angle * (angle * angle), series, angle);
}

/* The zeros are factored out, so it stays accurate up to a right angle. `lost` gets most of what
 * rounding took from it. */
DRAG_INLINE lane TYPED(cosine_from)(lane angle, lane series, lane *lost) {
    lane zero = splat(FITTED(cosine_zero)), lead = splat(FITTED(cosine_lead));
    lane square = angle * angle, room = fused(-angle, angle, zero);
    lane rest = fused(room, series, splat(FITTED(cosine_rest))), cosine = fused(room, lead, rest);
    lane near = zero - square;
    lane room_lost = (near - room) + ((zero - near) - square) - fused(angle, angle, -square);
    *lost = fused(room_lost, lead + series, fused(room, lead, -cosine) + rest);
    return cosine;
}

/* These four are for |angle| <= pi/2. */
DRAG_INLINE lane TYPED(drag_sin)(lane angle) {
    return TYPED(sine_from)(angle, POLYNOMIAL(sine_terms, angle * angle));
}

DRAG_INLINE lane TYPED(drag_cos_and_rest)(lane angle, lane *lost) {
    return TYPED(cosine_from)(angle, POLYNOMIAL(cosine_terms, angle * angle), lost);
}

DRAG_INLINE lane TYPED(drag_cos)(lane angle) {
    lane unused;
    return TYPED(drag_cos_and_rest)(angle, &unused);
}

DRAG_INLINE void TYPED(drag_acute_sincos)(lane angle, lane *sine, lane *cosine) {
    lane square = angle * angle, unused;
#if LANE_KIND == LANE_FMA && LANE_BITS == 64 && LANES_HAVE_AVX
    /* Both series have eight terms, so one register sums them, in the order of `estrin`. */
    __m128d terms[8], power = _mm_set1_pd(square);
    DRAG_UNROLL
    for (int i = 0; i < 8; i++)
        terms[i] = _mm_setr_pd(cosine_terms_f64[i], sine_terms_f64[i]);
    DRAG_UNROLL
    for (int half = 1; half < 8; half *= 2) {
        DRAG_UNROLL
        for (int i = 0; i < 8; i += 2 * half)
            terms[i] = _mm_fmadd_pd(terms[i + half], power, terms[i]);
        power = _mm_fmadd_pd(power, power, _mm_set1_pd(NEGLIGIBLE));
    }
    __m128d series = terms[0];
#else
    lane series[2] = {POLYNOMIAL(cosine_terms, square), POLYNOMIAL(sine_terms, square)};
#endif
    *cosine = TYPED(cosine_from)(angle, series[0], &unused);
    *sine = TYPED(sine_from)(angle, series[1]);
}

/* sin(angle + lead*pi), from the nearest multiple of pi. */
DRAG_INLINE lane TYPED(shifted_sine)(lane angle, real lead) {
    lane shifted = fused(angle, splat(1 / FITTED(pi)), splat(lead)) + INTEGER_SHIFT;
    lane turns = (INTEGER_SHIFT - shifted) + lead;
    lane rest = fused(turns, splat(FITTED(pi_rest)), fused(turns, splat(FITTED(pi)), angle));
    return TYPED(times_sign)(TYPED(drag_sin)(rest), from_bits(to_bits(shifted) << (LANE_BITS - 1)));
}

/* For |angle| up to 1e6 in double and 100 in float. Past pi/2, and near a zero, the angle counts
 * as moved by 1e-7 of an ulp. */
DRAG_INLINE void TYPED(drag_sincos)(lane angle, lane *sine, lane *cosine) {
    lane_mask is_wide = less(splat(UPRIGHT), magnitude(angle));
    TYPED(drag_acute_sincos)(angle, sine, cosine);
    if (DRAG_RARELY(flags(is_wide))) {
        *sine = pick(is_wide, TYPED(shifted_sine)(angle, 0), *sine);
        *cosine = pick(is_wide, TYPED(shifted_sine)(angle, (real)0.5), *cosine);
    }
}

/* exp(x) = scale*(1 + growth). The scale is a normal power of two, 0 or infinite. */
DRAG_INLINE lane TYPED(split_exp)(lane x, lane *scale) {
    const real widest = BY_PRECISION(87, 708);
    lane clipped = greater(splat(-widest), lesser(splat(widest), x));
    lane shifted = fused(clipped, splat(-1 / FITTED(log_two)), splat(INTEGER_SHIFT));
    lane halvings = shifted - INTEGER_SHIFT;
    lane r = fused(halvings, splat(FITTED(log_two_rest)),
                   fused(halvings, splat(FITTED(log_two)), clipped));
    *scale = pick(less(x, clipped), splat(0),
                  pick(less(clipped, x), splat((real)INFINITY), TYPED(halved)(shifted)));
    return fused(r * r, POLYNOMIAL(growth_terms, r), r);
}

/* 0 below -708 and infinite above 708; in float, 87. */
DRAG_INLINE lane TYPED(drag_exp)(lane x) {
    lane scale, growth = TYPED(split_exp)(x, &scale);
    return scale * (1 + growth);
}

/* For x <= 708; in float, 87. */
DRAG_INLINE lane TYPED(drag_expm1)(lane x) {
    lane scale, growth = TYPED(split_exp)(x, &scale);
    return fused(scale, growth, scale - 1);
}

/* ln(value) + small. With value = 2^n*(1 + f) and s = f/(2 + f), ln(1 + f) = 2*atanh(s) and
 * 2*s = f - s*f. */
DRAG_INLINE lane TYPED(log_plus)(lane value, lane small) {
    lane centred =
        from_bits(to_bits(value) + (to_bits(splat(1)) - to_bits(splat(FITTED(root_half)))));
    lane n = TYPED(exponent_of)(centred);
    lane f =
        from_bits(to_bits(value) - to_bits(TYPED(power_below)(centred)) + to_bits(splat(1))) - 1;
    lane s = f / (2 + f), square = s * s;
    lane rest = fused(s, fused(square, POLYNOMIAL(log_terms, square), -f),
                      fused(n, splat(FITTED(log_two_rest)), small));
    return fused(n, splat(FITTED(log_two)), f + rest);
}

/* For a positive normal value. */
DRAG_INLINE lane TYPED(drag_log)(lane value) {
    return TYPED(log_plus)(value, splat(0));
}

/* -infinity at -1, and NaN below. */
DRAG_INLINE lane TYPED(drag_log1p)(lane x) {
    lane sum = 1 + x;
    lane logarithm = TYPED(log_plus)(sum, (x - (sum - 1)) / sum);
    lane_mask is_usual = less(splat(0), sum) & less(sum, splat((real)INFINITY));
    if (DRAG_RARELY(flags(is_usual) != all_lanes)) {
        lane below = pick(less(sum, splat(0)), splat((real)NAN), splat(-(real)INFINITY));
        return pick(is_usual, logarithm, pick(at_most(sum, splat(0)), below, x));
    }
    return logarithm;
}

/* One division gives the tangent of the angle from the nearest multiple of pi/4. */
DRAG_INLINE lane TYPED(angle_of)(lane y, lane x, int is_ahead) {
    lane up = magnitude(y), along = magnitude(x);
    lane_mask is_flat = at_most(up + up, along), is_steep = less(along + along, up);
    lane top = pick(is_flat, up, pick(is_steep, -along, up - along));
    lane bottom = pick(is_flat, along, pick(is_steep, up, up + along));
    lane eighths = pick(is_flat, splat(0), pick(is_steep, splat(2), splat(1)));
    if (!is_ahead) {
        lane_mask is_behind = less(x, splat(0));
        eighths = pick(is_behind, 4 - eighths, eighths);
        top = pick(is_behind, -top, top);
        bottom = pick(at_most(bottom, splat(0)), splat(1), bottom);
    }
    lane t = top / bottom;
    lane square = t * t;
    lane rest = fused(t * square, POLYNOMIAL(atan_terms, square), eighths * (FITTED(pi_rest) / 4));
    return TYPED(times_sign)(fused(eighths, splat(FITTED(pi) / 4), t + rest), y);
}

/* For |x| + |y| finite; 0 if both are 0. */
DRAG_INLINE lane TYPED(drag_atan2)(lane y, lane x) {
    return TYPED(angle_of)(y, x, 0);
}

/* The same, sooner, for x > 0. */
DRAG_INLINE lane TYPED(drag_atan2_ahead)(lane y, lane x) {
    return TYPED(angle_of)(y, x, 1);
}
