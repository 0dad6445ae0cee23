/* Method: `stable` in double guesses the flight time, and one Newton step in a type wider than
 * the solver's corrects it: double for f32, long double for f64. The guess only has to be near,
 * and the step shows whether it was, so a fault of `stable` is measured and not hidden. */
#include "bench/scoring/search/screen.h"

#include <float.h>
#include <math.h>

#include "bench/scoring/search/sieve.h"
#include "reference/model/curve.h"
#include "solvers/model/model.h"

enum { LAMBDA, FALL, GAMMA, DELTA, CURVE_TERMS };

typedef struct launch {
    bool is_range;
    double height, angle, given; /* the speed for `range`, the distance for `speed` */
} launch;

typedef struct landing {
    double result[2], rest[2]; /* exact = result + rest */
    double sine, cosine;
    double rise; /* what the angle adds: to w for `range`, to H for `speed` */
    double w, decay, p1, p2, slope, step;
} landing;

constexpr int LAST_FACTORIAL = 19;
static const double factorials[LAST_FACTORIAL + 1] = {1,
                                                      1,
                                                      2,
                                                      6,
                                                      24,
                                                      120,
                                                      720,
                                                      5040,
                                                      40320,
                                                      362880,
                                                      3628800,
                                                      39916800,
                                                      479001600,
                                                      6227020800,
                                                      87178291200,
                                                      1307674368000,
                                                      20922789888000,
                                                      355687428096000,
                                                      6402373705728000,
                                                      121645100408832000.0};

#define wide double
#define WIDE(name) name
#include "bench/scoring/search/landing.inc"

#define wide long double
#define WIDE(name) name##l
#include "bench/scoring/search/landing.inc"

typedef struct screened_world {
    const drag_world *world, *guessing;
    drag_world uncapped; /* for guesses, which a cap would withhold */
    drag_precision precision;
    double curve[CURVE_TERMS];
    long double wide_curve[CURVE_TERMS]; /* f64 only */
    double change[3][CURVE_TERMS]; /* the curve's derivatives by the logarithms of g, drag and dt */
} screened_world;

static void copy_curve(const drag_curve *curve, double terms[CURVE_TERMS]) {
    terms[LAMBDA] = curve->lambda;
    terms[FALL] = curve->fall;
    terms[GAMMA] = curve->gamma;
    terms[DELTA] = curve->delta;
}

static void differentiate(const screened_world *self, size_t field, double change[CURVE_TERMS]) {
    const double share = 0x1p-26;
    drag_settings settings = self->world->settings;
    *(double *)((char *)&settings + field) *= 1 - share;
    drag_recurrence unused;
    precise_curve moved;
    drag_derive_model(&settings, &unused, &moved);
    drag_curve rounded = drag_round_curve(&moved);
    copy_curve(&rounded, change);
    for (int i = 0; i < CURVE_TERMS; i++)
        change[i] = (self->curve[i] - change[i]) / share;
}

/* The world's own curve is what `stable` reads, and no wider than it. */
static void widen_curve(screened_world *self, ball_pool *pool) {
    ball_pool_open(pool, 0);
    curve exact = curve_of(&self->world->settings);
    self->wide_curve[LAMBDA] = ball_estimate(exact.lambda);
    self->wide_curve[FALL] = ball_estimate(exact.fall);
    self->wide_curve[GAMMA] = ball_estimate(exact.gamma);
    self->wide_curve[DELTA] = ball_estimate(exact.delta);
}

static void screen_world(screened_world *self, const drag_world *world, drag_precision precision,
                         ball_pool *pool) {
    self->world = self->guessing = world;
    self->precision = precision;
    if (world->settings.max_speed < 1e9) { /* a higher one is met too seldom to be worth this */
        drag_settings settings = world->settings;
        settings.max_speed = (double)INFINITY;
        drag_prepare(&self->uncapped, &settings);
        self->guessing = &self->uncapped;
    }
    copy_curve(&world->curve, self->curve);
    copy_curve(&(drag_curve){.fall = world->curve.fall, .delta = world->curve.delta},
               self->change[0]);
    differentiate(self, offsetof(drag_settings, drag), self->change[1]);
    differentiate(self, offsetof(drag_settings, dt), self->change[2]);
    if (precision == DRAG_F64)
        widen_curve(self, pool);
}

/* By implicit differentiation, for the first result and for the time. */
static void find_conditions(const screened_world *world, const launch *shot, const landing *end,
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

/* To first order, which is enough to rank. */
static double miss_per_error(const screened_world *world, const launch *shot, const landing *end) {
    if (shot->is_range)
        return 1;
    double coasting = world->curve[GAMMA] * end->result[0] * end->decay;
    double vx = coasting * end->cosine, vy = coasting * end->sine + end->slope;
    return shot->given * -end->slope / (end->result[0] * sqrt(vx * vx + vy * vy));
}

/* Drag only slows a body, and gravity adds at most g*(X(t) + dt) to its speed by time t. */
static bool is_clear_of_cap(const drag_world *world, double speed, double sine, double coast) {
    double gain = world->settings.gravity * (coast + 3 * world->settings.dt);
    double most = speed * speed + gain * gain + 2 * gain * speed * MAX(0, -sine);
    return most * (1 + 1e-4) < world->settings.max_speed * world->settings.max_speed;
}

/* Every engine tests a speed of at least this within its first step. */
static bool is_plainly_capped(const drag_world *world, double speed) {
    double least = world->recurrence.r * speed - world->settings.gravity * world->settings.dt;
    return least > world->settings.max_speed * (1 + 1e-4);
}

/* The root is the descending one, and a second Newton step would be a millionth of this one. */
static bool has_converged(const screened_world *world, const landing *end) {
    double bend = fabs(world->curve[FALL] + world->curve[LAMBDA] * end->w) * end->decay;
    return end->slope < 0 && fabs(end->step) <= 1e-9 * end->result[1] &&
           bend * fabs(end->step) <= 1e-6 * -end->slope;
}

static const score undecided = {.verdict = VERDICT_UNDECIDED};

/* False unless `end` is sure to be the landing. */
static bool find_landing(const screened_world *world, const launch *shot, landing *end) {
    double value, guess;
    if ((shot->is_range ? drag_range : drag_speed)(world->guessing, shot->height, shot->angle,
                                                   shot->given, &value, &guess) != DRAG_OK)
        return false;
    *end = world->precision == DRAG_F32 ? land(world->curve, shot, guess)
                                        : landl(world->wide_curve, shot, guess);
    return has_converged(world, end);
}

static score score_landing(const screened_world *world, const launch *shot, const landing *end,
                           const answer *given) {
    double condition[2], error[2], ulps[2];
    find_conditions(world, shot, end, condition);
    for (int i = 0; i < 2; i++) {
        error[i] = fabs(given->result[i] - end->result[i] - end->rest[i]);
        bool is_normal = end->result[i] > 1e-30 && end->result[i] < 1e30; /* in both types */
        ulps[i] = is_normal ? error[i] / ulp_of(end->result[i], world->precision) : (double)NAN;
    }
    double miss = error[0] * miss_per_error(world, shot, end);
    if (!isfinite(ulps[0] + ulps[1] + condition[0] + condition[1] + miss))
        return undecided;
    return (score){VERDICT_ANSWERED,
                   {[METRIC_ULP] = MAX(ulps[0], ulps[1]),
                    [METRIC_SCALED] = MAX(ulps[0] / condition[0], ulps[1] / condition[1]),
                    [METRIC_MISS] = miss,
                    [METRIC_CONDITION] = MAX(condition[0], condition[1]),
                    [METRIC_ROUNDS] = given->rounds}};
}

/* With a margin, for a target above the line of sight, or above the apex even without drag. */
static bool is_plainly_unreachable(const screened_world *world, const launch *shot) {
    const double *curve = world->curve;
    if (!shot->is_range) {
        double rise = shot->given * tan(shot->angle);
        return shot->height + rise < -1e-12 * fabs(rise);
    }
    double rise = curve[GAMMA] * shot->given * sin(shot->angle);
    double w = MAX(0, rise - curve[DELTA] + 1e-12 * (fabs(rise) + fabs(curve[DELTA])));
    return 2 * curve[FALL] * shot->height + w * w < 0;
}

static score screen_answer(const screened_world *world, const launch *shot, const answer *given) {
    const score no_flight = {.verdict = VERDICT_NO_FLIGHT};
    if (given->status[0] == DRAG_UNREACHABLE)
        return is_plainly_unreachable(world, shot) ? no_flight : undecided;
    landing end;
    if (!find_landing(world, shot, &end))
        return undecided;
    double speed = shot->is_range ? shot->given : end.result[0];
    if (given->status[0] == DRAG_SPEED_CAPPED && is_plainly_capped(world->world, speed))
        return no_flight;
    if (given->status[0] == DRAG_OK &&
        is_clear_of_cap(world->world, speed, end.sine, end.result[1] * end.p1))
        return score_landing(world, shot, &end, given);
    return undecided;
}

static void screen_run(const batch *shots, const world_run *run, const answer *answers,
                       score *scores, ball_pool *pool) {
    const problem *asked = shots->task.problem;
    screened_world world = {0};
    for (size_t i = run->first; i < run->first + run->count; i++) {
        if (scores[i].verdict != VERDICT_UNDECIDED)
            continue;
        if (!world.world)
            screen_world(&world, &run->world, shots->task.precision, pool);
        const double *values = shots->shots[i].input;
        launch shot = {asked->id == DRAG_RANGE, values[asked->input[0]], values[asked->input[1]],
                       values[asked->input[2]]};
        scores[i] = screen_answer(&world, &shot, &answers[i]);
    }
}

static bool can_screen(const task *asked) {
    return asked->problem->arc_count == 1 && asked->rule.landing == DRAG_LAND_CURVE &&
           (asked->precision == DRAG_F32 || LDBL_MANT_DIG > DBL_MANT_DIG);
}

void screen_batch(const batch *shots, const answer *answers, const score *bar, score *scores) {
    for (size_t i = 0; i < shots->count; i++)
        scores[i].verdict = VERDICT_UNDECIDED;
    if (!can_screen(&shots->task))
        return;
    ball_pool *pool = nullptr;
    if (shots->task.precision == DRAG_F32)
        sieve_batch(shots, answers, bar, scores);
    else
        pool = ball_pool_new(127);
    for (const world_run *run = shots->runs; run < shots->runs + shots->run_count; run++)
        if (run->world.status == DRAG_OK && run->world.settings.gravity > 0)
            screen_run(shots, run, answers, scores, pool);
    g_clear_pointer(&pool, ball_pool_free);
}
