/* Trial shots: run the recurrence and land by chord. `continuous` borrows PhysX's recurrence.
 * Its rounds are steps, of which a solve may take 100,000 in all.
 *
 * Weakness: time and rounding error both grow with the length of the flight. */
#ifndef REAL
#define METHOD_FILE "stepping.c"
#define METHOD_FIRES_SHOTS
#define STEP_BUDGET 100000
#include "method.h"

const drag_solver drag_stepping = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "stepping",
    .summary = "runs the engine's steps, and bisects on speed or angle",
    .solve = METHOD_CALLS,
    .tolerance_unit = "relative speed, or radians",
    .tolerance = {1e-4, 1e-8},
};

#else

typedef struct TYPED(stepper) {
    REAL r, kick, carry, sag, dt;
    int32_t steps;
    int dives; /* the last flight ended on a step that fell further than it advanced */
} TYPED(stepper);

typedef struct TYPED(point) {
    REAL x, y, time;
} TYPED(point);

static TYPED(stepper) TYPED(new_stepper)(const drag_settings *settings, const TYPED(world) *world) {
    REAL r = world->r, beta = world->beta, c = world->c, e = world->e, step = world->step;
    if (settings->model == DRAG_CONTINUOUS)
        r = beta = c = e = fmax((REAL)0, 1 - (REAL)settings->drag * step);
    REAL gain = world->gravity * step;
    return (TYPED(stepper)){r, beta * gain, c * step, e * gain * step, step, 0, 0};
}

/* Flies until the body passes x = `wall`, or sinks at or below the plane. Gives that step's ends.
 */
static void TYPED(fly)(TYPED(stepper) *stepper, REAL height, REAL angle, REAL speed, REAL wall,
                       TYPED(point) *from, TYPED(point) *to) {
    TYPED(stepper) rule = *stepper;
    REAL vx = speed * cos(angle), vy = speed * sin(angle);
    TYPED(point) now = {0, height, 0}, before;
    int32_t steps = 0;
    do {
        before = now;
        now.x += rule.carry * vx;
        now.y += rule.carry * vy - rule.sag;
        vx *= rule.r;
        vy = rule.r * vy - rule.kick;
    } while (++steps < STEP_BUDGET - rule.steps && now.x < wall && (now.y > 0 || now.y > before.y));
    stepper->steps += steps;
    stepper->dives = before.y - now.y > now.x - before.x;
    before.time = (REAL)(steps - 1) * rule.dt;
    now.time = (REAL)steps * rule.dt;
    *from = before;
    *to = now;
}

static TYPED(point) TYPED(between)(TYPED(point) from, TYPED(point) to, REAL share) {
    return (TYPED(point)){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
                          from.time + share * (to.time - from.time)};
}

/* How far a trial passes above the target, or minus how far it ends below and short of it. */
static REAL TYPED(clearance)(TYPED(stepper) *stepper, REAL height, REAL angle, REAL speed,
                             REAL distance, REAL *time) {
    TYPED(point) from, to;
    TYPED(fly)(stepper, height, angle, speed, distance, &from, &to);
    if (to.x >= distance)
        to = TYPED(between)(from, to, (distance - from.x) / (to.x - from.x));
    *time = to.time;
    return to.y - (distance - to.x);
}

static TYPED(arc) TYPED(step_range)(TYPED(stepper) *stepper, drag_landing landing, REAL height,
                                    REAL angle, REAL speed) {
    TYPED(point) from, to;
    TYPED(fly)(stepper, height, angle, speed, (REAL)INFINITY, &from, &to);
    if (from.y <= 0)
        return (TYPED(arc)){height == 0 ? DRAG_OK : DRAG_UNREACHABLE, 0, 0, 0};
    if (landing != DRAG_LAND_STEP)
        to = TYPED(between)(from, to, from.y / (from.y - to.y));
    return (TYPED(arc)){DRAG_OK, to.x, to.time, 0};
}

static TYPED(arc) TYPED(step_speed)(TYPED(stepper) *stepper, const TYPED(world) *world, REAL height,
                                    REAL angle, REAL distance) {
    REAL drop = height + distance * tan(angle), low = 0, high = (REAL)INFINITY;
    if (drop <= 0)
        return (TYPED(arc)){DRAG_UNREACHABLE, 0, 0, 0};
    TYPED(arc) arc = {DRAG_OK, distance / (cos(angle) * sqrt(2 * drop / world->gravity)), 0, 0};
    do {
        if (TYPED(clearance)(stepper, height, angle, arc.value, distance, &arc.time) < 0)
            low = arc.value;
        else
            high = arc.value;
        arc.value = isinf(high) ? 2 * low : (low + high) / 2;
    } while (high - low >= world->tolerance * low && low < arc.value && arc.value < high &&
             stepper->steps < STEP_BUDGET);
    /* A dive hardly advances, so only its height tells the time. */
    if (stepper->dives) {
        TYPED(arc) landed = TYPED(step_range)(stepper, DRAG_LAND_CHORD, height, angle, arc.value);
        arc.time = landed.time > 0 ? landed.time : arc.time;
    }
    return arc;
}

static void TYPED(count_steps)(const TYPED(stepper) *stepper, TYPED(arc) *arc) {
    arc->rounds = stepper->steps < STEP_BUDGET ? stepper->steps : STEP_BUDGET;
    if (stepper->steps >= STEP_BUDGET)
        arc->status = DRAG_FAILED;
}

DRAG_INLINE TYPED(arc)
    TYPED(solve_shot)(const drag_settings *settings, const TYPED(world) *world,
                      drag_problem problem, REAL height, REAL angle, REAL given) {
    TYPED(stepper) stepper = TYPED(new_stepper)(settings, world);
    TYPED(arc) arc = problem == DRAG_SPEED
                         ? TYPED(step_speed)(&stepper, world, height, angle, given)
                         : TYPED(step_range)(&stepper, settings->landing, height, angle, given);
    TYPED(count_steps)(&stepper, &arc);
    return arc;
}

/* A ternary search for any angle that clears the target; NaN if none does. */
static REAL TYPED(clearing_angle)(TYPED(stepper) *stepper, REAL tolerance, REAL height,
                                  REAL distance, REAL speed) {
    REAL low = atan2(-height, distance), high = RIGHT_ANGLE, time;
    for (int round = 0; round < METHOD_MAX_ROUNDS && high - low >= tolerance; round++) {
        REAL flat = low + (high - low) / 3, steep = high - (high - low) / 3;
        REAL under_flat = TYPED(clearance)(stepper, height, flat, speed, distance, &time);
        REAL under_steep = TYPED(clearance)(stepper, height, steep, speed, distance, &time);
        if (under_flat >= 0 || under_steep >= 0)
            return under_flat >= 0 ? flat : steep;
        if (under_flat < under_steep)
            low = flat;
        else
            high = steep;
    }
    return (REAL)NAN;
}

DRAG_INLINE void TYPED(solve_angle)(const drag_settings *settings, const TYPED(world) *world,
                                    REAL height, REAL distance, REAL speed, TYPED(arc) *arcs) {
    TYPED(stepper) stepper = TYPED(new_stepper)(settings, world);
    REAL clearing = TYPED(clearing_angle)(&stepper, world->tolerance, height, distance, speed);
    for (int which = 0; which < DRAG_MAX_ARCS; which++) {
        TYPED(arc) *arc = &arcs[which];
        REAL over = clearing, under = which == 0 ? atan2(-height, distance) : RIGHT_ANGLE;
        arc->status = isnan(clearing) ? DRAG_UNREACHABLE : DRAG_OK;
        for (int round = 0; round < METHOD_MAX_ROUNDS && arc->status == DRAG_OK; round++) {
            arc->value = (over + under) / 2;
            if (TYPED(clearance)(&stepper, height, arc->value, speed, distance, &arc->time) < 0)
                under = arc->value;
            else
                over = arc->value;
            if (fabs(over - under) < world->tolerance)
                break;
        }
        TYPED(count_steps)(&stepper, arc);
    }
}

#endif
