/* Each constant is formed in double-double and rounded once, since its error would count against
 * every shot's bound. */
#include "constants.h"

#include <assert.h>

#include "../math/log_tail.h"

/* Whole vectors, for the loop that rounds them. */
enum { WORLD_CONSTANT_ROOM = (WORLD_CONSTANT_COUNT + 3) / 4 * 4 };

static_assert(WORLD_CONSTANT_ROOM * sizeof(double) <= sizeof((drag_world *)0)->kernel,
              "drag_world has room for the kernel's constants");

DRAG_INLINE double rounded(dd loose) {
    return loose.high + loose.low;
}

/* With b = lambda*rise at rest, the unit is (1 + b)/gamma, which is push/fall. */
DRAG_INLINE void prepare_speed(double *kernel, const precise_curve *curve, dd per_fall) {
    dd minus_b = dd_multiply(dd_loose_multiply(curve->lambda, curve->delta), per_fall);
    dd per_push = dd_loose_reciprocal(curve->push);
    dd per_unit = dd_loose_multiply(per_push, curve->fall);
    dd per_metre = dd_multiply(per_push, per_unit);
    dd rise = dd_loose_multiply(per_push, dd_negate(curve->delta));
    double dive_time = kernel[WORLD_RISE_AT_REST] / DIVE_SHARE;
    double dive_drop = greater(0, -dive_time * fabs(dive_time) * curve->fall.high / 2);

    kernel[WORLD_DIVE_DROP] = minus_b.high > DIVE_SHARE ? (double)INFINITY : dive_drop;
    kernel[WORLD_UNIT] = dd_rounded_product(curve->push, per_fall);
    kernel[WORLD_PER_UNIT] = rounded(per_unit);
    kernel[WORLD_UNIT_RISE] = rounded(rise);
    kernel[WORLD_UNIT_APEX_DEPTH] =
        2 * dd_rounded_product(dd_loose_multiply(rise, rise),
                               dd_log_tail(minus_b.high > DIVE_SHARE ? dd_of(0) : minus_b));
    kernel[WORLD_UNIT_DEPTH_PER_METRE] = 2 * per_metre.high;
    kernel[WORLD_UNIT_DEPTH_REST] = 2 * per_metre.low;
}

DRAG_INLINE void prepare_flight(double *kernel, const precise_curve *curve) {
    dd per_fall = dd_loose_reciprocal(curve->fall), per_gamma = dd_loose_reciprocal(curve->gamma);
    dd time_per_metre = dd_loose_multiply(curve->lambda, per_fall);
    kernel[WORLD_GAMMA] = curve->gamma.high;
    kernel[WORLD_GAMMA_REST] = curve->gamma.low;
    kernel[WORLD_DEPTH_PER_METRE] = 2 * rounded(per_fall);
    kernel[WORLD_TIME_PER_METRE] = rounded(time_per_metre);
    kernel[WORLD_TAU_PER_METRE] = dd_rounded_product(curve->lambda, time_per_metre);
    kernel[WORLD_RISE_PER_SPEED] = dd_rounded_product(curve->gamma, per_fall);
    kernel[WORLD_RISE_AT_REST] = -dd_rounded_product(curve->delta, per_fall);
    kernel[WORLD_INVERSE_GAMMA] = rounded(per_gamma);
    kernel[WORLD_LAMBDA_PER_GAMMA] = dd_rounded_product(curve->lambda, per_gamma);
    prepare_speed(kernel, curve, per_fall);
}

/* A lambda below these would change the greatest time by less than a rounding. */
#define LEAST_LAMBDA 1e-100
#define LEAST_LAMBDA_F32 0x1p-62

/* Just short of where the table of q/p ends. */
DRAG_INLINE double settled_drop(const double *kernel, double coast_time, double end) {
    double time = 0.999 * end * coast_time * kernel[WORLD_PER_UNIT];
    return (time * time - kernel[WORLD_UNIT_APEX_DEPTH]) * (1 / kernel[WORLD_UNIT_DEPTH_PER_METRE]);
}

DRAG_INLINE void prepare_decay(double *kernel, dd lambda) {
    int matters = lambda.high > LEAST_LAMBDA;
    dd coast_time = dd_loose_reciprocal(matters ? lambda : dd_of(LEAST_LAMBDA));
    kernel[WORLD_LAMBDA] = matters ? lambda.high : 0;
    kernel[WORLD_COAST_TIME] = rounded(coast_time);
    kernel[WORLD_SETTLED_DEPTH] = 2 * dd_rounded_product(coast_time, coast_time);
    kernel[WORLD_SETTLED_DROP] = settled_drop(kernel, coast_time.high, branch_end_f64);
    double rate = kernel[WORLD_UNIT_LAMBDA] = dd_rounded_product(lambda, dd_of(kernel[WORLD_UNIT]));
    kernel[WORLD_UNIT_PIECES] = matters ? rate * rate * branch_scale_f64 : 0;
}

/* A chord that starts two steps after the apex is within a quarter of the curve's slope. */
DRAG_INLINE void prepare_landing(double *kernel, const drag_world *world) {
    const double widest_growth = 0.25; /* the fit of chord_terms */
    double dt = world->settings.dt, decay = world->curve.lambda * dt;
    int has_series = decay <= widest_growth;
    double tail = drag_exp_tail(has_series ? decay : 0);
    kernel[WORLD_DT] = dt;
    kernel[WORLD_STEPS_A_SECOND] = 1 / dt;
    kernel[WORLD_MEAN_DECAY] = 1 - decay * tail;
    kernel[WORLD_MEAN_COAST] = dt * tail;
    kernel[WORLD_CHORD_SINK] = has_series ? 2 * dt : (double)INFINITY;
}

/* Velocity moves in a straight line from the launch's to the terminal one, by at most g a second.
 * Shots between the two thresholds get the exact test. */
DRAG_INLINE void prepare_cap(double *kernel, const drag_world *world) {
    const double slack = 1e-5; /* well above the roundings of a float */
    const drag_recurrence *step = &world->recurrence;
    double g = world->settings.gravity, kick = g * world->settings.dt;
    double cap = world->settings.max_speed, clear = cap * (1 - slack) - 2 * kick;
    kernel[WORLD_CAP_CLEAR] = clear;
    kernel[WORLD_CAP_GAIN] = step->beta * g * step->step < clear * step->loss ? 0 : g;
    double per_gamma = kernel[WORLD_INVERSE_GAMMA];
    kernel[WORLD_CAP_OFFSET] = fabs(world->curve.delta) * per_gamma;
    kernel[WORLD_CAP_ENERGY] = 2 * world->curve.fall * per_gamma * per_gamma;
    kernel[WORLD_CAP_CERTAIN] = (cap + kick) / step->r * (1 + slack);
    kernel[WORLD_LONGEST_TIME] =
        world->may_sleep ? world->rule.sleep_time * (1 - slack) : GREATEST_TIME;
}

/* With these and the limits in constants.h, no step of the float kernel overflows unnoticed. */
DRAG_INLINE int suits_float(const drag_world *world) {
    const drag_curve *curve = &world->curve;
    return curve->lambda <= 1e5 && curve->fall >= 1e-6 && curve->fall <= 1e8 &&
           curve->gamma >= 1e-4 && world->kernel[WORLD_RISE_PER_SPEED] <= 1e3 &&
           fabs(world->kernel[WORLD_RISE_AT_REST]) <= 1e3;
}

DRAG_INLINE float lost_in_float(double constant) {
    return (float)(constant - (double)(float)constant);
}

DRAG_INLINE void prepare_float(drag_world *world) {
    const double *wide = world->kernel;
    float *narrow = world->kernelf;
    for (int i = 0; i < WORLD_CONSTANT_ROOM; i++)
        narrow[i] = (float)wide[i];
    double coast_time = lesser(wide[WORLD_COAST_TIME], 1 / LEAST_LAMBDA_F32);
    narrow[WORLD_SETTLED_DROP] = (float)settled_drop(wide, coast_time, (double)branch_end_f32);
    narrow[WORLD_UNIT_PIECES] =
        (float)(wide[WORLD_UNIT_PIECES] * ((double)branch_scale_f32 / branch_scale_f64));
    narrow[WORLD_LONGEST_TIME] = (float)lesser(wide[WORLD_LONGEST_TIME], GREATEST_TIME_F32);
    narrow[WORLD_GAMMA_REST] = lost_in_float(wide[WORLD_GAMMA]);
    narrow[WORLD_FULL_REACH_REST] = lost_in_float(wide[WORLD_FULL_REACH]);
    narrow[WORLD_UNIT_DEPTH_REST] = lost_in_float(wide[WORLD_UNIT_DEPTH_PER_METRE]);
    if (wide[WORLD_LAMBDA] > 1e-9)
        return;
    if (wide[WORLD_LAMBDA] <= LEAST_LAMBDA_F32) {
        narrow[WORLD_LAMBDA] = 0;
        narrow[WORLD_COAST_TIME] = (float)coast_time;
        narrow[WORLD_SETTLED_DEPTH] = (float)(2 * coast_time * coast_time);
    }
    /* What faint drag leaves as a subnormal is negligible, and would be slow. */
    for (int i = 0; i < WORLD_CONSTANT_COUNT; i++)
        narrow[i] = fabsf(narrow[i]) < FLT_MIN ? 0 : narrow[i];
}

/* Whether lambda may change much less than the setting does: the engine adds a drag of its own, or
 * takes the logarithm of a small share. */
DRAG_INLINE int setting_is_blunt(const drag_world *world) {
    return world->rule.added_drag > 0 ||
           (world->rule.damping == DRAG_DAMPING_KEEP_PER_SECOND && world->curve.lambda > 1);
}

void drag_prepare_kernel(drag_world *world, const precise_curve *curve) {
    if (world->settings.gravity == 0)
        return;
    double *kernel = world->kernel;
    prepare_flight(kernel, curve);
    prepare_decay(kernel, curve->lambda);
    prepare_cap(kernel, world);
    if (setting_is_blunt(world)) {
        dd reach = dd_divide(curve->gamma, curve->lambda);
        kernel[WORLD_FULL_REACH] = reach.high;
        kernel[WORLD_FULL_REACH_REST] = reach.low;
    }
    kernel[WORLD_IS_READY] = 1;
    if (world->settings.landing != DRAG_LAND_CURVE)
        prepare_landing(kernel, world);
    if (suits_float(world))
        prepare_float(world);
}
