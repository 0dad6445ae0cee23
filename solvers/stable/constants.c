#include "constants.h"

#include <assert.h>
#include <float.h>
#include <string.h>

#include "../math/log_tail.h"

static_assert(WORLD_CONSTANT_COUNT * sizeof(double) <= sizeof((drag_world *)0)->kernel,
              "drag_world has room for the kernel's constants");

static void prepare_speed(double *kernel, const precise_curve *curve, dd rise) {
    dd minus_b = dd_subtract(dd_of(0), dd_multiply(curve->lambda, rise));
    dd unit = dd_divide(dd_subtract(dd_of(1), minus_b), curve->gamma);
    dd unit_rise = dd_divide(rise, unit);
    dd apex = dd_multiply(dd_multiply(unit_rise, unit_rise), dd_log_tail(minus_b));
    dd per_metre = dd_divide(dd_of(2), dd_multiply(curve->fall, dd_multiply(unit, unit)));
    double dive_time = rise.high < 0 ? rise.high / DIVE_SHARE : 0;

    kernel[WORLD_DIVE_DROP] =
        minus_b.high > DIVE_SHARE ? (double)INFINITY : dive_time * dive_time * curve->fall.high / 2;
    kernel[WORLD_UNIT] = unit.high;
    kernel[WORLD_UNIT_LAMBDA] = dd_multiply(curve->lambda, unit).high;
    kernel[WORLD_UNIT_RISE] = unit_rise.high;
    kernel[WORLD_UNIT_APEX_DEPTH] = 2 * apex.high;
    kernel[WORLD_UNIT_DEPTH_PER_METRE] = per_metre.high;
    kernel[WORLD_UNIT_DEPTH_REST] = per_metre.low;
}

static void prepare_flight(double *kernel, const precise_curve *curve) {
    dd per_fall = dd_divide(dd_of(1), curve->fall);
    dd time_per_metre = dd_multiply(curve->lambda, per_fall);
    dd rise = dd_subtract(dd_of(0), dd_multiply(curve->delta, per_fall));
    kernel[WORLD_GAMMA] = curve->gamma.high;
    kernel[WORLD_GAMMA_REST] = curve->gamma.low;
    kernel[WORLD_DEPTH_PER_METRE] = 2 * per_fall.high;
    kernel[WORLD_TIME_PER_METRE] = time_per_metre.high;
    kernel[WORLD_TAU_PER_METRE] = dd_multiply(curve->lambda, time_per_metre).high;
    kernel[WORLD_RISE_PER_SPEED] = dd_multiply(curve->gamma, per_fall).high;
    kernel[WORLD_RISE_AT_REST] = rise.high;
    kernel[WORLD_INVERSE_GAMMA] = dd_divide(dd_of(1), curve->gamma).high;
    kernel[WORLD_LAMBDA_PER_GAMMA] = dd_divide(curve->lambda, curve->gamma).high;
    prepare_speed(kernel, curve, rise);
}

/* `least_lambda` would change the longest time that the precision accepts by less than a rounding.
 * `settled_p` is where its table of q/p ends. */
static void prepare_decay(double *kernel, dd lambda, double least_lambda, double settled_p) {
    int matters = lambda.high > least_lambda;
    dd coast_time = dd_divide(dd_of(1), matters ? lambda : dd_of(least_lambda));
    double settled_time = settled_p * coast_time.high / kernel[WORLD_UNIT];
    kernel[WORLD_LAMBDA] = matters ? lambda.high : 0;
    kernel[WORLD_COAST_TIME] = coast_time.high;
    kernel[WORLD_SETTLED_DEPTH] = 2 * dd_multiply(coast_time, coast_time).high;
    kernel[WORLD_SETTLED_DROP] = (settled_time * settled_time - kernel[WORLD_UNIT_APEX_DEPTH]) /
                                 kernel[WORLD_UNIT_DEPTH_PER_METRE];
}

/* Velocity moves in a straight line from the launch's to the terminal one, by at most g a second.
 * Shots between the two thresholds get the exact test. */
static void prepare_cap(double *kernel, const drag_world *world) {
    const double slack = 1e-5;
    const drag_recurrence *step = &world->recurrence;
    double g = world->settings.gravity, kick = g * world->settings.dt;
    double cap = world->settings.max_speed, clear = cap * (1 - slack) - 2 * kick;
    kernel[WORLD_CAP_CLEAR] = clear;
    kernel[WORLD_CAP_GAIN] = step->beta * g * step->step < clear * step->loss ? 0 : g;
    kernel[WORLD_CAP_CERTAIN] = (cap + kick) / step->r * (1 + slack);
}

/* With these and the limits in precision.inc, no step of the float kernel overflows unnoticed. */
static int suits_float(const drag_world *world) {
    const drag_curve *curve = &world->curve;
    return curve->lambda <= 1e5 && curve->fall >= 1e-6 && curve->fall <= 1e8 &&
           curve->gamma >= 1e-4 && world->kernel[WORLD_RISE_PER_SPEED] <= 1e3 &&
           fabs(world->kernel[WORLD_RISE_AT_REST]) <= 1e3;
}

static double lost_in_float(double constant) {
    return constant - (double)(float)constant;
}

static void prepare_float(drag_world *world, dd lambda) {
    double wide[WORLD_CONSTANT_COUNT];
    memcpy(wide, world->kernel, sizeof wide);
    prepare_decay(wide, lambda, 0x1p-62, 6.05);
    wide[WORLD_GAMMA_REST] = lost_in_float(wide[WORLD_GAMMA]);
    wide[WORLD_UNIT_DEPTH_REST] = lost_in_float(wide[WORLD_UNIT_DEPTH_PER_METRE]);
    /* What a float holds only as a subnormal is negligible, and would be slow. */
    for (int i = 0; i < WORLD_CONSTANT_COUNT; i++)
        world->kernelf[i] = fabs(wide[i]) < (double)FLT_MIN ? 0 : (float)wide[i];
}

void drag_prepare_kernel(drag_world *world, const precise_curve *curve) {
    if (world->settings.gravity == 0)
        return;
    double *kernel = world->kernel;
    prepare_flight(kernel, curve);
    prepare_decay(kernel, curve->lambda, 1e-100, 8.71);
    prepare_cap(kernel, world);
    kernel[WORLD_IS_PLAIN] = world->settings.landing == DRAG_LAND_CURVE;
    if (suits_float(world))
        prepare_float(world, curve->lambda);
}
