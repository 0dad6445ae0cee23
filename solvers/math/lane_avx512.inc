/* The lane type for AVX-512. See lane_scalar.inc. */
#define AVX512(operation) BY_PRECISION(_mm512_##operation##_ps, _mm512_##operation##_pd)

typedef BY_PRECISION(__m512, __m512d) lane;
typedef BY_PRECISION(__mmask16, __mmask8) lane_mask;

DRAG_INLINE lane fused(lane a, lane b, lane c) {
    return AVX512(fmadd)(a, b, c);
}

DRAG_INLINE lane square_root(lane value) {
    return AVX512(sqrt)(value);
}

DRAG_INLINE lane lesser(lane a, lane b) {
    return AVX512(min)(a, b);
}

DRAG_INLINE lane greater(lane a, lane b) {
    return AVX512(max)(a, b);
}

DRAG_INLINE lane_mask less(lane a, lane b) {
    return BY_PRECISION(_mm512_cmp_ps_mask, _mm512_cmp_pd_mask)(a, b, _CMP_LT_OQ);
}

DRAG_INLINE lane_mask at_most(lane a, lane b) {
    return BY_PRECISION(_mm512_cmp_ps_mask, _mm512_cmp_pd_mask)(a, b, _CMP_LE_OQ);
}

DRAG_INLINE lane pick(lane_mask mask, lane if_set, lane if_clear) {
    return AVX512(mask_blend)(mask, if_clear, if_set);
}

DRAG_INLINE unsigned flags(lane_mask mask) {
    return mask;
}

#include "lane_vector.inc"

DRAG_INLINE lane TYPED(look_up)(const real *table, int row, lane_bits index, int term) {
#if LANE_BITS == 32
    return _mm512_permutexvar_ps((__m512i)index, TYPED(column_from)(table, row, 0, term));
#else
    return _mm512_permutex2var_pd(TYPED(column_from)(table, row, 0, term), (__m512i)index,
                                  TYPED(column_from)(table, row, 8, term));
#endif
}

DRAG_INLINE lane TYPED(load)(const real *from, int count) {
    return AVX512(maskz_loadu)((lane_mask)((1u << count) - 1), from);
}

DRAG_INLINE void TYPED(store)(real *to, lane value, int count) {
    AVX512(mask_storeu)(to, (lane_mask)((1u << count) - 1), value);
}

DRAG_INLINE void TYPED(store_bytes)(uint8_t *to, lane value, int count) {
    __m512i whole = (__m512i)(value + INTEGER_SHIFT);
    _mm_mask_storeu_epi8(to, (__mmask16)((1u << count) - 1),
                         BY_PRECISION(_mm512_cvtepi32_epi8, _mm512_cvtepi64_epi8)(whole));
}
