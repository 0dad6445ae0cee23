/* The velocity moves along a straight line towards terminal velocity, and its length is convex on
 * that line. So only the first and the last step can hold the largest that the engine tests, and
 * the steps at which it is slow follow one another. */
#include "reference/model/flight.h"

#include <math.h>

takeoff takeoff_in_space(ball speed, vector velocity, vector wind, vector down) {
    takeoff body = {.vv = speed ? ball_square(speed) : vector_dot(velocity, velocity),
                    .vd = vector_dot(velocity, down)};
    ball ww = vector_dot(wind, wind);
    if (!ball_evident_zero(ww)) {
        body.vw = vector_dot(velocity, wind);
        body.wd = vector_dot(wind, down);
        body.ww = ww;
    }
    return body;
}

takeoff takeoff_in_plane(ball speed, ball vy) {
    return (takeoff){.vv = ball_square(speed), .vd = ball_neg(vy)};
}

/* The square of v*own + w*blown + d*fallen. */
static ball square_of(const takeoff *body, ball own, ball blown, ball fallen) {
    ball by_own = ball_add(ball_mul(own, body->vv), ball_scale(ball_mul(fallen, body->vd), 1));
    ball still = ball_add(ball_mul(own, by_own), ball_square(fallen));
    if (!body->ww)
        return still;
    ball crossed = ball_scale(ball_add(ball_mul(own, body->vw), ball_mul(fallen, body->wd)), 1);
    return ball_add(still, ball_mul(blown, ball_add(crossed, ball_mul(blown, body->ww))));
}

/* How the speed compares with `limit`, when drag has left a share and gravity has pulled so long.
 */
static int compare_speed(const curve *path, const takeoff *body, ball left, ball pulled,
                         ball limit) {
    ball blown = ball_sub(ball_of(1), left);
    return ball_sign(ball_sub(square_of(body, left, blown, ball_mul(path->gravity, pulled)),
                              ball_square(limit)));
}

/* The same after a whole number of steps, and a further `undamped` seconds of gravity alone. */
static int compare_at_step(const curve *path, const takeoff *body, ball steps, ball undamped,
                           ball limit) {
    ball left = ball_of(1), pulled = undamped;
    if (!ball_evident_zero(steps)) {
        moment now = curve_at_step(path, steps);
        ball carried = path->lambda ? ball_div(now.reach, path->c) : path->dt;
        left = now.left;
        pulled = ball_add(undamped, ball_mul(path->beta, carried));
    }
    return compare_speed(path, body, left, pulled, limit);
}

/* Such an engine tests the cap after each share of gravity, and damps afterwards. */
static bool exceeds_before_damping(const curve *path, const takeoff *body, ball steps, ball cap) {
    ball part = ball_div(path->dt, ball_of(path->rule.substeps));
    return compare_at_step(path, body, steps, part, cap) > 0 ||
           compare_at_step(path, body, steps, path->dt, cap) > 0;
}

/* A screen. Drag only draws a body towards the wind, so gravity alone bounds what else it gains. */
static bool is_far_below(const curve *path, const takeoff *body, ball time, ball cap) {
    ball gain = ball_square(ball_mul(path->gravity, ball_add(time, path->dt)));
    ball squares = ball_add(body->ww ? ball_add(body->vv, body->ww) : body->vv, gain);
    return ball_evident_sign(ball_sub(ball_square(cap), ball_scale(squares, 2))) > 0;
}

static ball steps_begun(const curve *path, ball time) {
    return ball_evident_zero(time) ? ball_of(1) : ball_round_up(ball_div(time, path->dt));
}

bool cap_acts(const curve *path, const takeoff *body, ball time) {
    const drag_rule *rule = &path->rule;
    if (isinf(rule->max_speed) && isinf(rule->max_move))
        return false;
    ball cap = isinf(rule->max_move) ? ball_of(rule->max_speed)
                                     : ball_div(ball_of(rule->max_move), path->turn.step);
    if (is_far_below(path, body, time, cap))
        return false;
    if (rule->caps_launch && ball_sign(ball_sub(body->vv, ball_square(cap))) > 0)
        return true;
    if (!curve_is_stepped(path)) {
        moment end = curve_at(path, time);
        return !ball_evident_zero(time) && compare_speed(path, body, end.left, end.coast, cap) > 0;
    }
    if (rule->damps_once)
        return exceeds_before_damping(path, body, ball_of(0), cap) ||
               exceeds_before_damping(path, body, ball_sub(steps_begun(path, time), ball_of(1)),
                                      cap);
    const turn *first = &path->turn;
    return compare_speed(path, body, first->r, ball_mul(first->beta, first->step), cap) > 0 ||
           compare_at_step(path, body, steps_begun(path, time), ball_of(0), cap) > 0;
}

static bool is_slow(const curve *path, const takeoff *body, ball steps) {
    return compare_at_step(path, body, steps, ball_of(0), ball_of(path->rule.sleep_speed)) < 0;
}

/* After n steps the velocity is v + S*a, where S = 1 + r + ... + r^(n - 1) and a is the change in
 * the first step. So the speed falls through the threshold at the lesser root of a quadratic in S.
 * Returns the nearest step to that, or nullptr. */
static ball step_near_slowing(const curve *path, const takeoff *body) {
    ball one = ball_of(1), kick = ball_mul(ball_mul(path->beta, path->gravity), path->dt);
    ball headway = body->ww ? ball_sub(body->vv, body->vw) : body->vv;
    ball against = ball_sub(ball_mul(path->loss, headway), ball_mul(kick, body->vd));
    if (!path->lambda || ball_sign(against) <= 0)
        return nullptr;
    ball spare = ball_sub(body->vv, ball_square(ball_of(path->rule.sleep_speed)));
    ball change = square_of(body, ball_neg(path->loss), path->loss, kick);
    ball spread = ball_sub(ball_square(against), ball_mul(change, spare));
    if (ball_sign(spare) < 0 || ball_sign(spread) <= 0)
        return nullptr;
    ball sum = ball_div(spare, ball_add(against, ball_sqrt(spread)));
    ball lost = ball_mul(path->loss, sum);
    if (ball_sign(ball_sub(one, lost)) <= 0 || ball_undecided())
        return nullptr;
    ball rho = ball_add(one, ball_mul(lost, ball_log_tail(ball_neg(lost))));
    ball steps = ball_div(ball_mul(ball_mul(sum, rho), path->c), path->gamma);
    if (steps->radius > -3 || ball_ceiling(steps) > ball_precision() - 64)
        ball_give_up();
    return ball_round_midpoint(steps);
}

/* A screen: in still air, each slow step adds so much downward speed that too few can be slow. */
static bool is_kept_awake(const curve *path, double count) {
    long double slow = (long double)path->rule.sleep_speed;
    long double gain =
        ball_estimate(path->beta) * ball_estimate(path->gravity) * ball_estimate(path->dt) -
        ball_estimate(path->loss) * slow;
    return gain * (long double)(count - 1) > 3 * slow;
}

ball sleep_step(const curve *path, const takeoff *body) {
    double count = rule_sleep_steps(&path->rule, path->settings.dt);
    if (count == 0 || (!body->ww && is_kept_awake(path, count)))
        return nullptr;
    ball one = ball_of(1), first = one;
    if (!is_slow(path, body, one)) {
        ball near = step_near_slowing(path, body);
        if (!near || ball_undecided())
            return nullptr;
        first = !ball_evident_zero(near) && is_slow(path, body, near) ? near : ball_add(near, one);
    }
    ball last = ball_add(ball_sub(first, one), ball_of(count));
    return is_slow(path, body, last) ? last : nullptr;
}

drag_status flight_status(const curve *path, takeoff body, ball time) {
    bool is_brief =
        ball_estimate(time) < 0.99L * (long double)path->rule.sleep_time && time->radius < -20;
    ball last = is_brief ? nullptr : sleep_step(path, &body);
    ball end = last ? ball_mul(last, path->dt) : time;
    bool sleeps = last && ball_sign(ball_sub(time, end)) > 0;
    if (cap_acts(path, &body, sleeps ? end : time))
        return DRAG_SPEED_CAPPED;
    return sleeps ? DRAG_ASLEEP : DRAG_OK;
}
