/* The velocity moves along a straight line towards terminal velocity, and its length is convex on
 * that line. So only the first and the last step can hold the largest that the engine tests. */
#include "reference/model/cap.h"

#include <math.h>

typedef struct capped_shot {
    const curve *path;
    ball vx, vy, cap;
    const cap_wind *wind;
} capped_shot;

/* nullptr if there is none. */
static ball cap_of(const curve *path) {
    double cap = rules_cap(&path->settings);
    if (isinf(cap))
        return nullptr;
    return rules_cap_moves(&path->settings) ? ball_div(ball_of(cap), ball_of(path->settings.dt))
                                            : ball_of(cap);
}

/* Tests the launch velocity scaled by `left`, after `pulled` seconds of gravity. */
static bool exceeds(const capped_shot *shot, ball left, ball pulled) {
    ball vx = ball_mul(shot->vx, left);
    ball vy =
        ball_sub(ball_mul(shot->vy, left), ball_mul(ball_of(shot->path->settings.gravity), pulled));
    ball level = ball_square(vx);
    if (shot->wind) {
        ball cross = ball_scale(ball_mul(shot->wind->x_times_vx, left), 1);
        level = ball_add(level, ball_add(cross, shot->wind->level_squared));
        vy = ball_add(vy, shot->wind->y);
    }
    return ball_sign(ball_sub(ball_add(level, ball_square(vy)), ball_square(shot->cap))) > 0;
}

static bool exceeds_in_step(const capped_shot *shot, ball step) {
    const curve *path = shot->path;
    int checks = path->rules->undamped_checks;
    moment now = curve_at_step(path, checks ? ball_sub(step, ball_of(1)) : step);
    ball pulled = ball_div(ball_mul(path->beta, now.reach), path->c);
    if (!checks)
        return exceeds(shot, now.left, pulled);
    return exceeds(shot, now.left, ball_add(pulled, ball_div(path->step, ball_of(checks)))) ||
           exceeds(shot, now.left, ball_add(pulled, path->step));
}

/* Drag only slows a body, so gravity alone bounds what it gains. */
static bool is_far_below(const capped_shot *shot, ball speed, ball time) {
    const drag_settings *settings = &shot->path->settings;
    ball gain = ball_mul(ball_of(settings->gravity), ball_add(time, ball_of(settings->dt)));
    if (shot->wind)
        gain = ball_add(gain, ball_scale(shot->wind->speed, 1));
    return ball_evident_sign(ball_sub(shot->cap, ball_add(speed, gain))) > 0;
}

bool cap_acts(const curve *path, ball speed, ball vx, ball vy, ball time) {
    return cap_acts_in_wind(path, speed, vx, vy, time, nullptr);
}

bool cap_acts_in_wind(const curve *path, ball speed, ball vx, ball vy, ball time,
                      const cap_wind *wind) {
    capped_shot shot = {path, vx, vy, cap_of(path), wind};
    if (!shot.cap || is_far_below(&shot, speed, time))
        return false;
    if (path->rules->caps_launch && ball_sign(ball_sub(speed, shot.cap)) > 0)
        return true;
    if (ball_evident_zero(time) && !curve_is_stepped(path))
        return false;
    if (!curve_is_stepped(path)) {
        moment landing = curve_at(path, time);
        return exceeds(&shot, landing.left, landing.coast);
    }
    if (exceeds_in_step(&shot, ball_of(1)))
        return true;
    ball steps = ball_evident_zero(time)
                     ? ball_of(1)
                     : ball_round_up(ball_div(time, ball_of(path->settings.dt)));
    return exceeds_in_step(&shot, ball_mul(steps, ball_of(path->rules->substeps)));
}
