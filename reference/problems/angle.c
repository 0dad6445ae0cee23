/* `angle`: the launch velocity that arrives at time t is (distance, drop - height)/reach, and the
 * hits are the times at which its length is the given speed.
 *
 * Its squared length S grows without bound at both ends. As a function of p = 1/coast it has one
 * valley, with one exception: when delta < 0 and the target is above the muzzle, S' can be convex
 * and dip below zero again at large p, which makes a second, earlier valley. The earliest hit is
 * the one sign change before the first valley that is deep enough, and the latest the one after the
 * last. */
#include "reference/problems/problem.h"
#include "reference/roots/root.h"

enum { HEIGHT, DISTANCE, SPEED };

constexpr int MAX_VALLEYS = 2;
constexpr int WIDEST_SEARCH = 4096;
constexpr int BISECTIONS = 100;

typedef struct target {
    const curve *path;
    const coefficients *rough;
    ball height, distance, speed;
    ball offset, pull; /* delta/gamma and fall/gamma */
} target;

/* The velocity that arrives at some moment, and its derivatives by that moment's time. */
typedef struct aim {
    ball vx, vy, vy_rate;
    ball fade; /* left/coast = -vx'/vx */
} aim;

static aim velocity_for(const target *goal, const moment *now) {
    return (aim){.vx = ball_div(goal->distance, now->reach),
                 .vy = ball_div(ball_sub(now->drop, goal->height), now->reach)};
}

static aim aim_for(const target *goal, const moment *now) {
    aim shot = velocity_for(goal, now);
    shot.fade = ball_div(now->left, now->coast);
    shot.vy_rate = ball_add(goal->pull, ball_mul(shot.fade, ball_sub(goal->offset, shot.vy)));
    return shot;
}

/* (S - speed^2)/2, and then its first two derivatives. */
static ball excess_of(const target *goal, aim shot) {
    ball squared = ball_add(ball_square(shot.vx), ball_square(shot.vy));
    return ball_scale(ball_sub(squared, ball_square(goal->speed)), -1);
}

static ball slope_of(aim shot) {
    return ball_sub(ball_mul(shot.vy, shot.vy_rate), ball_mul(shot.fade, ball_square(shot.vx)));
}

static ball bend_of(const target *goal, aim shot) {
    ball p = ball_add(goal->path->lambda, shot.fade);
    ball across = ball_mul(ball_square(shot.vx), ball_add(p, ball_scale(shot.fade, 1)));
    ball upward = ball_sub(ball_mul(p, ball_sub(shot.vy, goal->offset)), shot.vy_rate);
    return ball_add(ball_square(shot.vy_rate),
                    ball_mul(shot.fade, ball_add(across, ball_mul(shot.vy, upward))));
}

static sample excess_and_slope(const void *data, const moment *now) {
    aim shot = aim_for(data, now);
    return (sample){excess_of(data, shot), slope_of(shot)};
}

static sample slope_and_bend(const void *data, const moment *now) {
    aim shot = aim_for(data, now);
    return (sample){slope_of(shot), bend_of(data, shot)};
}

static equation equation_for(const target *goal, bool of_slope) {
    return (equation){goal->path, goal, of_slope ? slope_and_bend : excess_and_slope,
                      goal->height->height + goal->distance->height + goal->speed->height};
}

static bool vy_rises(const target *goal, const moment *now) {
    return ball_evident_sign(aim_for(goal, now).vy_rate) > 0;
}

/* True from the time at which S, as a function of p, first stops being convex. */
static bool is_past_convex_part(const target *goal, const moment *now) {
    aim shot = aim_for(goal, now);
    ball p_bend = ball_add(goal->path->lambda, ball_scale(shot.fade, 1));
    ball bend = ball_add(bend_of(goal, shot), ball_mul(slope_of(shot), p_bend));
    return ball_evident_sign(shot.vy_rate) > 0 || ball_evident_sign(bend) < 0;
}

static moment first_moment_when(const target *goal, bool (*holds)(const target *, const moment *),
                                ball near) {
    ball low = ball_scale(near, -WIDEST_SEARCH), high = ball_scale(near, WIDEST_SEARCH);
    moment now;
    for (int round = 0; round < BISECTIONS; round++) {
        now = curve_at(goal->path, ball_midpoint(ball_sqrt(ball_mul(low, high))));
        *(holds(goal, &now) ? &high : &low) = now.time;
    }
    return now;
}

/* A second valley needs a level shot to rise above the target, and none rises by delta^2/fall. */
static bool may_have_two_valleys(const target *goal) {
    const curve *path = goal->path;
    return mpfr_sgn(goal->height->mid) < 0 && ball_evident_sign(path->delta) <= 0 &&
           ball_evident_sign(
               ball_add(ball_square(path->delta), ball_mul(goal->height, path->fall))) >= 0;
}

static int find_valleys(const target *goal, moment valleys[MAX_VALLEYS]) {
    equation level = equation_for(goal, true);
    real separation = hypotl(ball_estimate(goal->distance), ball_estimate(goal->height));
    ball start = ball_of_long_double(rough_landing_time(goal->rough, separation, 0));
    if (may_have_two_valleys(goal)) {
        moment steepest = first_moment_when(goal, is_past_convex_part, start);
        if (ball_sign(slope_of(aim_for(goal, &steepest))) > 0) {
            ball turn = first_moment_when(goal, vy_rises, start).time;
            valleys[0] = root_find(&level, (root_search){start, nullptr, steepest.time, 1});
            valleys[1] = root_find(&level, (root_search){start, turn, nullptr, 1});
            return 2;
        }
    }
    valleys[0] = root_find(&level, (root_search){start, nullptr, nullptr, 1});
    return 1;
}

/* Near the valley a parabola tells where the hit is. Far from it, the early hit flies nearly
 * straight and the late one nearly straight up. */
static ball guess_hit(const target *goal, const moment *valley, ball excess, int direction) {
    ball bend = bend_of(goal, aim_for(goal, valley));
    ball width = ball_sqrt(ball_midpoint(ball_div(ball_neg(ball_scale(excess, 1)), bend)));
    if (ball_ceiling(width) < ball_ceiling(valley->time) - 1)
        return direction > 0 ? ball_add(valley->time, width) : ball_sub(valley->time, width);
    const coefficients *of = goal->rough;
    real height = ball_estimate(goal->height), lift = of->gamma * ball_estimate(goal->speed);
    return ball_of_long_double(direction > 0
                                   ? rough_landing_time(of, fmaxl(height, 0), lift)
                                   : hypotl(ball_estimate(goal->distance), height) / lift);
}

static void report_hit(const target *goal, const moment *valley, ball excess, int index,
                       solution *found) {
    moment hit = *valley;
    if (ball_sign(excess) < 0) {
        int direction = index ? 1 : -1;
        equation arrives = equation_for(goal, false);
        root_search search = {.start = guess_hit(goal, valley, excess, direction),
                              .direction = direction};
        *(index ? &search.low : &search.high) = valley->time;
        hit = root_find(&arrives, search);
    } else {
        found->is_singular = true;
    }
    aim shot = velocity_for(goal, &hit);
    if (fly_in_plane(goal->path, goal->speed, shot.vx, shot.vy, hit.time, index, found)) {
        found->result[index ? 2 : 0] = ball_atan2(shot.vy, shot.vx);
        found->result[index ? 3 : 1] = hit.time;
    }
}

static bool is_beyond_coasting(const target *goal) {
    return goal->path->has_drag
               ? ball_sign(ball_sub(ball_mul(curve_long_run(goal->path).reach, goal->speed),
                                    goal->distance)) <= 0
               : !ball_sign(goal->speed);
}

static void solve(const query *asked, solution *found) {
    const curve *path = asked->path;
    target goal = {path,
                   asked->rough,
                   asked->input[HEIGHT],
                   asked->input[DISTANCE],
                   asked->input[SPEED],
                   ball_div(path->delta, path->gamma),
                   ball_div(path->fall, path->gamma)};
    found->status[0] = found->status[1] = DRAG_UNREACHABLE;
    if (is_beyond_coasting(&goal))
        return;
    moment valleys[MAX_VALLEYS];
    ball excess[MAX_VALLEYS];
    int first = -1, last = -1;
    for (int i = 0, count = find_valleys(&goal, valleys); i < count; i++) {
        excess[i] = excess_of(&goal, velocity_for(&goal, &valleys[i]));
        if (ball_sign(excess[i]) <= 0) {
            first = first < 0 ? i : first;
            last = i;
        }
    }
    if (first < 0 || ball_undecided())
        return;
    report_hit(&goal, &valleys[first], excess[first], 0, found);
    report_hit(&goal, &valleys[last], excess[last], 1, found);
}

static drag_status check(const drag_settings *settings, const double *given) {
    return valid_if(settings->gravity > 0 && given[DISTANCE] > 0 && given[SPEED] >= 0);
}

const problem_form angle_form = {.input_count = 3,
                                 .result_count = 4,
                                 .arc_count = 2,
                                 .result = {{.kind = RESULT_FIRED_ANGLE},
                                            {.kind = RESULT_TIME},
                                            {RESULT_FIRED_ANGLE, .arc = 1},
                                            {RESULT_TIME, .arc = 1}},
                                 .check = check,
                                 .solve = solve};
