#include "reference/model/curve.h"

#include <math.h>

drag_status curve_check(const drag_settings *settings) {
    double drag = settings->drag, dt = settings->dt;
    if (!((unsigned)settings->model < DRAG_MODEL_COUNT && isfinite(settings->gravity) &&
          settings->gravity >= 0 && isfinite(drag) && drag >= 0 && isfinite(dt) && dt > 0 &&
          settings->max_speed >= 0))
        return DRAG_INVALID;
    damping_rule damping = rules_of(settings->model)->damping;
    bool stopped = (damping == DAMPING_SUBTRACTED && fma(drag, dt, -1) >= 0) ||
                   (damping == DAMPING_PER_SECOND && drag >= 1);
    return stopped ? DRAG_OVERDAMPED : DRAG_OK;
}

bool curve_is_stepped(const curve *path) {
    return path->rules->damping != DAMPING_CONTINUOUS;
}

/* (1 - k)^dt has degree 4 at most when dt is a whole number of quarters. */
static void damp_per_second(curve *path, ball drag) {
    ball one = ball_of(1);
    ball exponent = ball_neg(ball_mul(path->step, ball_log1p(ball_neg(drag))));
    decay over_step = ball_decay(exponent);
    double dt = path->settings.dt;
    bool low_degree = fmod(dt, 0.25) == 0 && dt < 1000;
    path->r = low_degree ? ball_with_height(over_step.left, lround(dt + 1) * (drag->height + 1))
                         : over_step.left;
    path->rho = ball_div(one, over_step.mean);
    path->eta = ball_mul(over_step.tail, ball_square(path->rho));
    path->loss = ball_mul(exponent, over_step.mean);
}

static void damp_by_step(curve *path, ball drag) {
    ball one = ball_of(1), product = ball_mul(drag, path->step);
    bool divided = path->rules->damping == DAMPING_DIVIDED;
    path->r = divided ? ball_div(one, ball_add(one, product)) : ball_sub(one, product);
    path->loss = divided ? ball_mul(product, path->r) : product;
    path->eta = ball_log_tail(ball_neg(path->loss));
    path->rho = ball_add(one, ball_mul(path->loss, path->eta));
}

static ball term_value(step_term term, ball r) {
    return term.damped ? ball_mul(ball_of(term.factor), r) : ball_of(term.factor);
}

curve curve_of(const drag_settings *settings) {
    curve path = {.settings = *settings, .rules = rules_of(settings->model)};
    ball gravity = ball_of(settings->gravity), drag = ball_of(settings->drag);
    if (!curve_is_stepped(&path)) {
        path.lambda = drag;
        path.fall = gravity;
        path.gamma = ball_of(1);
        path.delta = ball_of(0);
        return path;
    }
    path.step = ball_div(ball_of(settings->dt), ball_of(path.rules->substeps));
    if (path.rules->damping == DAMPING_PER_SECOND)
        damp_per_second(&path, drag);
    else
        damp_by_step(&path, drag);
    path.beta = term_value(path.rules->beta, path.r);
    path.c = term_value(path.rules->c, path.r);
    path.e = term_value(path.rules->e, path.r);
    ball c_beta = ball_mul(path.c, path.beta);
    path.lambda = ball_div(ball_mul(path.rho, path.loss), path.step);
    path.fall =
        ball_mul(ball_mul(gravity, path.rho), ball_add(c_beta, ball_mul(path.e, path.loss)));
    path.gamma = ball_mul(path.c, path.rho);
    path.delta =
        ball_mul(ball_mul(gravity, path.step), ball_sub(path.e, ball_mul(c_beta, path.eta)));
    return path;
}

moment curve_at(const curve *path, ball time) {
    decay so_far = ball_decay(ball_mul(path->lambda, time));
    ball coast = ball_mul(time, so_far.mean);
    ball sink = ball_mul(ball_mul(path->fall, ball_square(time)), so_far.tail);
    return (moment){time, so_far.left, coast, ball_mul(path->gamma, coast),
                    ball_add(ball_mul(path->delta, coast), sink)};
}

/* After n steps `left`, reach/step and drop/(g*step^2) are polynomials in r of degree n + 2 at
 * most, whose coefficients are eighths that add up to less than 2^64. Hence their height. */
moment curve_at_step(const curve *path, ball steps) {
    moment now = curve_at(path, ball_mul(steps, path->step));
    if (ball_ceiling(steps) > 20)
        return now;
    long height = (mpfr_get_si(steps->mid, MPFR_RNDN) + 2) * path->r->height +
                  2 * path->step->height + ball_of(path->settings.gravity)->height + 70;
    now.left = ball_with_height(now.left, height);
    now.reach = ball_with_height(now.reach, height);
    now.drop = ball_with_height(now.drop, height);
    return now;
}

ball curve_drop_rate(const curve *path, const moment *now) {
    return ball_add(ball_mul(path->delta, now->left), ball_mul(path->fall, now->coast));
}

/* By the mean value theorem: `passed` holds every value that is taken on the way. */
moment curve_near(const curve *path, const moment *from, ball shift) {
    long exponent = ball_ceiling(path->lambda) + ball_ceiling(shift);
    long change = exponent < 0 ? ball_ceiling(from->left) + exponent + 1 : BALL_UNBOUNDED;
    moment passed = {.left = ball_widen(from->left, change)};
    ball gained = ball_mul(passed.left, shift);
    passed.coast = ball_widen(from->coast, ball_ceiling(gained));
    ball coast = ball_add(from->coast, gained);
    return (moment){ball_add(from->time, shift), passed.left, coast, ball_mul(path->gamma, coast),
                    ball_add(from->drop, ball_mul(curve_drop_rate(path, &passed), shift))};
}
