/* Included first in every file of the faster WebAssembly module. Relaxed SIMD's multiply-add is
 * fused wherever the processor's is, and alike throughout a run. wasm.ts uses this module only once
 * it has seen that, so the bits are those of every other build. */
#include <math.h>
#include <wasm_simd128.h>

#define __FP_FAST_FMA 1
#define fma(a, b, c)                                                                               \
    wasm_f64x2_extract_lane(                                                                       \
        wasm_f64x2_relaxed_madd(wasm_f64x2_splat(a), wasm_f64x2_splat(b), wasm_f64x2_splat(c)), 0)
#define fmaf(a, b, c)                                                                              \
    wasm_f32x4_extract_lane(                                                                       \
        wasm_f32x4_relaxed_madd(wasm_f32x4_splat(a), wasm_f32x4_splat(b), wasm_f32x4_splat(c)), 0)
