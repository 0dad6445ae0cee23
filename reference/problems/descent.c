/* `range` and `speed`. Both ask when height + vy*reach - drop falls through zero. The height is
 * measured from the ground for `range`, and vy from its slope. For `speed` the height is measured
 * from the line of fire, and vy is 0. */
#include "reference/problems/problem.h"
#include "reference/roots/root.h"

enum { HEIGHT, ANGLE, SPEED, SLOPE, DISTANCE = SPEED };
enum { VALUE, TIME };

typedef struct descent {
    const curve *path;
    const coefficients *rough;
    ball height, vy;
    ball lift; /* gamma*vy - delta, the curve's vertical speed at launch */
    bool *grazes;
} descent;

static ball height_at(const descent *shot, const moment *now) {
    return ball_add(shot->height, ball_sub(ball_mul(shot->vy, now->reach), now->drop));
}

static sample height_and_climb(const void *data, const moment *now) {
    const descent *shot = data;
    return (sample){height_at(shot, now), ball_sub(ball_mul(shot->lift, now->left),
                                                   ball_mul(shot->path->fall, now->coast))};
}

static ball guess_time(const descent *shot, ball height, ball lift) {
    return ball_of_long_double(
        rough_landing_time(shot->rough, ball_estimate(height), ball_estimate(lift)));
}

static moment descend(const descent *shot, ball start, ball after) {
    equation crossing = {shot->path, shot, height_and_climb,
                         shot->height->height + shot->vy->height};
    return root_find(&crossing, (root_search){.start = start, .low = after, .direction = -1});
}

/* From the apex on, the flight is a fall from rest, which gives a good start however closely the
 * apex grazes the plane. */
static bool land_uphill(const descent *shot, moment *landing) {
    const curve *path = shot->path;
    ball undamped_time = ball_div(shot->lift, path->fall);
    ball ratio = ball_mul(path->lambda, undamped_time), tail = ball_log_tail(ratio);
    ball apex = ball_add(shot->height, ball_mul(ball_mul(shot->lift, undamped_time), tail));
    int side = ball_sign(apex);
    if (side < 0 || ball_undecided())
        return false;
    *shot->grazes = side == 0;
    ball apex_time = ball_mul(undamped_time, ball_sub(ball_of(1), ball_mul(ratio, tail)));
    *landing =
        side ? descend(shot, ball_add(apex_time, guess_time(shot, apex, ball_of(0))), apex_time)
             : curve_at(path, apex_time);
    return true;
}

static bool land_on_curve(const descent *shot, moment *landing) {
    int side = ball_sign(shot->height);
    bool rises = side <= 0 && ball_sign(shot->lift) > 0;
    if (ball_undecided())
        return false;
    if (side < 0)
        return rises && land_uphill(shot, landing);
    *landing = side > 0 || rises
                   ? descend(shot, guess_time(shot, shot->height, shot->lift), nullptr)
                   : curve_at(shot->path, ball_of(0));
    return true;
}

static ball between(ball from, ball to, ball share) {
    return ball_add(from, ball_mul(share, ball_sub(to, from)));
}

/* Moves a landing on the curve to the chord or to the step that follows. */
static bool land_by_steps(const descent *shot, moment *landing) {
    const curve *path = shot->path;
    ball steps = ball_round_up(ball_div(landing->time, path->dt));
    if (ball_undecided() || ball_sign(steps) == 0)
        return !ball_undecided();
    moment before = curve_at_step(path, ball_sub(steps, ball_of(1)));
    ball above = height_at(shot, &before);
    if (ball_sign(above) <= 0) {
        *landing = curve_at(path, ball_of(0));
        return ball_sign(shot->height) == 0;
    }
    *landing = curve_at_step(path, steps);
    if (path->settings.landing == DRAG_LAND_CHORD) {
        ball share = ball_div(above, ball_sub(above, height_at(shot, landing)));
        landing->time = between(before.time, landing->time, share);
        landing->reach = between(before.reach, landing->reach, share);
    }
    return true;
}

/* After a long fall the reach and the time differ from their limits by less than any precision can
 * show. The limits may be ties, so the balls then take the limits' heights. */
static bool is_saturated(const moment *now) {
    const long margin = 8192; /* exceeds log2 of any factor by which `left` is multiplied */
    return ball_ceiling(now->left) < -ball_precision() - margin;
}

static ball close_to(ball limit) {
    return ball_with_height(ball_widen(limit, ball_ceiling(limit) - ball_precision()),
                            limit->height);
}

/* Sets the time and the leans, and returns the reach, or nullptr if it does not land. Saturation
 * leaves the reach short of its limit, and the time too unless the shot was thrown down faster than
 * terminal speed. */
static ball land(const query *asked, ball height, ball vy, solution *found) {
    const curve *path = asked->path;
    drag_landing convention = path->settings.landing;
    descent shot = {path,
                    asked->rough,
                    height,
                    vy,
                    ball_sub(ball_mul(path->gamma, vy), path->delta),
                    &found->is_singular};
    moment landing;
    if (!land_on_curve(&shot, &landing))
        return nullptr;
    ball late_time = nullptr;
    if (is_saturated(&landing)) {
        long_run limit = curve_long_run(path);
        ball head_start = ball_add(ball_mul(vy, limit.reach), limit.lag);
        if (ball_evident_sign(head_start) > 0)
            late_time = ball_div(ball_add(height, head_start), limit.sinking);
    }
    if (convention != DRAG_LAND_CURVE) {
        landing.time = late_time ? close_to(late_time) : landing.time;
        if (!land_by_steps(&shot, &landing))
            return nullptr;
    }
    found->result[TIME] = landing.time;
    if (!is_saturated(&landing))
        return landing.reach;
    found->lean[VALUE] = -1;
    if (late_time && convention == DRAG_LAND_CURVE) {
        found->result[TIME] = close_to(late_time);
        found->lean[TIME] = -1;
    }
    return close_to(curve_long_run(path).reach);
}

/* The difference of the two angles is taken first, so that a shot along the slope stays on it. */
static ball rise_over_slope(const query *asked, ball vy) {
    if (asked->given[SLOPE] == 0)
        return vy;
    ball sine, cosine, unused;
    ball_sin_cos(ball_sub(asked->input[ANGLE], asked->input[SLOPE]), &sine, &unused);
    ball_sin_cos(asked->input[SLOPE], &unused, &cosine);
    return ball_div(ball_mul(asked->input[SPEED], sine), cosine);
}

static void solve_range(const query *asked, solution *found) {
    ball sine, cosine, speed = asked->input[SPEED];
    ball_sin_cos(asked->input[ANGLE], &sine, &cosine);
    ball vx = ball_mul(speed, cosine), vy = ball_mul(speed, sine);
    found->status[0] = DRAG_UNREACHABLE;
    ball reach = land(asked, asked->input[HEIGHT], rise_over_slope(asked, vy), found);
    if (reach && fly_in_plane(asked->path, speed, vx, vy, found->result[TIME], 0, found))
        found->result[VALUE] = ball_mul(vx, reach);
}

static void solve_speed(const query *asked, solution *found) {
    ball sine, cosine;
    ball_sin_cos(asked->input[ANGLE], &sine, &cosine);
    ball slant = ball_div(asked->input[DISTANCE], cosine);
    ball height = ball_add(asked->input[HEIGHT], ball_mul(slant, sine));
    found->status[0] = DRAG_UNREACHABLE;
    ball reach = ball_sign(height) > 0 ? land(asked, height, ball_of(0), found) : nullptr;
    if (!reach)
        return;
    ball speed = found->result[VALUE] = ball_div(slant, reach);
    found->lean[VALUE] = -found->lean[VALUE];
    fly_in_plane(asked->path, speed, ball_mul(speed, cosine), ball_mul(speed, sine),
                 found->result[TIME], 0, found);
}

static drag_status check_range(const drag_settings *settings, const double *given) {
    return valid_if(settings->gravity > 0 && is_elevation(given[ANGLE]) && given[SPEED] >= 0 &&
                    is_elevation(given[SLOPE]));
}

static drag_status check_speed(const drag_settings *settings, const double *given) {
    return valid_if(settings->gravity > 0 && is_elevation(given[ANGLE]) && given[DISTANCE] > 0);
}

const problem_form range_form = {.input_count = 4,
                                 .result_count = 2,
                                 .arc_count = 1,
                                 .result = {{.kind = RESULT_PLACE}, {.kind = RESULT_TIME}},
                                 .check = check_range,
                                 .solve = solve_range};

const problem_form speed_form = {.input_count = 3,
                                 .result_count = 2,
                                 .arc_count = 1,
                                 .result = {{.kind = RESULT_FIRED_SPEED}, {.kind = RESULT_TIME}},
                                 .check = check_speed,
                                 .solve = solve_speed};
