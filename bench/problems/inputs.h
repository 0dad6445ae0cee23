/* The named numbers that problems take. Each is an option, a study key and a CSV column. */
#ifndef BENCH_PROBLEMS_INPUTS_H
#define BENCH_PROBLEMS_INPUTS_H

#include <stdint.h>

#include "bench/io/origin.h"

typedef enum input_id {
    INPUT_GRAVITY,
    INPUT_DRAG,
    INPUT_MASS,
    INPUT_DT,
    INPUT_MAX_SPEED,
    INPUT_HEIGHT,
    INPUT_SPEED,
    INPUT_DISTANCE,
    INPUT_ANGLE,
    INPUT_ANGLE_RAD,
    INPUT_TIME,
    INPUT_STEP,
    INPUT_TARGET_X,
    INPUT_TARGET_Y,
    INPUT_TARGET_Z,
    INPUT_TARGET_VX,
    INPUT_TARGET_VY,
    INPUT_TARGET_VZ,
    INPUT_SHOOTER_VX,
    INPUT_SHOOTER_VY,
    INPUT_SHOOTER_VZ,
    INPUT_WIND_X,
    INPUT_WIND_Y,
    INPUT_WIND_Z,
    INPUT_DOWN_X,
    INPUT_DOWN_Y,
    INPUT_DOWN_Z,
    INPUT_SLOPE,
    INPUT_SLOPE_RAD,
    INPUT_APEX,
    INPUT_X0,
    INPUT_Y0,
    INPUT_Z0,
    INPUT_VX0,
    INPUT_VY0,
    INPUT_VZ0,
    INPUT_TARGET_AX,
    INPUT_TARGET_AY,
    INPUT_TARGET_AZ,
    INPUT_TARGET_GRAVITY,
    INPUT_TARGET_DRAG,
    INPUT_BARREL,
    INPUT_COUNT,
    WORLD_INPUTS = INPUT_HEIGHT /* those before it make the world, and every problem takes them */
} input_id;

typedef uint64_t input_set;
#define INPUT_BIT(id) ((input_set)1 << (id))
#define VECTOR_BITS(x) ((input_set)7 << (x))
static_assert(INPUT_COUNT < 64, "an input_set has a bit for each input");

/* A search takes the five random streams from this one. */
constexpr int SEARCH_STREAMS = 27;

typedef struct span {
    double low, high;
    bool log;
} span;

typedef enum input_sign { ANY_SIGN, NOT_NEGATIVE, POSITIVE } input_sign;

typedef struct input {
    const char *name, *unit, *help;
    unsigned stream; /* of random numbers. Stored points depend on it, so it never changes */
    double fallback; /* NaN: the model or the problem decides */
    input_sign sign;
    bool required;   /* otherwise it has its fallback */
    bool is_degrees; /* solvers get the next input, its twin in radians */
    bool promised_at_zero;
    bool whole;         /* a count, which no precision rounds */
    double largest;     /* magnitude allowed; 0: any finite one */
    const char *remedy; /* for a value that is not allowed; may be nullptr */
    span ordinary;      /* in game shots: what a sweep takes for an input left open */
    span promised;      /* the magnitudes for which `stable` may not decline; all, if left out */
} input;

extern const input inputs[INPUT_COUNT];

/* One value for each input; NaN where there is none. */
typedef struct point {
    double input[INPUT_COUNT];
} point;

point point_empty(void);

/* The inputs that have a value. */
input_set point_given(const point *self);

/* INPUT_COUNT if there is no such input; input_read_name stops instead. */
input_id input_find(const char *name);
input_id input_read_name(const char *name, origin where);

/* The same quantity in another unit (`angle` and `angle_rad`), or `id` itself. */
input_id input_twin(input_id id);
input_set input_and_twin(input_id id);

/* Stops, with the remedy, unless the input allows `value`. */
void input_check(input_id id, double value, origin where);

/* "--max-speed" for max_speed. The text is interned. */
const char *input_option(input_id id);

#endif
