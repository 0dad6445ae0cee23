#include "../stable/kernels.h"

int drag_isa_available(drag_isa isa) {
#if KERNEL_ASKS_PROCESSOR
    int avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    if (isa == DRAG_ISA_AVX2)
        return avx2;
    if (isa == DRAG_ISA_AVX512)
        return avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
#endif
    return isa == DRAG_ISA_BEST || isa == DRAG_ISA_PORTABLE || (int)isa == KERNEL_BASELINE_ISA;
}
