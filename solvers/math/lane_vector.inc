/* What the compiler's vector extension gives every instruction set. See lane_scalar.inc. */
enum { lane_count = sizeof(lane) / sizeof(real) };
typedef real_bits lane_bits __attribute__((vector_size(sizeof(lane))));

DRAG_INLINE lane splat(real value) {
    const lane zero = {0};
    return value - zero;
}

DRAG_INLINE lane_bits to_bits(lane value) {
    return (lane_bits)value;
}

DRAG_INLINE lane from_bits(lane_bits bits) {
    return (lane)bits;
}

DRAG_INLINE lane magnitude(lane value) {
    return from_bits(to_bits(value) & (~(real_bits)0 >> 1));
}

DRAG_INLINE lane_mask TYPED(between)(real low, lane value, real high) {
    return at_most(splat(low), value) & at_most(value, splat(high));
}

DRAG_INLINE lane_mask TYPED(no_larger)(lane value, real size) {
    return at_most(magnitude(value), splat(size));
}

/* One term of successive rows, which the compiler makes a constant. */
DRAG_INLINE lane TYPED(column_from)(const real *table, int row, int first, int term) {
    lane column = {0};
    DRAG_UNROLL
    for (int i = 0; i < lane_count; i++)
        column[i] = table[(first + i) * row + term];
    return column;
}

typedef float TYPED(lane_floats) __attribute__((vector_size(lane_count * sizeof(float))));

DRAG_INLINE lane TYPED(load_floats)(const float *from, int count) {
    TYPED(lane_floats) narrow = {0};
    memcpy(&narrow, from, (size_t)count * sizeof(float));
    return __builtin_convertvector(narrow, lane);
}

DRAG_INLINE void TYPED(store_floats)(float *to, lane value, int count) {
    TYPED(lane_floats) narrow = __builtin_convertvector(value, TYPED(lane_floats));
    memcpy(to, &narrow, (size_t)count * sizeof(float));
}
