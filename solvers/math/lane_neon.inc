/* The lane type for 64-bit Arm. See lane_scalar.inc. */
#define NEON(operation) BY_PRECISION(v##operation##q_f32, v##operation##q_f64)

typedef BY_PRECISION(float32x4_t, float64x2_t) lane;
typedef BY_PRECISION(uint32x4_t, uint64x2_t) lane_mask;

DRAG_INLINE lane fused(lane a, lane b, lane c) {
    return NEON(fma)(c, a, b);
}

DRAG_INLINE lane square_root(lane value) {
    return NEON(sqrt)(value);
}

/* Arm's own minimum and maximum treat NaN and -0 in another way. */
DRAG_INLINE lane lesser(lane a, lane b) {
    return NEON(bsl)(NEON(clt)(a, b), a, b);
}

DRAG_INLINE lane greater(lane a, lane b) {
    return NEON(bsl)(NEON(cgt)(a, b), a, b);
}

DRAG_INLINE lane_mask less(lane a, lane b) {
    return NEON(clt)(a, b);
}

DRAG_INLINE lane_mask at_most(lane a, lane b) {
    return NEON(cle)(a, b);
}

DRAG_INLINE lane pick(lane_mask mask, lane if_set, lane if_clear) {
    return NEON(bsl)(mask, if_set, if_clear);
}

DRAG_INLINE unsigned flags(lane_mask mask) {
    static const real_bits weights[4] = {1, 2, 4, 8};
    return (unsigned)BY_PRECISION(vaddvq_u32,
                                  vaddvq_u64)(mask & BY_PRECISION(vld1q_u32, vld1q_u64)(weights));
}

#include "lane_vector.inc"

DRAG_INLINE lane TYPED(look_up)(const real *table, int row, lane_bits index, int term) {
    lane found = {0};
    DRAG_UNROLL
    for (int i = 0; i < lane_count; i++)
        found[i] = table[(index[i] & 15) * (real_bits)row + (real_bits)term];
    return found;
}

DRAG_INLINE lane TYPED(load)(const real *from, int count) {
    lane value = {0};
    memcpy(&value, from, (size_t)count * sizeof(real));
    return value;
}

DRAG_INLINE void TYPED(store)(real *to, lane value, int count) {
    memcpy(to, &value, (size_t)count * sizeof(real));
}

DRAG_INLINE void TYPED(store_bytes)(uint8_t *to, lane value, int count) {
    lane_bits whole = to_bits(value + INTEGER_SHIFT);
    for (int i = 0; i < count; i++)
        to[i] = (uint8_t)whole[i];
}
