/* The lane type for AVX2 with FMA. See lane_scalar.inc. */
#define AVX2(operation) BY_PRECISION(_mm256_##operation##_ps, _mm256_##operation##_pd)

typedef BY_PRECISION(__m256, __m256d) lane;
typedef long long lane_mask __attribute__((vector_size(32)));

DRAG_INLINE lane fused(lane a, lane b, lane c) {
    return AVX2(fmadd)(a, b, c);
}

DRAG_INLINE lane square_root(lane value) {
    return AVX2(sqrt)(value);
}

DRAG_INLINE lane lesser(lane a, lane b) {
    return AVX2(min)(a, b);
}

DRAG_INLINE lane greater(lane a, lane b) {
    return AVX2(max)(a, b);
}

DRAG_INLINE lane_mask less(lane a, lane b) {
    return (lane_mask)(a < b);
}

DRAG_INLINE lane_mask at_most(lane a, lane b) {
    return (lane_mask)(a <= b);
}

DRAG_INLINE lane pick(lane_mask mask, lane if_set, lane if_clear) {
    return AVX2(blendv)(if_clear, if_set, (lane)mask);
}

DRAG_INLINE unsigned flags(lane_mask mask) {
    return (unsigned)AVX2(movemask)((lane)mask);
}

#include "lane_vector.inc"

/* Neighbouring terms share these loads and shuffles, which beats gathers and permutes. */
DRAG_INLINE lane TYPED(look_up)(const real *table, int row, lane_bits index, int term) {
    const int together = lane_count / 2;
    int first =
        term / together * together < row - together ? term / together * together : row - together;
    lane rows[lane_count / 2];
    DRAG_UNROLL
    for (int i = 0; i < together; i++)
        rows[i] = BY_PRECISION(_mm256_loadu2_m128, _mm256_loadu2_m128d)(
            table + (size_t)index[i + together] + first, table + (size_t)index[i] + first);
#if LANE_BITS == 32
    int is_early = term - first < 2;
    lane near =
        is_early ? _mm256_unpacklo_ps(rows[0], rows[1]) : _mm256_unpackhi_ps(rows[0], rows[1]);
    lane far =
        is_early ? _mm256_unpacklo_ps(rows[2], rows[3]) : _mm256_unpackhi_ps(rows[2], rows[3]);
    return (term - first) % 2 ? _mm256_shuffle_ps(near, far, 0xee)
                              : _mm256_shuffle_ps(near, far, 0x44);
#else
    return term == first ? _mm256_unpacklo_pd(rows[0], rows[1])
                         : _mm256_unpackhi_pd(rows[0], rows[1]);
#endif
}

DRAG_INLINE lane_mask TYPED(first_lanes)(int count) {
    static const real positions[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    return less(AVX2(loadu)(positions), splat((real)count));
}

DRAG_INLINE lane TYPED(load)(const real *from, int count) {
    return count == lane_count ? AVX2(loadu)(from)
                               : AVX2(maskload)(from, TYPED(first_lanes)(count));
}

DRAG_INLINE void TYPED(store)(real *to, lane value, int count) {
    if (count == lane_count)
        AVX2(storeu)(to, value);
    else
        AVX2(maskstore)(to, TYPED(first_lanes)(count), value);
}

DRAG_INLINE void TYPED(store_bytes)(uint8_t *to, lane value, int count) {
#if LANE_BITS == 32
    __m256i whole = _mm256_cvttps_epi32(value);
    __m128i words =
        _mm_packs_epi32(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
#else
    __m128i whole = _mm256_cvttpd_epi32(value), words = _mm_packs_epi32(whole, whole);
#endif
    __m128i bytes = _mm_packs_epi16(words, words);
    if (count == lane_count)
        memcpy(to, &bytes, lane_count);
    else
        memcpy(to, &bytes, (size_t)count);
}
