/* Which instruction sets this build holds kernels for. The library holds every one that its target
 * could have, and asks the processor. The single header holds one: what its user's flags allow. */
#ifndef DRAG_STABLE_ISA_H
#define DRAG_STABLE_ISA_H

/* drag_isa, for the preprocessor. */
#define KERNEL_PORTABLE 1
#define KERNEL_AVX2 2
#define KERNEL_AVX512 3
#define KERNEL_NEON 4

/* GCC for Windows does not align the stack for wide vectors. */
#if !defined(__GNUC__) || (defined(_WIN32) && !defined(__clang__))
#define KERNEL_ALLOWED_ISA KERNEL_PORTABLE
#elif defined(__AVX512F__) && defined(__FMA__)
#define KERNEL_ALLOWED_ISA KERNEL_AVX512
#elif defined(__AVX2__) && defined(__FMA__)
#define KERNEL_ALLOWED_ISA KERNEL_AVX2
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define KERNEL_ALLOWED_ISA KERNEL_NEON
#else
#define KERNEL_ALLOWED_ISA KERNEL_PORTABLE
#endif

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(DRAG_SINGLE_HEADER)
#define KERNEL_ASKS_PROCESSOR 1
#else
#define KERNEL_ASKS_PROCESSOR 0
#endif

/* The set of baseline.c. Where the processor is asked, it must be the one that all can run. */
#if KERNEL_ASKS_PROCESSOR
#define KERNEL_BASELINE_ISA KERNEL_PORTABLE
#else
#define KERNEL_BASELINE_ISA KERNEL_ALLOWED_ISA
#endif

#endif
