/* `range` and `speed`. Both ask when height + vy*reach - drop falls through zero; for `speed` the
 * height is measured from the line of fire, and vy is 0. */
#include "reference/ball/root.h"
#include "reference/problems/arc.h"

typedef struct descent {
    const world *in;
    ball height, vy;
    ball lift; /* gamma*vy - delta, the curve's vertical speed at launch */
} descent;

static ball height_at(const void *data, const moment *now) {
    const descent *shot = data;
    return ball_add(shot->height, ball_sub(ball_mul(shot->vy, now->reach), now->drop));
}

static ball climb_at(const void *data, const moment *now) {
    const descent *shot = data;
    return ball_sub(ball_mul(shot->lift, now->left), ball_mul(shot->in->exact.fall, now->coast));
}

static ball guess_time(const descent *shot, ball height, ball lift) {
    return ball_of_long_double(
        rough_landing_time(&shot->in->rough.of, ball_estimate(height), ball_estimate(lift)));
}

static moment descend(const descent *shot, ball start, ball after) {
    equation crossing = {&shot->in->exact, shot, height_at, climb_at,
                         shot->height->height + shot->vy->height};
    return root_find(&crossing, (root_search){.start = start, .low = after, .direction = -1});
}

/* From the apex on, the flight is a fall from rest, which gives a good start however closely the
 * apex grazes the plane. */
static bool land_uphill(const descent *shot, moment *landing) {
    const curve *path = &shot->in->exact;
    ball undamped_time = ball_div(shot->lift, path->fall);
    ball ratio = ball_mul(path->lambda, undamped_time), tail = ball_log_tail(ratio);
    ball apex = ball_add(shot->height, ball_mul(ball_mul(shot->lift, undamped_time), tail));
    int side = ball_sign(apex);
    if (side < 0 || ball_undecided())
        return false;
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
                   : curve_at(&shot->in->exact, ball_of(0));
    return true;
}

static moment at_whole_step(const curve *path, ball steps) {
    return curve_at_step(path, steps);
}

static ball between(ball from, ball to, ball share) {
    return ball_add(from, ball_mul(share, ball_sub(to, from)));
}

/* Moves a landing on the curve to the chord or to the step that follows. */
static bool land_by_steps(const descent *shot, moment *landing) {
    const curve *path = &shot->in->exact;
    ball steps = ball_round_up(ball_div(landing->time, ball_of(path->settings.dt)));
    if (ball_undecided() || ball_sign(steps) == 0)
        return !ball_undecided();
    moment before = at_whole_step(path, ball_sub(steps, ball_of(1)));
    ball above = height_at(shot, &before);
    if (ball_sign(above) <= 0) {
        *landing = curve_at(path, ball_of(0));
        return ball_sign(shot->height) == 0;
    }
    *landing = at_whole_step(path, steps);
    if (path->settings.landing == DRAG_LAND_CHORD) {
        ball share = ball_div(above, ball_sub(above, height_at(shot, landing)));
        landing->time = between(before.time, landing->time, share);
        landing->reach = between(before.reach, landing->reach, share);
    }
    return true;
}

/* After a long fall the reach and the time differ from their limits by less than any precision can
 * show. The limits may be rational, and ties: the balls then take the limits' heights. */
static bool is_saturated(const moment *now) {
    const long margin = 8192; /* exceeds log2 of any factor by which `left` is multiplied */
    return ball_ceiling(now->left) < -ball_precision() - margin;
}

static ball as_limit(const descent *shot, ball x) {
    const curve *path = &shot->in->exact;
    long damping =
        curve_is_stepped(path) ? path->r->height + path->step->height : path->lambda->height;
    long height = shot->height->height + shot->vy->height + 8 * damping +
                  2 * ball_of(path->settings.gravity)->height + 64;
    return ball_with_height(ball_widen(x, ball_ceiling(x) - ball_precision()), height);
}

/* Sets the arc's status, time and leans, and returns the reach. Saturation leaves the reach short
 * of its limit, and the time too unless the shot was thrown down faster than terminal speed. */
static ball land(const world *in, ball height, ball vy, arc *found) {
    const curve *path = &in->exact;
    drag_landing convention = path->settings.landing;
    descent shot = {in, height, vy, ball_sub(ball_mul(path->gamma, vy), path->delta)};
    moment landing;
    found->status = DRAG_UNREACHABLE;
    if (!land_on_curve(&shot, &landing))
        return nullptr;
    bool early = is_saturated(&landing) &&
                 ball_evident_sign(ball_add(path->fall, ball_mul(path->lambda, shot.lift))) > 0;
    if (early)
        landing.time = as_limit(&shot, landing.time);
    if (convention != DRAG_LAND_CURVE && !land_by_steps(&shot, &landing))
        return nullptr;
    found->status = DRAG_OK;
    found->result[1] = landing.time;
    if (!is_saturated(&landing))
        return landing.reach;
    found->lean[0] = -1;
    if (early && convention != DRAG_LAND_STEP) {
        found->result[1] = as_limit(&shot, landing.time);
        found->lean[1] = -1;
    }
    return as_limit(&shot, landing.reach);
}

static void set_launch(arc *found, ball speed, ball sine, ball cosine) {
    found->speed = speed;
    found->vx = ball_mul(speed, cosine);
    found->vy = ball_mul(speed, sine);
}

void solve_range(const world *in, const double input[DRAG_INPUTS], arc *found) {
    ball sine, cosine;
    ball_sin_cos(ball_of(input[1]), &sine, &cosine);
    set_launch(found, ball_of(input[2]), sine, cosine);
    ball reach = land(in, ball_of(input[0]), found->vy, found);
    if (reach)
        found->result[0] = ball_mul(found->vx, reach);
}

void solve_speed(const world *in, const double input[DRAG_INPUTS], arc *found) {
    ball sine, cosine;
    ball_sin_cos(ball_of(input[1]), &sine, &cosine);
    ball slant = ball_div(ball_of(input[2]), cosine);
    ball height = ball_add(ball_of(input[0]), ball_mul(slant, sine));
    found->status = DRAG_UNREACHABLE;
    ball reach = ball_sign(height) > 0 ? land(in, height, ball_of(0), found) : nullptr;
    if (!reach)
        return;
    found->result[0] = ball_div(slant, reach);
    found->lean[0] = -found->lean[0];
    set_launch(found, found->result[0], sine, cosine);
}
