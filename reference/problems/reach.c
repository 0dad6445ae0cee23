/* `reach`. A shot that arrives at time t is aimed aim = drop - height above the muzzle, so
 * distance^2 + aim^2 = (speed*reach)^2. The greatest range is where the distance is stationary in
 * t, and the least speed where the speed is. */
#include <math.h>

#include "reference/ball/root.h"
#include "reference/model/flight.h"
#include "reference/problems/form.h"

typedef struct extreme {
    const curve *path;
    ball height, given;
} extreme;

/* The two coordinates, and their first and second derivatives by time. */
typedef struct sight {
    ball aim[3], reach[3];
} sight;

static sight sight_at(const extreme *goal, const moment *now) {
    const curve *path = goal->path;
    ball reach_rate = ball_mul(path->gamma, now->left);
    return (sight){{ball_sub(now->drop, goal->height), curve_drop_rate(path, now),
                    ball_mul(drop_bend_of(path), now->left)},
                   {now->reach, reach_rate, ball_neg(ball_mul(path->lambda, reach_rate))}};
}

static ball range_loss(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    return ball_sub(ball_mul(s.aim[0], s.aim[1]),
                    ball_mul(ball_square(goal->given), ball_mul(s.reach[0], s.reach[1])));
}

static ball range_loss_slope(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    ball radius = ball_add(ball_square(s.reach[1]), ball_mul(s.reach[0], s.reach[2]));
    return ball_sub(ball_add(ball_square(s.aim[1]), ball_mul(s.aim[0], s.aim[2])),
                    ball_mul(ball_square(goal->given), radius));
}

/* For order 1, reach times the speed at which the shot comes down; for 2, the rate of that. */
static ball descent(const sight *s, int order) {
    return ball_sub(ball_mul(s->aim[order], s->reach[0]), ball_mul(s->aim[0], s->reach[order]));
}

/* A hit on the way up is never the slowest: the same vy also comes down on the target, later and
 * so with less vx. Those times count as too early. */
static ball speed_gain(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    ball product = ball_mul(s.aim[0], descent(&s, 1));
    if (ball_evident_sign(s.aim[0]) < 0 && ball_evident_sign(product) > 0)
        product = ball_neg(product);
    return ball_sub(product, ball_mul(ball_square(goal->given), s.reach[1]));
}

static ball speed_gain_slope(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    return ball_sub(
        ball_add(ball_mul(s.aim[1], descent(&s, 1)), ball_mul(s.aim[0], descent(&s, 2))),
        ball_mul(ball_square(goal->given), s.reach[2]));
}

static drag_status report_shot(const curve *path, ball value, ball speed, ball vx, ball vy,
                               ball time, ball *result) {
    if (flight_status(path, takeoff_in_plane(speed, vy), time) == DRAG_SPEED_CAPPED)
        return DRAG_SPEED_CAPPED;
    result[0] = value;
    result[1] = elevation_of(vx, vy);
    result[2] = time;
    return DRAG_OK;
}

/* The flight outlasts the rise of a vertical shot, which also tells whether there is one. */
static drag_status find_greatest_range(const world *in, double height, double given, ball *result) {
    const curve *path = &in->exact;
    ball speed = ball_of(given), zero = ball_of(0);
    extreme goal = {path, ball_of(height), speed};
    ball lift = ball_sub(ball_mul(path->gamma, speed), path->delta);
    bool rises = ball_sign(lift) > 0;
    moment top = curve_at(path, rises ? apex_time_of(path, lift) : zero);
    int spare = ball_sign(ball_sub(ball_mul(speed, top.reach), sight_at(&goal, &top).aim[0]));
    if (spare < 0)
        return DRAG_UNREACHABLE;
    if (spare == 0)
        return report_shot(path, zero, speed, rises ? zero : speed, rises ? speed : zero, top.time,
                           result);

    equation level = {path, &goal, range_loss, range_loss_slope, BALL_UNBOUNDED};
    real fall_time = height > 0 ? rough_landing_time(&in->rough.of, (real)height, 0) : 0;
    ball start = ball_add(ball_mul(top.time, ball_of(1.5)), ball_of_long_double(fall_time));
    moment hit = root_find(&level, (root_search){start, rises ? top.time : nullptr, nullptr, 1});
    sight s = sight_at(&goal, &hit);
    ball vy = ball_div(ball_mul(ball_square(speed), s.reach[1]), s.aim[1]);
    ball vx = ball_sqrt(ball_sub(ball_square(speed), ball_square(vy)));
    return report_shot(path, ball_mul(vx, hit.reach), speed, vx, vy, hit.time, result);
}

static drag_status find_least_speed(const world *in, double height, double distance, ball *result) {
    extreme goal = {&in->exact, ball_of(height), ball_of(distance)};
    equation level = {goal.path, &goal, speed_gain, speed_gain_slope, BALL_UNBOUNDED};
    real start = rough_landing_time(&in->rough.of, hypotl((real)distance, (real)height), 0);
    moment hit = root_find(&level, (root_search){ball_of_long_double(start), nullptr, nullptr, 1});
    sight s = sight_at(&goal, &hit);
    ball aim = height > 0 ? ball_div(ball_mul(ball_square(goal.given), s.reach[1]), descent(&s, 1))
                          : s.aim[0];
    ball vx = ball_div(goal.given, hit.reach), vy = ball_div(aim, hit.reach);
    ball speed = length_of(vx, vy);
    return report_shot(goal.path, speed, speed, vx, vy, hit.time, result);
}

static void solve_reach(const world *in, const double *input, solution *found) {
    double height = input[0], speed = input[1], distance = input[2];
    bool lands = in->exact.settings.gravity > 0 && in->exact.settings.landing == DRAG_LAND_CURVE;
    if (isnan(speed))
        found->status[0] = AIMING_NOT_ASKED;
    else if (lands)
        found->status[0] = find_greatest_range(in, height, speed, &found->result[0]);
    if (isnan(distance))
        found->status[1] = AIMING_NOT_ASKED;
    else if (lands && distance > 0)
        found->status[1] = find_least_speed(in, height, distance, &found->result[3]);
}

const aiming_form aiming_reach = {solve_reach, 3};
