/* With rho = -ln(r)/(1 - r) and sigma = (rho - 1)/(1 - r), summing the recurrence gives
 *
 *     lambda = rho*(1 - r)/step       fall  = g*rho*(c*beta + e*(1 - r))
 *     gamma  = c*rho                  delta = g*step*(e - c*beta*sigma)
 *
 * Everything is formed from sigma and from 1 - r taken straight from the drag, so nothing cancels
 * as r approaches 1. */
#include "model.h"

#include "../math/decay.h"

typedef enum damping_law {
    DAMP_EXPONENTIAL, /* r = exp(-k*step) */
    DAMP_LINEAR,      /* r = 1 - k*step */
    DAMP_IMPLICIT,    /* r = 1/(1 + k*step) */
    DAMP_PER_SECOND   /* r = (1 - k)^step */
} damping_law;

/* Marks a coefficient below that equals r. */
enum { SAME_AS_R = -1 };

typedef struct model_rule {
    damping_law law;
    double substeps, beta, c, e;
    double speed_cap, move_cap; /* m/s, and m a step */
    double usual_step;
} model_rule;

#define UNCAPPED ((double)INFINITY)

/* In the order of drag_model. The coefficients of `continuous` depend on the drag. */
static const model_rule model_rules[DRAG_MODEL_COUNT] = {
    {DAMP_EXPONENTIAL, 1, 0, 0, 0, UNCAPPED, UNCAPPED, 0.02},                   /* continuous */
    {DAMP_LINEAR, 1, SAME_AS_R, SAME_AS_R, SAME_AS_R, 1e16, UNCAPPED, 0.02},    /* physx */
    {DAMP_LINEAR, 1, SAME_AS_R, SAME_AS_R, SAME_AS_R, 500, UNCAPPED, 1.0 / 60}, /* jolt */
    {DAMP_IMPLICIT, 1, SAME_AS_R, SAME_AS_R, SAME_AS_R, UNCAPPED, 2, 1.0 / 60}, /* box2d2 */
    {DAMP_IMPLICIT, 4, 1, SAME_AS_R, 1, 400, UNCAPPED, 1.0 / 60},               /* box2d3 */
    {DAMP_IMPLICIT, 1, SAME_AS_R, 1, 0.625, 400, UNCAPPED, 1.0 / 60},           /* rapier */
    {DAMP_LINEAR, 1, 1, SAME_AS_R, 1, UNCAPPED, UNCAPPED, 1.0 / 60},            /* godot */
    {DAMP_PER_SECOND, 1, 1, SAME_AS_R, 1, UNCAPPED, UNCAPPED, 1.0 / 60},        /* bullet */
    {DAMP_LINEAR, 1, 1, 1, 0, UNCAPPED, UNCAPPED, 1.0 / 60},         /* move-damp-gravity */
    {DAMP_LINEAR, 1, SAME_AS_R, 1, 0, UNCAPPED, UNCAPPED, 1.0 / 60}, /* move-gravity-damp */
};

double drag_usual_step(drag_model model) {
    return model_rules[model].usual_step;
}

double drag_own_speed_cap(drag_model model, double dt) {
    return fmin(model_rules[model].speed_cap, model_rules[model].move_cap / dt);
}

/* With s = x/(2 - x), -ln(1 - x) = 2*atanh(s), whose series converges fast for |x| <= 1/2. Only
 * its leading terms need more than a double. */
static dd log_tail_by_series(dd x) {
    const dd two_thirds = {0x1.5555555555555p-1, 0x1.5555555555555p-55};
    dd inverse = dd_divide(dd_of(1), dd_subtract(dd_of(2), x));
    dd s = dd_multiply(x, inverse);
    double square = s.high * s.high, power = square, rest = 0;
    for (int odd = 5; odd < 41 && power > 1e-17; odd += 2) {
        rest += 2 * power / odd;
        power *= square;
    }
    dd series = dd_multiply(s, dd_add(two_thirds, dd_of(rest)));
    return dd_add(inverse, dd_multiply(series, dd_multiply(inverse, inverse)));
}

/* -ln(1 - x) from its tail. */
static dd log_from_tail(dd x, dd tail) {
    return dd_multiply(x, dd_add(dd_of(1), dd_multiply(x, tail)));
}

dd drag_log_tail(dd x) {
    const dd log_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
    if (x.high == 0)
        return dd_of(0.5);
    if (!(fabs(x.high) > 0.5))
        return log_tail_by_series(x);
    int exponent;
    dd rest = dd_subtract(dd_of(1), x);
    if (!(rest.high > 0)) /* x has rounded to 1, where the series would never end */
        return dd_of((double)NAN);
    dd mantissa = {frexp(rest.high, &exponent), 0};
    mantissa.low = ldexp(rest.low, -exponent);
    dd reduced = dd_subtract(dd_of(1), mantissa);
    dd logarithm = dd_subtract(log_from_tail(reduced, log_tail_by_series(reduced)),
                               dd_multiply(dd_of(exponent), log_two));
    return dd_divide(dd_subtract(logarithm, x), dd_multiply(x, x));
}

typedef struct step_damping {
    dd r, loss;
} step_damping;

/* The smaller of r and 1 - r is the accurate one, and the other follows exactly. */
static step_damping damp_by_exponent(double exponent) {
    step_damping result;
    result.loss = exponent < 0.5 ? dd_of(-expm1(-exponent)) : dd_sum(1, -exp(-exponent));
    result.r = dd_subtract(dd_of(1), result.loss);
    return result;
}

/* r = (1 - drag)^step: libm's, corrected by a Newton step on its logarithm. */
static step_damping damp_per_second(double drag, double step) {
    dd rate = log_from_tail(dd_of(drag), drag_log_tail(dd_of(drag)));
    dd exponent = dd_multiply(rate, dd_of(step));
    step_damping result = damp_by_exponent(exponent.high);
    dd reached = log_from_tail(result.loss, drag_log_tail(result.loss));
    dd missing = dd_of(dd_subtract(exponent, reached).high * result.r.high);
    result.loss = dd_add(result.loss, missing);
    result.r = dd_subtract(result.r, missing);
    return result;
}

static step_damping damp_one_step(damping_law law, double drag, double step) {
    if (law == DAMP_EXPONENTIAL)
        return damp_by_exponent(drag * step);
    if (law == DAMP_PER_SECOND)
        return damp_per_second(drag, step);
    dd one = dd_of(1), product = dd_multiply(dd_of(drag), dd_of(step));
    step_damping result = {dd_subtract(one, product), product};
    if (law == DAMP_IMPLICIT) {
        result.r = dd_divide(one, dd_add(one, product));
        result.loss = dd_multiply(product, result.r);
    }
    return result;
}

/* The recurrence whose steps lie on the differential equation's own solution. */
static void derive_continuous(const drag_settings *settings, step_damping damping,
                              drag_recurrence *recurrence, precise_curve *curve) {
    double exponent = settings->drag * settings->dt;
    double c = exponent > 0 ? damping.loss.high / exponent : 1;
    recurrence->beta = recurrence->c = c;
    recurrence->e = exponent < 0.69 ? drag_exp_tail(exponent) : (1 - c) / exponent;
    curve->lambda = dd_of(settings->drag);
    curve->fall = dd_of(settings->gravity);
    curve->gamma = dd_of(1);
    curve->delta = dd_of(0);
}

static dd rule_coefficient(double entry, dd r) {
    return entry == (double)SAME_AS_R ? r : dd_of(entry);
}

static void derive_engine(const drag_settings *settings, step_damping damping,
                          drag_recurrence *recurrence, precise_curve *curve) {
    const model_rule *rule = &model_rules[settings->model];
    dd beta = rule_coefficient(rule->beta, damping.r);
    dd c = rule_coefficient(rule->c, damping.r), e = rule_coefficient(rule->e, damping.r);
    recurrence->beta = beta.high;
    recurrence->c = c.high;
    recurrence->e = e.high;

    dd g = dd_of(settings->gravity), step = dd_of(recurrence->step);
    dd sigma = drag_log_tail(damping.loss);
    dd rho = dd_add(dd_of(1), dd_multiply(damping.loss, sigma));
    dd c_beta = dd_multiply(c, beta);
    curve->lambda = dd_divide(dd_multiply(rho, damping.loss), step);
    curve->fall = dd_multiply(dd_multiply(g, rho), dd_add(c_beta, dd_multiply(e, damping.loss)));
    curve->gamma = dd_multiply(c, rho);
    curve->delta = dd_multiply(dd_multiply(g, step), dd_subtract(e, dd_multiply(c_beta, sigma)));
}

drag_status drag_derive_model(const drag_settings *settings, drag_recurrence *recurrence,
                              precise_curve *curve) {
    const model_rule *rule = &model_rules[settings->model];
    double drag = settings->drag, step = settings->dt / rule->substeps;
    if ((rule->law == DAMP_LINEAR && fma(-drag, step, 1) <= 0) ||
        (rule->law == DAMP_PER_SECOND && drag >= 1))
        return DRAG_OVERDAMPED;

    step_damping damping = damp_one_step(rule->law, drag, step);
    recurrence->step = step;
    recurrence->r = damping.r.high;
    recurrence->loss = damping.loss.high;
    if (settings->model == DRAG_CONTINUOUS)
        derive_continuous(settings, damping, recurrence, curve);
    else
        derive_engine(settings, damping, recurrence, curve);
    return DRAG_OK;
}
