/* The engines' own loops, operation for operation. docs/engines.md lists the rules. */
#ifndef REFERENCE_SIMULATOR_SIMULATOR_H
#define REFERENCE_SIMULATOR_SIMULATOR_H

#include "reference/reference.h"

constexpr int SIMULATOR_MAX_STEPS = 100000000;

/* The first two equal DRAG_F32 and DRAG_F64. The third carries 256 bits. */
typedef enum simulator_arithmetic {
    SIMULATE_F32,
    SIMULATE_F64,
    SIMULATE_EXACT,
    SIMULATOR_ARITHMETIC_COUNT
} simulator_arithmetic;

/* What the engine itself works in. A home-made loop counts as float, as in most games. */
simulator_arithmetic simulator_arithmetic_of(drag_model model);

typedef struct body {
    double x, y, vx, vy;
} body;

/* `continuous` has no loop of its own: its step is the exact solution over dt. */
typedef struct launch {
    drag_settings settings; /* a max_speed of 0 is the engine's own cap */
    simulator_arithmetic arithmetic;
    body start;
    double ground; /* the rise of the plane for each unit of x from the start */
} launch;

/* Sees the body after `step` steps, step 0 first, and returns whether to go on. */
typedef bool step_watcher(void *context, long step, const body *now);

/* Steps until `watch` says stop. Returns whether the speed cap changed the velocity. */
bool simulator_run(const launch *shot, step_watcher *watch, void *context);

/* The body after `steps` steps. */
body simulator_state(const launch *shot, long steps);

/* A shot from (0, height), its velocity rounded once to the arithmetic's type. */
launch simulator_aim(const drag_settings *settings, simulator_arithmetic arithmetic, double height,
                     double angle, double speed);

typedef enum flight_end {
    FLIGHT_LANDED,
    FLIGHT_STAYED_BELOW, /* no step was above the plane, and it is falling */
    FLIGHT_HANGS,        /* it has no vertical speed and gains none, or it sleeps */
    FLIGHT_STALLED,      /* it still has a velocity, but rounding keeps its height fixed */
    FLIGHT_RESTS,        /* with no gravity, drag has stopped it */
    FLIGHT_OVERFLOWED,
    FLIGHT_TOO_LONG,
    FLIGHT_END_COUNT
} flight_end;

typedef struct flight {
    flight_end end;
    long steps;
    bool capped;
    body start, before, last;          /* the first state and the last two */
    double chord_distance, chord_time; /* NaN unless it landed */
} flight;

/* Follows a shot to the first step at or below the plane after one above it, or for `max_steps`.
 * `watch` may be nullptr; it sees every step and may end the flight as FLIGHT_TOO_LONG. */
flight simulator_fly(const launch *shot, long max_steps, step_watcher *watch, void *context);

/* Where it came down: by step, or else by chord. NaN if it did not. */
double simulator_landing(const flight *flown, drag_landing landing);

/* Fires `value`, a solver's first result for an arc of `question`, in the own loop of `engine`,
 * from x = `origin`.
 * Returns the miss in metres: for `range`, from `value` to the landing (by step if the question
 * asks so, otherwise by chord); else the closest approach to the target. Infinite if the shot
 * gives no such point within a million steps. */
double simulator_miss(const drag_settings *engine, const reference_question *question, double value,
                      double origin);

#endif
