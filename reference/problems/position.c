/* `position` and `velocity`, which read the curve and need no root. */
#include <math.h>

#include "reference/model/flight.h"
#include "reference/problems/form.h"

typedef struct free_body {
    const curve *path;
    ball height, speed, vx, vy;
} free_body;

static ball height_at(const free_body *shot, const moment *now) {
    return ball_add(shot->height, ball_sub(ball_mul(shot->vy, now->reach), now->drop));
}

static moment after_steps(const curve *path, ball steps) {
    return curve_is_stepped(path)
               ? curve_at_step(path, steps)
               : curve_at(path, ball_mul(steps, ball_of(path->settings.dt)));
}

static bool is_capped(const free_body *shot, ball time) {
    return flight_status(shot->path, takeoff_in_plane(shot->speed, shot->vy), time) == DRAG_SPEED_CAPPED;
}

static drag_status find_state(const free_body *shot, moment now, ball *result) {
    const curve *path = shot->path;
    if (is_capped(shot, now.time))
        return DRAG_SPEED_CAPPED;
    ball pulled =
        curve_is_stepped(path) ? ball_div(ball_mul(path->beta, now.reach), path->c) : now.coast;
    result[0] = ball_mul(shot->vx, now.reach);
    result[1] = height_at(shot, &now);
    result[2] = ball_mul(shot->vx, now.left);
    result[3] =
        ball_sub(ball_mul(shot->vy, now.left), ball_mul(ball_of(path->settings.gravity), pulled));
    return DRAG_OK;
}

/* The step nearest the curve's apex or one of its neighbours; the earlier of two that are level. */
static moment highest_step(const free_body *shot, ball apex_time) {
    ball steps = ball_round_midpoint(ball_div(apex_time, ball_of(shot->path->settings.dt)));
    if (ball_evident_sign(steps) > 0)
        steps = ball_sub(steps, ball_of(1));
    moment best = after_steps(shot->path, steps);
    for (int later = 1; later <= 2; later++) {
        moment next = after_steps(shot->path, ball_add(steps, ball_of(later)));
        if (ball_sign(ball_sub(height_at(shot, &next), height_at(shot, &best))) > 0)
            best = next;
    }
    return best;
}

static drag_status find_apex(const free_body *shot, ball *result) {
    const curve *path = shot->path;
    ball lift = ball_sub(ball_mul(path->gamma, shot->vy), path->delta);
    bool rises = ball_sign(lift) > 0;
    if (rises && path->settings.gravity == 0)
        return DRAG_UNREACHABLE;
    ball time = rises ? apex_time_of(path, lift) : ball_of(0);
    moment top =
        path->settings.landing == DRAG_LAND_CURVE ? curve_at(path, time) : highest_step(shot, time);
    if (is_capped(shot, top.time))
        return DRAG_SPEED_CAPPED;
    result[0] = ball_mul(shot->vx, top.reach);
    result[1] = height_at(shot, &top);
    result[2] = top.time;
    return DRAG_OK;
}

static drag_status find_rest(const free_body *shot, ball *result) {
    const curve *path = shot->path;
    bool moving = ball_sign(shot->speed);
    if (path->settings.gravity > 0 || (moving && !path->has_drag))
        return DRAG_UNREACHABLE;
    if (is_capped(shot, ball_of(0)))
        return DRAG_SPEED_CAPPED;
    ball reach = !moving                  ? ball_of(0)
                 : curve_is_stepped(path) ? ball_div(ball_mul(path->c, path->step), path->loss)
                                          : ball_div(ball_of(1), path->lambda);
    result[0] = ball_mul(shot->vx, reach);
    result[1] = ball_add(shot->height, ball_mul(shot->vy, reach));
    return DRAG_OK;
}

static void solve_position(const world *in, const double *input, solution *found) {
    const curve *path = &in->exact;
    double time = input[3], step = input[4];
    ball sine, cosine, speed = ball_of(input[2]);
    ball_sin_cos(ball_of(input[1]), &sine, &cosine);
    free_body shot = {path, ball_of(input[0]), speed, ball_mul(speed, cosine),
                      ball_mul(speed, sine)};
    drag_status apex = find_apex(&shot, &found->result[4]);
    drag_status rest = find_rest(&shot, &found->result[7]);
    if (!isnan(time))
        found->status[0] = find_state(&shot, curve_at(path, ball_of(time)), found->result);
    else if (!isnan(step))
        found->status[0] = find_state(&shot, after_steps(path, ball_of(step)), found->result);
    else
        found->status[0] = path->settings.gravity > 0 ? apex : rest;
}

static void solve_velocity(const world *in, const double *input, solution *found) {
    if (input[2] <= 0)
        return;
    moment arrival = curve_at(&in->exact, ball_of(input[2]));
    ball vx = ball_div(ball_of(input[1]), arrival.reach);
    ball vy = ball_div(ball_sub(arrival.drop, ball_of(input[0])), arrival.reach);
    ball speed = length_of(vx, vy);
    *found = flight_status(&in->exact, takeoff_in_plane(speed, vy), arrival.time) == DRAG_SPEED_CAPPED
                 ? (solution){.status = {DRAG_SPEED_CAPPED}}
                 : (solution){{DRAG_OK}, {vx, vy, speed, elevation_of(vx, vy)}};
}

const aiming_form aiming_position = {solve_position, AIMING_MAX_RESULTS};
const aiming_form aiming_velocity = {solve_velocity, AIMING_MAX_RESULTS};
