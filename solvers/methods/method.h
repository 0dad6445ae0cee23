/* Turns one body into a solver for both problems in both precisions. Valid C11 and C++17.
 *
 *     #ifndef REAL
 *     #define METHOD_FILE "mine.c"
 *     #include "method.h"
 *     const drag_solver drag_mine = {..., .solve = METHOD_CALLS};
 *     #else
 *     DRAG_INLINE void TYPED(find_root)(const TYPED(equation) *equation, TYPED(root) *root) {...}
 *     #endif
 *
 * The file is included again for each precision, with REAL as float or double. equation.inc has
 * the types. A method that does not solve that equation defines METHOD_FIRES_SHOTS, and then
 * solve_shot and solve_angle in place of find_root. One that defines METHOD_HAS_FIRST_PASS may
 * settle plain shots in a loop of its own, as bench/peers/closed_form.inc does. */
#include <float.h>
#include <string.h>

#include "../math/hints.h"
#include "../model/applies.h"
#include "../model/flight.h"
#include "../stable/careful.h"

#ifdef __cplusplus
#include <math.h>
#else
#include <tgmath.h>
#endif

enum { METHOD_MAX_ROUNDS = 100 };

#undef TYPED
#define REAL float
#define TYPED(name) name##_f32
#define RIGHT_ANGLE 0x1.921fb4p0f
#include "loop.inc"

#define REAL double
#define TYPED(name) name##_f64
#define RIGHT_ANGLE 0x1.921fb54442d18p0
#include "loop.inc"

/* clang-format off */
#ifdef METHOD_FIRES_SHOTS
#define METHOD_CALLS {{speed_f32, speed_f64}, {range_f32, range_f64}, {angle_f32, angle_f64}}
#else
#define METHOD_CALLS {{speed_f32, speed_f64}, {range_f32, range_f64}, {NULL, NULL}}
#endif
/* clang-format on */
