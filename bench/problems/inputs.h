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
    INPUT_COUNT,
    WORLD_INPUTS = INPUT_HEIGHT /* those before it make the world, and every problem takes them */
} input_id;

typedef uint64_t input_set;
#define INPUT_BIT(id) ((input_set)1 << (id))

typedef struct span {
    double low, high;
    bool log;
} span;

typedef enum input_sign { ANY_SIGN, NOT_NEGATIVE, POSITIVE } input_sign;

typedef struct input {
    const char *name, *unit, *help;
    double fallback; /* NaN: the model or the problem decides */
    input_sign sign;
    bool required; /* otherwise it has its fallback */
    bool promised_at_zero;
    bool whole;         /* a count, which no precision rounds */
    double largest;     /* magnitude allowed; 0: any finite one */
    const char *remedy; /* for a value that is not allowed; may be nullptr */
    span ordinary;      /* in game shots: what a sweep takes for a required input left open */
    span promised;      /* the magnitudes for which `stable` may not decline; all, if left out */
} input;

extern const input inputs[INPUT_COUNT];

/* One value for each input; NaN where there is none. */
typedef struct point {
    double input[INPUT_COUNT];
} point;

point point_empty(void);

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
