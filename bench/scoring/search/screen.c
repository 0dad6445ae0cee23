/* Method: `stable` in double guesses the flight time, and one Newton step in a type wider than the
 * solver's corrects it: double for f32, long double for f64. The step is taken on the reference's
 * curve, and shows whether the guess was near. So a fault in libdrag can only leave a shot to the
 * reference, and never hide an error. */
#include "bench/scoring/search/screen.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Beyond this, the rounding of a long double is a good part of a double's ulp. */
constexpr double MOST_CONDITION = 1e3;

/* Beyond this share of a speed, the miss is no longer in proportion to the error. */
constexpr double LINEAR_SHARE = 1e-2;

typedef struct plane_shot {
    bool is_range;
    double height, angle, given; /* the speed for `range`, the distance for `speed` */
} plane_shot;

typedef struct landing {
    double result[2], rest[2]; /* exact = result + rest */
    double sine, cosine;
    double rise; /* what the angle adds: to w for `range`, to H for `speed` */
    double w, decay, p1, p2, slope, step;
} landing;

/* clang-format off */
static const double factorials[] = {
    1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800,
    87178291200, 1307674368000, 20922789888000, 355687428096000, 6402373705728000,
    121645100408832000.0};
/* clang-format on */
constexpr int LAST_FACTORIAL = G_N_ELEMENTS(factorials) - 1;

#define wide double
#define WIDE(name) name
#include "bench/scoring/search/landing.inc"

#define wide long double
#define WIDE(name) name##l
#include "bench/scoring/search/landing.inc"

static void copy_terms(const reference_coefficients *from, double terms[CURVE_TERMS]) {
    terms[LAMBDA] = (double)from->lambda;
    terms[FALL] = (double)from->fall;
    terms[GAMMA] = (double)from->gamma;
    terms[DELTA] = (double)from->delta;
}

/* A body that falls this briskly is past the threshold of sleep before its time is up. */
static bool never_sleeps(const drag_rule *rule, const double curve[CURVE_TERMS], double dt) {
    double threshold = 2 * rule->sleep_speed / MIN(curve[GAMMA], 1);
    return rule->sleep_speed == 0 || (curve[FALL] > 3 * threshold * curve[LAMBDA] &&
                                      curve[FALL] * (rule->sleep_time - 2 * dt) > 3 * threshold);
}

static bool can_screen(const batch *shots) {
    const task *asked = &shots->task;
    bool is_level = shots->present >> asked->problem->usual_inputs == 0;
    return asked->problem->id <= DRAG_RANGE && is_level && asked->rule.landing == DRAG_LAND_CURVE &&
           (asked->precision == DRAG_F32 || LDBL_MANT_DIG > DBL_MANT_DIG);
}

bool screen_open(screen *self, reference *worker, const batch *shots, const call *run) {
    if (!can_screen(shots))
        return false;
    point shot = batch_shot(shots, run->first);
    drag_settings settings = task_settings(&shots->task, &shot);
    reference_curve exact = reference_curve_of(worker, &settings);
    if (exact.status != DRAG_OK || !(settings.gravity > 0))
        return false;
    self->shots = shots;
    self->world = batch_world(shots, run);
    self->has_uncapped = false;
    self->gravity = settings.gravity;
    self->dt = settings.dt;
    const long double wide[] = {exact.of.lambda, exact.of.fall, exact.of.gamma, exact.of.delta};
    memcpy(self->wide_curve, wide, sizeof wide);
    copy_terms(&exact.of, self->curve);
    for (size_t i = 0; i < G_N_ELEMENTS(exact.change); i++)
        copy_terms(&exact.change[i], self->change[i]);

    drag_rule rule = drag_rule_of(&settings);
    self->least_cap = MIN(rule.max_speed, rule.max_move / settings.dt);
    self->most_cap = MIN(rule.max_speed, rule.max_move / settings.dt * MAX(rule.substeps, 1));
    return never_sleeps(&rule, self->curve, settings.dt);
}

/* By implicit differentiation, for the first result and for the time. */
static void find_conditions(const screen *world, const plane_shot *shot, const landing *end,
                            double condition[2]) {
    const double *curve = world->curve;
    double t = end->result[1], tau = curve[LAMBDA] * t, coast = t * end->p1;
    double coast_by_lambda = t * t * (tau < 1 ? end->p2 - end->p1 : (end->decay - end->p1) / tau);
    double p2_by_tau = tau < 1e-4 ? -1.0 / 6 : (end->p1 - 2 * end->p2) / tau;
    double y_by_lambda = end->w * coast_by_lambda - curve[FALL] * t * t * t * p2_by_tau;
    double y_by_given = shot->is_range ? end->rise * coast : end->rise;
    double turn = shot->angle * end->sine / end->cosine;
    double turn_of_rise = shot->angle == 0 ? 0 : shot->angle * end->cosine / end->sine;

    /* For each input: the change in y at this time, and in the logarithm of x at this time. */
    double dy[6] = {shot->height, y_by_given,
                    y_by_given * (turn_of_rise + (shot->is_range ? 0 : turn))};
    double dx[6] = {0, shot->is_range ? 1 : -1, -turn};
    double per_gamma = 1 / curve[GAMMA], per_coast = 1 / coast, per_slope = 1 / end->slope;
    for (int i = 0; i < 3; i++) {
        const double *change = world->change[i];
        double gain = change[GAMMA] * per_gamma;
        dy[3 + i] = y_by_lambda * change[LAMBDA] - t * t * end->p2 * change[FALL] -
                    coast * change[DELTA] + (shot->is_range ? y_by_given * gain : 0);
        dx[3 + i] = gain + coast_by_lambda * per_coast * change[LAMBDA];
    }
    double sum[2] = {0, 0};
    for (int i = 0; i < 6; i++) {
        sum[0] += fabs(dx[i] - dy[i] * per_slope * end->decay * per_coast);
        sum[1] += fabs(dy[i] * per_slope);
    }
    condition[0] = MAX(1, sum[0]);
    condition[1] = MAX(1, sum[1] / t);
}

/* The metres missed for each unit of error in each result, to first order. */
static void find_miss_rates(const screen *world, const plane_shot *shot, const landing *end,
                            double rate[2]) {
    double speed = shot->is_range ? shot->given : end->result[0];
    double coasting = world->curve[GAMMA] * speed * end->decay;
    double vx = coasting * end->cosine;
    double vy = end->slope + (shot->is_range ? 0 : coasting * end->sine);
    rate[1] = sqrt(vx * vx + vy * vy);
    rate[0] = shot->is_range ? 1 : shot->given * -end->slope / (speed * rate[1]);
    if (world->shots->task.misses_by_aim_alone)
        rate[1] = 0;
}

/* Drag only slows a body, and gravity adds at most g*(X(t) + dt) to its speed by time t. */
static bool is_clear_of_cap(const screen *world, double speed, double sine, double coast) {
    double gain = world->gravity * (coast + 3 * world->dt);
    double most = speed * speed + gain * gain + 2 * gain * speed * MAX(0, -sine);
    return most * (1 + 1e-4) < world->least_cap * world->least_cap;
}

/* Every engine tests a speed of at least this within its first step. */
static bool is_plainly_capped(const screen *world, double speed) {
    double least = exp(-world->curve[LAMBDA] * world->dt) * speed - world->gravity * world->dt;
    return least > world->most_cap * (1 + 1e-4);
}

/* The root is the descending one, and a second Newton step would be a millionth of this one. */
static bool has_converged(const screen *world, const landing *end) {
    double bend = fabs(world->curve[FALL] + world->curve[LAMBDA] * end->w) * end->decay;
    return end->slope < 0 && fabs(end->step) <= 1e-9 * end->result[1] &&
           bend * fabs(end->step) <= 1e-6 * -end->slope;
}

static bool guess_time(screen *world, const plane_shot *shot, double *time) {
    auto solve = shot->is_range ? drag_range : drag_speed;
    double value;
    drag_status status = solve(world->world, shot->height, shot->angle, shot->given, &value, time);
    if (status != DRAG_SPEED_CAPPED)
        return status == DRAG_OK;
    if (!world->has_uncapped) {
        drag_settings settings = world->world->settings;
        settings.max_speed = (double)INFINITY;
        drag_prepare(&world->uncapped, &settings);
        world->has_uncapped = true;
    }
    return solve(&world->uncapped, shot->height, shot->angle, shot->given, &value, time) == DRAG_OK;
}

/* False unless `end` is sure to be the landing. */
static bool find_landing(screen *world, const plane_shot *shot, landing *end) {
    double guess;
    if (!guess_time(world, shot, &guess) || !(guess > 0))
        return false;
    *end = world->shots->task.precision == DRAG_F32 ? land(world->curve, shot, guess)
                                                    : landl(world->wide_curve, shot, guess);
    return has_converged(world, end);
}

/* For a positive number that is normal in both types. */
static double ulp_of(double exact, drag_precision precision) {
    uint64_t bits;
    memcpy(&bits, &exact, sizeof bits);
    bits &= UINT64_C(0x7ff) << 52;
    memcpy(&exact, &bits, sizeof bits);
    return exact * (precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON);
}

static bool score_landing(const screen *world, const plane_shot *shot, const landing *end,
                          const answer *given, score *estimate) {
    const task *asked = &world->shots->task;
    double condition[2], rate[2], *figure = estimate->figure;
    find_conditions(world, shot, end, condition);
    find_miss_rates(world, shot, end, rate);
    *estimate = (score){VERDICT_ANSWERED, {[METRIC_ROUNDS] = given->rounds}, .is_estimate = true};
    for (size_t i = 0; i < 2; i++) {
        if (!task_wants(asked, i))
            continue;
        double exact = end->result[i], error = fabs(given->result[i] - exact - end->rest[i]);
        double ulps = error / ulp_of(exact, asked->precision);
        if (!(exact > 1e-30 && exact < 1e30 && error * condition[i] < LINEAR_SHARE * exact &&
              condition[i] < MOST_CONDITION && isfinite(rate[i])))
            return false;
        figure[METRIC_ULP] = MAX(figure[METRIC_ULP], ulps);
        figure[METRIC_SCALED] = MAX(figure[METRIC_SCALED], ulps / condition[i]);
        figure[METRIC_MISS] = MAX(figure[METRIC_MISS], error * rate[i]);
        figure[METRIC_CONDITION] = MAX(figure[METRIC_CONDITION], condition[i]);
    }
    return true;
}

/* With a margin, for a target above the line of sight, or above the apex even without drag. */
static bool is_plainly_unreachable(const screen *world, const plane_shot *shot) {
    const double *curve = world->curve;
    double rise = shot->is_range ? curve[GAMMA] * shot->given * sin(shot->angle) : 0;
    double lift = shot->is_range ? 0 : shot->given * tan(shot->angle);
    double w = MAX(0, rise - curve[DELTA] + 1e-12 * (fabs(rise) + fabs(curve[DELTA])));
    return shot->given > 0 &&
           2 * curve[FALL] * (shot->height + lift + 1e-12 * fabs(lift)) + w * w < 0;
}

bool screen_answer(screen *self, size_t row, const answer *given, score *estimate) {
    const batch *shots = self->shots;
    const void *const *input = shots->columns.input;
    plane_shot shot = {shots->task.problem->id == DRAG_RANGE, batch_number(shots, input[0], row),
                       batch_number(shots, input[1], row), batch_number(shots, input[2], row)};
    if (given->status[0] != DRAG_OK) {
        *estimate = score_blank(VERDICT_NO_FLIGHT);
        estimate->is_estimate = true;
    }
    if (given->status[0] == DRAG_UNREACHABLE)
        return is_plainly_unreachable(self, &shot);
    landing end;
    if (!find_landing(self, &shot, &end))
        return false;
    double speed = shot.is_range ? shot.given : end.result[0];
    if (given->status[0] == DRAG_SPEED_CAPPED)
        return is_plainly_capped(self, speed);
    return given->status[0] == DRAG_OK &&
           is_clear_of_cap(self, speed, end.sine, end.result[1] * end.p1) &&
           score_landing(self, &shot, &end, given, estimate);
}
