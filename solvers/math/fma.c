/* Method: Dekker's product, a two-sum with the addend, and the two tails added. Where that last
 *         sum could be a midpoint it is rounded to odd, after Boldo and Melquiond. */
#include "scalar.h"

/* Veltkamp's split leaves 26 bits in each part, so that products of parts are exact. */
DRAG_INLINE dd split_in_halves(double value) {
    double scaled = value * (0x1p27 + 1), high = scaled - (scaled - value);
    dd halves = {high, value - high};
    return halves;
}

DRAG_INLINE dd product_by_halves(double a, double b) {
    dd x = split_in_halves(a), y = split_in_halves(b), product = {a * b, 0};
    product.low =
        ((x.high * y.high - product.high) + (x.high * y.low + x.low * y.high)) + x.low * y.low;
    return product;
}

/* a + b if that is exact, or else its neighbour with an odd last bit. */
static double sum_to_odd(double a, double b) {
    dd sum = dd_sum(a, b);
    uint64_t bits = to_bits(sum.high);
    if (sum.low != 0 && !(bits & 1))
        bits = (sum.low > 0) == (sum.high > 0) ? bits + 1 : bits - 1;
    return from_bits(bits);
}

float drag_fmaf_near_midpoint(double product, double c) {
    return (float)sum_to_odd(product, c);
}

/* (high + low)*2^exponent. A subnormal result is rounded again, and `low` must break a tie. */
static double scale_back(double high, double low, int exponent) {
    dd sum = dd_sum(high, low);
    double scaled = ldexp(sum.high, exponent), lost = sum.high - ldexp(scaled, -exponent);
    if (sum.low != 0 && lost != 0 && fabs(lost) == ldexp(1, -1075 - exponent))
        return ldexp(sum.high + copysign(lost, sum.low), exponent);
    return scaled;
}

DRAG_OUT_OF_LINE double fma_of_any_size(double a, double b, double c) {
    /* A product has 106 bits, so a term this many binades down can only break a tie. */
    const int far_apart = 200;
    if (a == 0 || b == 0 || !isfinite(a) || !isfinite(b))
        return a * b + c;
    if (c == 0 || !isfinite(c))
        return c == 0 ? a * b : c;
    int of_a, of_b, of_c;
    dd product = product_by_halves(frexp(a, &of_a), frexp(b, &of_b));
    double addend = frexp(c, &of_c);
    int gap = of_c - of_a - of_b;
    if (gap > far_apart)
        return c;
    dd sum = dd_sum(product.high, ldexp(addend, gap < -far_apart ? -far_apart : gap));
    return scale_back(sum.high, sum_to_odd(sum.low, product.low), of_a + of_b);
}

double drag_soft_fma(double a, double b, double c) {
    dd product = product_by_halves(a, b), sum = dd_sum(product.high, c);
    double tail = sum.low + product.low;
    /* Neither the product's tail underflows nor a split overflows, which leaves a NaN. */
    int fits = fabs(product.high) > 0x1p-960 && fabs(tail) < 0x1p1000;
    /* A midpoint is 1 or 3 times a power of two away from sum.high. */
    if (DRAG_RARELY(!fits || to_bits(tail) << 13 == 0))
        return fits ? sum.high + sum_to_odd(sum.low, product.low) : fma_of_any_size(a, b, c);
    return sum.high + tail;
}
