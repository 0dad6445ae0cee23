/* The operations of loops.inc for a `number` that is float or double. */
#include <mpfr.h>
#include <tgmath.h>

#define plus(a, b) ((a) + (b))
#define times(a, b) ((a) * (b))
#define over(a, b) ((a) / (b))
#define exceeds(a, b) ((a) > (b))
#define root sqrt
#define power pow
#define exponential exp
#define number_of(x) ((number)(x))
#define number_of_mpfr(x) ((number)mpfr_get_d(x, MPFR_RNDN))
#define to_double(x) ((double)(x))

#include "reference/simulator/loops.inc"
