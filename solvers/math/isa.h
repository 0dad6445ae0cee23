/* Which instruction sets this build holds code for, and how a call reaches the right copy. */
#ifndef DRAG_ISA_H
#define DRAG_ISA_H

#include "../drag.h"

/* DRAG_PORTABLE_ONLY builds the code that every other processor gets, and nothing else. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(DRAG_PORTABLE_ONLY)
#define LANES_ASK_PROCESSOR 1
#else
#define LANES_ASK_PROCESSOR 0
#endif

/* GCC for Windows does not align the stack for wide vectors. */
#if LANES_ASK_PROCESSOR && (!defined(_WIN32) || defined(__clang__))
#define LANES_HAVE_AVX 1
#else
#define LANES_HAVE_AVX 0
#endif

#if defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON) && !defined(DRAG_PORTABLE_ONLY)
#define LANES_HAVE_NEON 1
#else
#define LANES_HAVE_NEON 0
#endif

static inline drag_isa drag_widest_isa(void) {
#if LANES_ASK_PROCESSOR
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return LANES_HAVE_AVX && __builtin_cpu_supports("avx512vl") &&
                       __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")
                   ? DRAG_ISA_AVX512
                   : DRAG_ISA_AVX2;
#endif
    return LANES_HAVE_NEON ? DRAG_ISA_NEON : DRAG_ISA_PORTABLE;
}

/* The copy of TYPED(name) for `isa`, where `name` ends in _f32 or _f64: the one that takes one
 * shot at a time, and the one with the most lanes. */
#if LANES_ASK_PROCESSOR
#define ONE_LANE(isa, name) ((isa) == DRAG_ISA_PORTABLE ? name##_portable : name##_fma)
#else
#define ONE_LANE(isa, name) ((void)(isa), name##_portable)
#endif

#if LANES_HAVE_AVX
#define ALL_LANES(isa, name)                                                                       \
    ((isa) == DRAG_ISA_AVX512 ? name##_avx512                                                      \
     : (isa) == DRAG_ISA_AVX2 ? name##_avx2                                                        \
                              : name##_portable)
#elif LANES_HAVE_NEON
#define ALL_LANES(isa, name) ((isa) == DRAG_ISA_NEON ? name##_neon : name##_portable)
#else
#define ALL_LANES ONE_LANE
#endif

/* For a few lanes of work on one shot, where the widest vectors take longer over each step. */
#if LANES_HAVE_AVX
#define FEW_LANES(isa, name) ((isa) == DRAG_ISA_PORTABLE ? name##_portable : name##_avx2)
#else
#define FEW_LANES ALL_LANES
#endif

#endif
