/* The lane type at width 1, in portable C. It also documents what every lane header provides.
 * Lanes take + - * / with each other and with reals; masks take & | and & ~. */
typedef real lane;
typedef real_bits lane_bits;
typedef unsigned lane_mask;
enum { lane_count = 1 };

DRAG_INLINE lane splat(real value) {
    return value;
}

DRAG_INLINE lane_bits to_bits(lane value) {
    lane_bits bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

DRAG_INLINE lane from_bits(lane_bits bits) {
    lane value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* a*b + c with one rounding, even where the processor lacks the instruction. */
DRAG_INLINE lane fused(lane a, lane b, lane c) {
#if LANE_KIND == LANE_PLAIN
    return drag_fma(a, b, c);
#elif LANE_KIND == LANE_FMA
    return BY_PRECISION(__builtin_fmaf, __builtin_fma)(a, b, c);
#elif DRAG_FMA_IS_GIVEN
    return BY_PRECISION(fmaf, fma)(a, b, c);
#else
    return BY_PRECISION(drag_soft_fmaf, drag_soft_fma)(a, b, c);
#endif
}

DRAG_INLINE lane square_root(lane value) {
    return BY_PRECISION(sqrtf, sqrt)(value);
}

DRAG_INLINE lane magnitude(lane value) {
    return BY_PRECISION(fabsf, fabs)(value);
}

/* Both give `b` if either is NaN. */
DRAG_INLINE lane lesser(lane a, lane b) {
    return a < b ? a : b;
}

DRAG_INLINE lane greater(lane a, lane b) {
    return a > b ? a : b;
}

DRAG_INLINE lane_mask less(lane a, lane b) {
    return a < b;
}

DRAG_INLINE lane_mask at_most(lane a, lane b) {
    return a <= b;
}

/* For 0 < low <= high. Positive numbers order as their bits do, so one comparison serves. */
DRAG_INLINE lane_mask TYPED(between)(real low, lane value, real high) {
    return to_bits(value) - to_bits(low) <= to_bits(high) - to_bits(low);
}

DRAG_INLINE lane_mask TYPED(no_larger)(lane value, real size) {
    return (lane_bits)(to_bits(value) << 1) <= (lane_bits)(to_bits(size) << 1);
}

DRAG_INLINE lane pick(lane_mask mask, lane if_set, lane if_clear) {
    return mask ? if_set : if_clear;
}

/* Bit i stands for lane i. */
DRAG_INLINE unsigned flags(lane_mask mask) {
    return mask;
}

/* From a table of 16 rows of `row` terms. The index comes from row_key. */
DRAG_INLINE lane TYPED(look_up)(const real *table, int row, lane_bits index, int term) {
    return (table + (size_t)(index & 15) * (size_t)row)[term];
}

/* The first `count` lanes. The others read as 0 and are not written. */
DRAG_INLINE lane TYPED(load)(const real *from, int count) {
    (void)count;
    return *from;
}

DRAG_INLINE void TYPED(store)(real *to, lane value, int count) {
    (void)count;
    *to = value;
}

/* The same for floats, whatever the lane's precision. */
DRAG_INLINE lane TYPED(load_floats)(const float *from, int count) {
    (void)count;
    return (lane)*from;
}

DRAG_INLINE void TYPED(store_floats)(float *to, lane value, int count) {
    (void)count;
    *to = (float)value;
}

/* Whole numbers from 0 to 127, such as statuses. */
DRAG_INLINE void TYPED(store_bytes)(uint8_t *to, lane value, int count) {
    (void)count;
    *to = (uint8_t)value;
}
