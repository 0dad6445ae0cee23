/* `intercept`. In the frame of the air, a hit at time t needs the shot's own velocity to be
 *
 *     offset/reach,    offset = target + flight*t - carried*reach - down*drop,
 *
 * so hits are the roots of (|offset|^2 - (speed*reach)^2)/2. Every root is found by Rolle's
 * theorem: the third derivative is `left` times a function whose own derivative is linear in
 * `left`, and the roots of each function split time into pieces on which the last is monotonic. */
#include "reference/ball/root.h"
#include "reference/model/flight.h"
#include "reference/problems/form.h"

constexpr int DEEPEST_LEVEL = 4;
constexpr int MAX_ROOTS = DEEPEST_LEVEL + 1;
constexpr int RESULTS_PER_HIT = 7;

/* A vector in space, and the radius of the shot's reach. */
typedef struct event {
    ball at[3], radius;
} event;

typedef struct pursuit {
    const curve *path;
    ball speed;
    event target, flight, carried, wind, down;
    int level;
} pursuit;

static event event_of(const double *xyz) {
    return (event){{ball_of(xyz[0]), ball_of(xyz[1]), ball_of(xyz[2])}, ball_of(0)};
}

static event event_scaled(ball factor, event a) {
    for (int i = 0; i < 3; i++)
        a.at[i] = ball_mul(factor, a.at[i]);
    return a;
}

/* a - factor*b, with the radius of a. */
static event event_less(event a, ball factor, event b) {
    for (int i = 0; i < 3; i++)
        a.at[i] = ball_sub(a.at[i], ball_mul(factor, b.at[i]));
    return a;
}

static ball product(event a, event b) {
    ball sum = ball_neg(ball_mul(a.radius, b.radius));
    for (int i = 0; i < 3; i++)
        sum = ball_add(sum, ball_mul(a.at[i], b.at[i]));
    return sum;
}

static ball event_length(event a) {
    a.radius = ball_of(0);
    return ball_sqrt(product(a, a));
}

static event seen_from_shot(const pursuit *chase, event target, ball reach, ball drop) {
    event seen = event_less(event_less(target, reach, chase->carried), drop, chase->down);
    seen.radius = ball_mul(chase->speed, reach);
    return seen;
}

static event offset_at(const pursuit *chase, const moment *now) {
    event target = event_less(chase->target, ball_neg(now->time), chase->flight);
    return seen_from_shot(chase, target, now->reach, now->drop);
}

static event offset_rate_at(const pursuit *chase, const moment *now) {
    return seen_from_shot(chase, chase->flight, ball_mul(chase->path->gamma, now->left),
                          curve_drop_rate(chase->path, now));
}

/* Levels 0 to 2 are derivatives of the equation; level 3 is the third divided by `left`. */
static ball level_at(const pursuit *chase, const moment *now, int level) {
    const curve *path = chase->path;
    event offset = offset_at(chase, now), rate = offset_rate_at(chase, now);
    if (level <= 1)
        return level == 0 ? ball_scale(product(offset, offset), -1) : product(offset, rate);
    event bend = seen_from_shot(chase, event_of((double[3]){0}),
                                ball_neg(ball_mul(path->lambda, path->gamma)), drop_bend_of(path));
    if (level == 2)
        return ball_add(product(rate, rate), ball_mul(now->left, product(offset, bend)));
    ball fading = ball_mul(now->left, product(bend, bend));
    if (level > DEEPEST_LEVEL)
        return ball_mul(ball_of(-4), ball_mul(path->lambda, fading));
    return ball_sub(ball_mul(ball_of(3), level == 3 ? product(rate, bend) : fading),
                    ball_mul(path->lambda, product(level == 3 ? offset : rate, bend)));
}

static ball level_value(const void *data, const moment *now) {
    const pursuit *chase = data;
    return level_at(chase, now, chase->level);
}

static ball level_slope(const void *data, const moment *now) {
    const pursuit *chase = data;
    ball next = level_at(chase, now, chase->level + 1);
    return chase->level == 2 ? ball_mul(now->left, next) : next;
}

/* Replaces the `count` roots of the next level with those of this one, in (0, end). */
static int find_roots(const pursuit *chase, moment end, moment roots[MAX_ROOTS], int count) {
    equation level = {chase->path, chase, level_value, level_slope, BALL_UNBOUNDED};
    moment from = curve_at(chase->path, ball_of(0));
    int found = 0, from_sign = ball_sign(level_value(chase, &from));
    for (int piece = 0; piece <= count && !ball_undecided(); piece++) {
        moment to = piece < count ? roots[piece] : end;
        int to_sign = ball_sign(level_value(chase, &to));
        root_search search = {ball_scale(ball_add(from.time, to.time), -1),
                              piece ? from.time : nullptr, to.time, to_sign};
        if (from_sign * to_sign < 0)
            roots[found++] = root_find(&level, search);
        else if (to_sign == 0 && piece < count)
            roots[found++] = to;
        from = to;
        from_sign = to_sign;
    }
    return found;
}

/* With offset = target + rate*coast + pull*E, E >= t^2/(2 + lambda*t) and coast <= 2*t/(2 +
 * lambda*t), the pull outweighs all else well before `end`. */
static int meet_under_pull(pursuit *chase, event rate, ball pull, moment roots[MAX_ROOTS]) {
    ball distance = event_length(chase->target);
    ball closing = ball_add(ball_scale(ball_add(event_length(rate), rate.radius), 1),
                            ball_mul(chase->path->lambda, distance));
    ball end = ball_add(ball_div(closing, pull), ball_sqrt(ball_div(distance, pull)));
    moment last = curve_at(chase->path, ball_midpoint(ball_scale(end, 1)));
    int count = 0;
    for (chase->level = DEEPEST_LEVEL; chase->level >= 0; chase->level--)
        count = find_roots(chase, last, roots, count);
    return count;
}

/* With no pull the equation is a quadratic in 1/coast, which must be above lambda. */
static int meet_without_pull(const pursuit *chase, event rate, moment roots[MAX_ROOTS]) {
    ball lambda = chase->path->lambda, square = product(chase->target, chase->target);
    ball away = product(chase->target, rate);
    ball spread = ball_sub(ball_square(away), ball_mul(square, product(rate, rate)));
    int count = 0;
    for (int sign = 1; sign >= -1 && ball_sign(spread) >= 0; sign -= 2) {
        ball inverse = ball_div(ball_sub(ball_mul(ball_of(sign), ball_sqrt(spread)), away), square);
        if (ball_sign(ball_sub(inverse, lambda)) <= 0)
            break;
        ball time = !chase->path->has_drag
                        ? ball_div(ball_of(1), inverse)
                        : ball_div(ball_log1p(ball_div(lambda, ball_sub(inverse, lambda))), lambda);
        roots[count++] = curve_at(chase->path, time);
    }
    return count;
}

/* The cap test works in the vertical plane of the shot's velocity through the air. */
static bool is_capped(const pursuit *chase, event velocity, ball time) {
    takeoff body = {product(velocity, velocity), product(velocity, chase->down), product(velocity, chase->wind), product(chase->wind, chase->down), product(chase->wind, chase->wind)};
    return cap_acts(chase->path, &body, time);
}

static drag_status report_hit(const pursuit *chase, event shooter, const moment *hit,
                              ball *result) {
    event offset = offset_at(chase, hit);
    event aim = event_scaled(ball_div(ball_of(1), offset.radius), offset);
    event velocity = event_less(shooter, ball_neg(chase->speed), aim);
    if (is_capped(chase, velocity, hit->time))
        return DRAG_SPEED_CAPPED;
    result[0] = hit->time;
    for (int i = 0; i < 3; i++) {
        result[1 + i] = aim.at[i];
        result[4 + i] = velocity.at[i];
    }
    return DRAG_OK;
}

static void solve_intercept(const world *in, const double *input, solution *found) {
    const curve *path = &in->exact;
    ball one = ball_of(1);
    event shooter = event_of(&input[7]), wind = event_of(&input[10]), down = event_of(&input[13]);
    if (!ball_sign(event_length(down)))
        down.at[1] = ball_of(-1);
    pursuit chase = {.path = path,
                     .speed = ball_of(input[0]),
                     .target = event_of(&input[1]),
                     .flight = event_less(event_of(&input[4]), one, wind),
                     .carried = event_less(shooter, one, wind),
                     .wind = wind,
                     .down = event_scaled(ball_div(one, event_length(down)), down)};
    if (!ball_sign(event_length(chase.target)))
        return;

    event rate = seen_from_shot(&chase, chase.flight, path->gamma, path->delta);
    ball pull =
        event_length(event_less(event_scaled(path->lambda, chase.flight), path->fall, chase.down));
    moment hits[MAX_ROOTS];
    int count = input[0] == 0     ? 0
                : ball_sign(pull) ? meet_under_pull(&chase, rate, pull, hits)
                                  : meet_without_pull(&chase, rate, hits);
    found->status[0] = found->status[1] = DRAG_UNREACHABLE;
    if (count == 0 || ball_undecided())
        return;
    found->status[0] = report_hit(&chase, shooter, &hits[0], found->result);
    found->status[1] =
        report_hit(&chase, shooter, &hits[count - 1], found->result + RESULTS_PER_HIT);
}

const aiming_form aiming_intercept = {solve_intercept, RESULTS_PER_HIT};
