/* What hot paths tell the compiler, where it can be told. */
#ifndef DRAG_HINTS_H
#define DRAG_HINTS_H

#ifdef __GNUC__
#define DRAG_INLINE static inline __attribute__((always_inline, unused))
#define DRAG_OUT_OF_LINE static __attribute__((noinline, unused))
#define DRAG_FLATTEN static __attribute__((flatten))
#define DRAG_PURE __attribute__((const))
#define DRAG_UNROLL _Pragma("GCC unroll 20")
#define DRAG_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define DRAG_INLINE static inline
#define DRAG_OUT_OF_LINE static
#define DRAG_FLATTEN static
#define DRAG_PURE
#define DRAG_UNROLL
#define DRAG_RARELY(condition) (condition)
#endif

#endif
