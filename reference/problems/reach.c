/* `reach`. A shot that arrives at time t is aimed aim = drop - height above the muzzle, so
 * distance^2 + aim^2 = (speed*reach)^2. The greatest range is where the distance is stationary in
 * t, and the least speed where the speed is. */
#include "reference/problems/problem.h"
#include "reference/roots/root.h"

enum { HEIGHT, SPEED, DISTANCE };
enum { GREATEST_RANGE, LEAST_SPEED };

typedef struct extreme {
    const curve *path;
    ball height, given;
} extreme;

/* The two coordinates, and their first and second derivatives by time. */
typedef struct sight {
    ball aim[3], reach[3];
} sight;

static sight sight_at(const extreme *goal, const moment *now) {
    sight seen;
    curve_derivatives(goal->path, now, 2, seen.reach, seen.aim);
    seen.aim[0] = ball_sub(seen.aim[0], goal->height);
    return seen;
}

static sample range_loss(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    ball square = ball_square(goal->given);
    ball radius = ball_add(ball_square(s.reach[1]), ball_mul(s.reach[0], s.reach[2]));
    return (sample){
        ball_sub(ball_mul(s.aim[0], s.aim[1]), ball_mul(square, ball_mul(s.reach[0], s.reach[1]))),
        ball_sub(ball_add(ball_square(s.aim[1]), ball_mul(s.aim[0], s.aim[2])),
                 ball_mul(square, radius))};
}

/* For order 1, reach times the speed at which the shot comes down; for 2, the rate of that. */
static ball descent(const sight *s, int order) {
    return ball_sub(ball_mul(s->aim[order], s->reach[0]), ball_mul(s->aim[0], s->reach[order]));
}

/* A hit on the way up is never the slowest: the same vy also comes down on the target, later and
 * so with less vx. Those times count as too early. */
static sample speed_gain(const void *data, const moment *now) {
    const extreme *goal = data;
    sight s = sight_at(goal, now);
    ball square = ball_square(goal->given), down = descent(&s, 1);
    ball product = ball_mul(s.aim[0], down);
    if (ball_evident_sign(s.aim[0]) < 0 && ball_evident_sign(product) > 0)
        product = ball_neg(product);
    return (sample){ball_sub(product, ball_mul(square, s.reach[1])),
                    ball_sub(ball_add(ball_mul(s.aim[1], down), ball_mul(s.aim[0], descent(&s, 2))),
                             ball_mul(square, s.reach[2]))};
}

static void report_shot(const curve *path, ball value, ball speed, ball vx, ball vy, ball time,
                        int index, solution *found) {
    if (!fly_in_plane(path, speed, vx, vy, time, index, found))
        return;
    ball *result = &found->result[index == LEAST_SPEED ? 3 : 0];
    result[0] = value;
    result[1] = ball_atan2(vy, vx);
    result[2] = time;
}

/* The flight outlasts the rise of a vertical shot, which also tells whether there is one. */
static void find_greatest_range(const query *asked, solution *found) {
    const curve *path = asked->path;
    ball speed = asked->input[SPEED], zero = ball_of(0);
    extreme goal = {path, asked->input[HEIGHT], speed};
    ball lift = ball_sub(ball_mul(path->gamma, speed), path->delta);
    bool rises = ball_sign(lift) > 0;
    moment top = curve_at(path, rises ? apex_time_of(path, lift, path->fall) : zero);
    int spare = ball_sign(ball_sub(ball_mul(speed, top.reach), sight_at(&goal, &top).aim[0]));
    found->status[GREATEST_RANGE] = DRAG_UNREACHABLE;
    found->is_singular |= spare == 0 && rises;
    if (spare == 0)
        report_shot(path, zero, speed, rises ? zero : speed, rises ? speed : zero, top.time,
                    GREATEST_RANGE, found);
    if (spare <= 0)
        return;

    equation level = {path, &goal, range_loss, BALL_UNBOUNDED};
    real height = (real)asked->given[HEIGHT];
    real fall_time = height > 0 ? rough_landing_time(asked->rough, height, 0) : 0;
    ball start = ball_add(ball_mul(top.time, ball_of(1.5)), ball_of_long_double(fall_time));
    moment hit = root_find(&level, (root_search){start, rises ? top.time : nullptr, nullptr, 1});
    sight s = sight_at(&goal, &hit);
    ball vy = ball_div(ball_mul(ball_square(speed), s.reach[1]), s.aim[1]);
    ball vx = ball_sqrt(ball_sub(ball_square(speed), ball_square(vy)));
    report_shot(path, ball_mul(vx, hit.reach), speed, vx, vy, hit.time, GREATEST_RANGE, found);
}

static void find_least_speed(const query *asked, solution *found) {
    extreme goal = {asked->path, asked->input[HEIGHT], asked->input[DISTANCE]};
    equation level = {goal.path, &goal, speed_gain, BALL_UNBOUNDED};
    real height = (real)asked->given[HEIGHT];
    real start = rough_landing_time(asked->rough, hypotl((real)asked->given[DISTANCE], height), 0);
    moment hit = root_find(&level, (root_search){ball_of_long_double(start), nullptr, nullptr, 1});
    sight s = sight_at(&goal, &hit);
    ball aim = height > 0 ? ball_div(ball_mul(ball_square(goal.given), s.reach[1]), descent(&s, 1))
                          : s.aim[0];
    ball vx = ball_div(goal.given, hit.reach), vy = ball_div(aim, hit.reach);
    ball speed = ball_sqrt(ball_add(ball_square(vx), ball_square(vy)));
    report_shot(goal.path, speed, speed, vx, vy, hit.time, LEAST_SPEED, found);
}

/* An input that is wrong leaves only its own arc invalid. */
static void solve(const query *asked, solution *found) {
    if (asked->given[SPEED] >= 0)
        find_greatest_range(asked, found);
    if (asked->given[DISTANCE] > 0)
        find_least_speed(asked, found);
}

static drag_status check(const drag_settings *settings, const double *) {
    return valid_if(settings->gravity > 0);
}

const problem_form reach_form = {.input_count = 3,
                                 .result_count = 6,
                                 .arc_count = 2,
                                 .optional = 1U << SPEED | 1U << DISTANCE,
                                 .arc_input = {SPEED, DISTANCE},
                                 .result = {{.kind = RESULT_PLACE},
                                            {.kind = RESULT_TILT},
                                            {.kind = RESULT_TIME},
                                            {RESULT_LAUNCH, .arc = LEAST_SPEED},
                                            {RESULT_TILT, .arc = LEAST_SPEED},
                                            {RESULT_TIME, .arc = LEAST_SPEED}},
                                 .check = check,
                                 .solve = solve};
