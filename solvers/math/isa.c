#include "isa.h"

int drag_isa_available(drag_isa isa) {
#if LANES_ASK_PROCESSOR
    int avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    if (isa == DRAG_ISA_AVX2)
        return avx2;
    if (isa == DRAG_ISA_AVX512)
        return LANES_HAVE_AVX && avx2 && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
#endif
    return isa == DRAG_ISA_BEST || isa == DRAG_ISA_PORTABLE ||
           (isa == DRAG_ISA_NEON && LANES_HAVE_NEON);
}
