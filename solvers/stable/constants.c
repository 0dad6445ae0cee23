/* Each constant is formed in double-double and rounded once, since its error would count against
 * every shot's bound. */
#include "constants.h"

#include <assert.h>

#include "../math/log_tail.h"

static_assert(WORLD_CONSTANT_COUNT * sizeof(double) <= sizeof((drag_world *)0)->kernel,
              "drag_world has room for the kernel's constants");

DRAG_INLINE void prepare_speed(double *kernel, const precise_curve *curve, dd per_fall,
                               dd per_gamma, dd rise) {
    dd minus_b = dd_multiply(curve->lambda, dd_negate(rise)),
       growth = dd_subtract(dd_of(1), minus_b);
    dd unit = dd_multiply(growth, per_gamma),
       per_unit = dd_multiply(dd_reciprocal(growth), curve->gamma);
    dd unit_rise = dd_multiply(rise, per_unit);
    dd per_metre = dd_multiply(dd_multiply(per_fall, per_unit), per_unit);
    double dive_time = rise.high < 0 ? rise.high / DIVE_SHARE : 0;

    kernel[WORLD_DIVE_DROP] =
        minus_b.high > DIVE_SHARE ? (double)INFINITY : dive_time * dive_time * curve->fall.high / 2;
    kernel[WORLD_UNIT] = unit.high;
    kernel[WORLD_PER_UNIT] = per_unit.high;
    kernel[WORLD_UNIT_RISE] = unit_rise.high;
    kernel[WORLD_UNIT_APEX_DEPTH] =
        2 * dd_multiply(dd_multiply(unit_rise, unit_rise), dd_log_tail(minus_b)).high;
    kernel[WORLD_UNIT_DEPTH_PER_METRE] = 2 * per_metre.high;
    kernel[WORLD_UNIT_DEPTH_REST] = 2 * per_metre.low;
}

DRAG_INLINE void prepare_flight(double *kernel, const precise_curve *curve) {
    dd per_fall = dd_reciprocal(curve->fall), per_gamma = dd_reciprocal(curve->gamma);
    dd time_per_metre = dd_multiply(curve->lambda, per_fall);
    dd rise = dd_multiply(dd_negate(curve->delta), per_fall);
    kernel[WORLD_GAMMA] = curve->gamma.high;
    kernel[WORLD_GAMMA_REST] = curve->gamma.low;
    kernel[WORLD_DEPTH_PER_METRE] = 2 * per_fall.high;
    kernel[WORLD_TIME_PER_METRE] = time_per_metre.high;
    kernel[WORLD_TAU_PER_METRE] = dd_multiply(curve->lambda, time_per_metre).high;
    kernel[WORLD_RISE_PER_SPEED] = dd_multiply(curve->gamma, per_fall).high;
    kernel[WORLD_RISE_AT_REST] = rise.high;
    kernel[WORLD_INVERSE_GAMMA] = per_gamma.high;
    kernel[WORLD_LAMBDA_PER_GAMMA] = dd_multiply(curve->lambda, per_gamma).high;
    prepare_speed(kernel, curve, per_fall, per_gamma, rise);
}

/* What differs between the precisions. */
typedef struct kernel_limits {
    double least_lambda; /* would change the greatest time by less than a rounding */
    double greatest_time;
    double piece_width; /* of the table of q/p */
} kernel_limits;

DRAG_INLINE void prepare_decay(double *kernel, dd lambda, kernel_limits limits) {
    const double last_piece = 15.48; /* the table of 16 pieces ends at 15.5 */
    int matters = lambda.high > limits.least_lambda;
    dd coast_time = dd_reciprocal(matters ? lambda : dd_of(limits.least_lambda));
    double settled_time =
        last_piece * limits.piece_width * coast_time.high * kernel[WORLD_PER_UNIT];
    kernel[WORLD_LAMBDA] = matters ? lambda.high : 0;
    kernel[WORLD_COAST_TIME] = coast_time.high;
    kernel[WORLD_SETTLED_DEPTH] = 2 * dd_multiply(coast_time, coast_time).high;
    kernel[WORLD_SETTLED_DROP] = (settled_time * settled_time - kernel[WORLD_UNIT_APEX_DEPTH]) /
                                 kernel[WORLD_UNIT_DEPTH_PER_METRE];
    kernel[WORLD_UNIT_PIECES] =
        dd_multiply(lambda, dd_product(kernel[WORLD_UNIT], 1 / limits.piece_width)).high;
}

/* A chord that starts two steps after the apex is within a quarter of the curve's slope. */
DRAG_INLINE void prepare_landing(double *kernel, const drag_world *world) {
    const double widest_growth = 0.35; /* the fit of growth_terms */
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

DRAG_INLINE double lost_in_float(double constant) {
    return constant - (double)(float)constant;
}

DRAG_INLINE void prepare_float(drag_world *world, dd lambda) {
    const kernel_limits limits = {0x1p-62, GREATEST_TIME_F32, (double)branch_width_f32};
    double wide[WORLD_CONSTANT_COUNT];
    memcpy(wide, world->kernel, sizeof wide);
    prepare_decay(wide, lambda, limits);
    wide[WORLD_LONGEST_TIME] = lesser(wide[WORLD_LONGEST_TIME], limits.greatest_time);
    wide[WORLD_GAMMA_REST] = lost_in_float(wide[WORLD_GAMMA]);
    wide[WORLD_UNIT_DEPTH_REST] = lost_in_float(wide[WORLD_UNIT_DEPTH_PER_METRE]);
    /* What a float holds only as a subnormal is negligible, and would be slow. */
    for (int i = 0; i < WORLD_CONSTANT_COUNT; i++)
        world->kernelf[i] = fabs(wide[i]) < (double)FLT_MIN ? 0 : (float)wide[i];
}

void drag_prepare_kernel(drag_world *world, const precise_curve *curve) {
    const kernel_limits limits = {1e-100, GREATEST_TIME, branch_width_f64};
    if (world->settings.gravity == 0)
        return;
    double *kernel = world->kernel;
    prepare_flight(kernel, curve);
    prepare_decay(kernel, curve->lambda, limits);
    prepare_cap(kernel, world);
    kernel[WORLD_IS_READY] = 1;
    if (world->settings.landing != DRAG_LAND_CURVE)
        prepare_landing(kernel, world);
    if (suits_float(world))
        prepare_float(world, curve->lambda);
}
