/* A number held as the sum of two lanes, which is good to nearly twice their precision. */
typedef struct TYPED(dd) {
    lane high, low;
} TYPED(dd);

DRAG_INLINE TYPED(dd) TYPED(dd_of)(lane value) {
    TYPED(dd) result = {value, splat(0)};
    return result;
}

DRAG_INLINE TYPED(dd) TYPED(dd_negate)(TYPED(dd) a) {
    TYPED(dd) negated = {-a.high, -a.low};
    return negated;
}

/* a + b exactly (Knuth). */
DRAG_INLINE TYPED(dd) TYPED(dd_sum)(lane a, lane b) {
    lane high = a + b, b_kept = high - a;
    TYPED(dd) result = {high, (a - (high - b_kept)) + (b - b_kept)};
    return result;
}

/* The same in half the steps, for |larger| >= |smaller|. */
DRAG_INLINE TYPED(dd) TYPED(dd_ordered_sum)(lane larger, lane smaller) {
    lane high = larger + smaller;
    TYPED(dd) result = {high, smaller - (high - larger)};
    return result;
}

/* a*b exactly. */
DRAG_INLINE TYPED(dd) TYPED(dd_product)(lane a, lane b) {
    lane high = a * b;
    TYPED(dd) result = {high, fused(a, b, -high)};
    return result;
}

DRAG_INLINE TYPED(dd) TYPED(dd_add)(TYPED(dd) a, TYPED(dd) b) {
    TYPED(dd) sum = TYPED(dd_sum)(a.high, b.high);
    return TYPED(dd_sum)(sum.high, sum.low + (a.low + b.low));
}

DRAG_INLINE TYPED(dd) TYPED(dd_subtract)(TYPED(dd) a, TYPED(dd) b) {
    return TYPED(dd_add)(a, TYPED(dd_negate)(b));
}

/* A product whose high part is not yet rounded from the whole: enough for a further product. */
DRAG_INLINE TYPED(dd) TYPED(dd_loose_multiply)(TYPED(dd) a, TYPED(dd) b) {
    TYPED(dd) product = TYPED(dd_product)(a.high, b.high);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

DRAG_INLINE TYPED(dd) TYPED(dd_multiply)(TYPED(dd) a, TYPED(dd) b) {
    TYPED(dd) product = TYPED(dd_loose_multiply)(a, b);
    return TYPED(dd_ordered_sum)(product.high, product.low);
}

/* a*b in one lane. */
DRAG_INLINE lane TYPED(dd_rounded_product)(TYPED(dd) a, TYPED(dd) b) {
    return fused(a.high, b.high, a.high * b.low + a.low * b.high);
}

DRAG_INLINE TYPED(dd) TYPED(dd_divide)(TYPED(dd) a, TYPED(dd) b) {
    lane high = a.high / b.high;
    lane rest = fused(-high, b.high, a.high) + (a.low - high * b.low);
    return TYPED(dd_ordered_sum)(high, rest / b.high);
}

/* For a > 0. */
DRAG_INLINE TYPED(dd) TYPED(dd_root)(TYPED(dd) a) {
    lane high = square_root(a.high);
    return TYPED(dd_ordered_sum)(high, (fused(-high, high, a.high) + a.low) / (high + high));
}

/* Loose, as above, and with one division where dd_divide takes two. */
DRAG_INLINE TYPED(dd) TYPED(dd_loose_reciprocal)(TYPED(dd) a) {
    lane high = 1 / a.high;
    TYPED(dd) reciprocal = {high, high * (fused(-high, a.high, splat(1)) - high * a.low)};
    return reciprocal;
}
