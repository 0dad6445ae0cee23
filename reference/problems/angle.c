/* `angle`: the launch velocity that arrives at time t is (distance, drop - height)/reach, and the
 * hits are the times at which its length is the given speed.
 *
 * Its squared length S grows without bound at both ends. As a function of p = 1/coast it has one
 * valley, with one exception: when delta < 0 and the target is above the muzzle, S' can be convex
 * and dip below zero again at large p, which makes a second, earlier valley. The earliest hit is
 * the one sign change before the first valley that is deep enough, and the latest the one after the
 * last. */
#include "reference/ball/root.h"
#include "reference/problems/arc.h"

#include <math.h>

constexpr int MAX_VALLEYS = 2;
constexpr int WIDEST_SEARCH = 4096;
constexpr int BISECTIONS = 100;

typedef struct target {
    const world *in;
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
static ball excess(const void *data, const moment *now) {
    const target *goal = data;
    aim shot = velocity_for(goal, now);
    ball squared = ball_add(ball_square(shot.vx), ball_square(shot.vy));
    return ball_scale(ball_sub(squared, ball_square(goal->speed)), -1);
}

static ball excess_slope(const void *data, const moment *now) {
    aim shot = aim_for(data, now);
    return ball_sub(ball_mul(shot.vy, shot.vy_rate), ball_mul(shot.fade, ball_square(shot.vx)));
}

static ball excess_bend(const void *data, const moment *now) {
    const target *goal = data;
    aim shot = aim_for(goal, now);
    ball p = ball_add(goal->in->exact.lambda, shot.fade);
    ball across = ball_mul(ball_square(shot.vx), ball_add(p, ball_scale(shot.fade, 1)));
    ball upward = ball_sub(ball_mul(p, ball_sub(shot.vy, goal->offset)), shot.vy_rate);
    return ball_add(ball_square(shot.vy_rate),
                    ball_mul(shot.fade, ball_add(across, ball_mul(shot.vy, upward))));
}

static equation equation_for(const target *goal, bool of_slope) {
    return (equation){&goal->in->exact, goal, of_slope ? excess_slope : excess,
                      of_slope ? excess_bend : excess_slope,
                      goal->height->height + goal->distance->height + goal->speed->height};
}

static bool vy_rises(const target *goal, const moment *now) {
    return ball_evident_sign(aim_for(goal, now).vy_rate) > 0;
}

/* True from the time at which S, as a function of p, first stops being convex. */
static bool is_past_convex_part(const target *goal, const moment *now) {
    ball fade = aim_for(goal, now).fade;
    ball p_bend = ball_add(goal->in->exact.lambda, ball_scale(fade, 1));
    ball bend = ball_add(excess_bend(goal, now), ball_mul(excess_slope(goal, now), p_bend));
    return vy_rises(goal, now) || ball_evident_sign(bend) < 0;
}

static moment first_moment_when(const target *goal, bool (*holds)(const target *, const moment *),
                                ball near) {
    ball low = ball_scale(near, -WIDEST_SEARCH), high = ball_scale(near, WIDEST_SEARCH);
    moment now;
    for (int round = 0; round < BISECTIONS; round++) {
        now = curve_at(&goal->in->exact, ball_midpoint(ball_sqrt(ball_mul(low, high))));
        *(holds(goal, &now) ? &high : &low) = now.time;
    }
    return now;
}

/* A second valley needs a level shot to rise above the target, and none rises by delta^2/fall. */
static bool may_have_two_valleys(const target *goal) {
    const curve *path = &goal->in->exact;
    return mpfr_sgn(goal->height->mid) < 0 && ball_evident_sign(path->delta) <= 0 &&
           ball_evident_sign(
               ball_add(ball_square(path->delta), ball_mul(goal->height, path->fall))) >= 0;
}

static int find_valleys(const target *goal, moment valleys[MAX_VALLEYS]) {
    equation level = equation_for(goal, true);
    real separation = hypotl(ball_estimate(goal->distance), ball_estimate(goal->height));
    ball start = ball_of_long_double(rough_landing_time(&goal->in->rough.of, separation, 0));
    if (may_have_two_valleys(goal)) {
        moment steepest = first_moment_when(goal, is_past_convex_part, start);
        if (ball_sign(excess_slope(goal, &steepest)) > 0) {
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
static ball guess_hit(const target *goal, const moment *valley, int direction) {
    ball depth = ball_neg(ball_scale(excess(goal, valley), 1));
    ball width = ball_sqrt(ball_midpoint(ball_div(depth, excess_bend(goal, valley))));
    if (ball_ceiling(width) < ball_ceiling(valley->time) - 1)
        return direction > 0 ? ball_add(valley->time, width) : ball_sub(valley->time, width);
    const coefficients *of = &goal->in->rough.of;
    real height = ball_estimate(goal->height), lift = of->gamma * ball_estimate(goal->speed);
    return ball_of_long_double(direction > 0
                                   ? rough_landing_time(of, fmaxl(height, 0), lift)
                                   : hypotl(ball_estimate(goal->distance), height) / lift);
}

static arc hit_beside(const target *goal, const moment *valley, int direction) {
    moment hit = *valley;
    if (ball_sign(excess(goal, valley)) < 0) {
        equation arrives = equation_for(goal, false);
        root_search search = {.start = guess_hit(goal, valley, direction), .direction = direction};
        *(direction > 0 ? &search.low : &search.high) = valley->time;
        hit = root_find(&arrives, search);
    }
    aim shot = velocity_for(goal, &hit);
    ball angle = ball_sign(shot.vy) ? ball_atan2(shot.vy, shot.vx) : ball_of(0);
    return (arc){DRAG_OK, {angle, hit.time}, {0, 0}, goal->speed, shot.vx, shot.vy};
}

/* No reach gets to gamma/lambda, which an engine's rule gives as a fraction. */
static bool is_beyond_coasting(const target *goal) {
    const curve *path = &goal->in->exact;
    bool stepped = curve_is_stepped(path);
    ball first = stepped ? ball_mul(ball_mul(path->c, path->step), goal->speed) : goal->speed;
    ball spare = ball_sub(first, ball_mul(stepped ? path->loss : path->lambda, goal->distance));
    return ball_evident_sign(spare) < 0 || ball_evident_zero(spare);
}

void solve_angle(const world *in, const double input[DRAG_INPUTS], arc *found) {
    const curve *path = &in->exact;
    target goal = {in,
                   ball_of(input[0]),
                   ball_of(input[1]),
                   ball_of(input[2]),
                   ball_div(path->delta, path->gamma),
                   ball_div(path->fall, path->gamma)};
    found[0].status = found[1].status = DRAG_UNREACHABLE;
    if (is_beyond_coasting(&goal))
        return;
    moment valleys[MAX_VALLEYS];
    int first = 0, last = find_valleys(&goal, valleys) - 1;
    while (first <= last && ball_sign(excess(&goal, &valleys[first])) > 0)
        first++;
    while (first < last && ball_sign(excess(&goal, &valleys[last])) > 0)
        last--;
    if (first > last || ball_undecided())
        return;
    found[0] = hit_beside(&goal, &valleys[first], -1);
    found[1] = hit_beside(&goal, &valleys[last], 1);
}
