#include "reference/problems/free_body.h"

/* A time that falls exactly on a step gives fractions, whose ties can be proven. */
moment free_moment_at(const curve *path, ball time) {
    if (!curve_is_stepped(path))
        return curve_at(path, time);
    ball steps = ball_div(time, path->dt);
    if (path->lambda)
        return steps->radius == BALL_EXACT && mpfr_integer_p(steps->mid)
                   ? curve_at_step(path, steps)
                   : curve_at(path, time);
    if (!ball_sign(time) || ball_sign(ball_sub(time, path->dt)) >= 0)
        return curve_at_step(path, steps);
    moment first = curve_at_step(path, ball_of(1));
    return (moment){time, first.left, nullptr, ball_mul(steps, first.reach),
                    ball_mul(steps, first.drop)};
}

vector free_body_drift(const free_body *body, const moment *now) {
    return vector_add_scaled(vector_scale(now->time, body->wind), now->reach, body->through_air);
}

bool free_body_stops(const free_body *body, moment *now) {
    bool is_asleep = body->sleep_time && ball_sign(ball_sub(now->time, body->sleep_time)) >= 0;
    if (is_asleep)
        *now = curve_at_step(body->path, body->sleep_step);
    return is_asleep;
}

vector free_body_velocity(const free_body *body, const moment *now) {
    const curve *path = body->path;
    ball gain = !curve_is_stepped(path) ? now->coast
                : path->lambda
                    ? ball_div(ball_mul(path->beta, now->reach), path->c)
                    : ball_mul(ball_mul(path->beta, path->dt), ball_sub(ball_of(1), now->left));
    return vector_add_scaled(vector_add_scaled(body->wind, now->left, body->through_air),
                             ball_mul(path->gravity, gain), body->frame.down);
}

/* Overdamped, it covers the distance in its first step or else drifts there. */
static ball time_to_cover_by_chords(const free_body *body, ball distance) {
    moment first = curve_at_step(body->path, ball_of(1));
    vector moved = frame_level(&body->frame, free_body_drift(body, &first));
    vector breeze = frame_level(&body->frame, body->wind);
    ball lacking = ball_sub(ball_square(distance), vector_dot(moved, moved));
    if (ball_sign(lacking) <= 0)
        return ball_div(ball_mul(distance, first.time), vector_length(moved));
    if (vector_is_zero(breeze))
        return nullptr;
    ball along = vector_dot(moved, breeze);
    ball spread = ball_add(ball_square(along), ball_mul(vector_dot(breeze, breeze), lacking));
    return ball_add(first.time, ball_div(lacking, ball_add(along, ball_sqrt(spread))));
}

bool free_body_covers(const free_body *body, ball distance, root *reached) {
    const curve *path = body->path;
    if (!ball_sign(distance) || !path->lambda) {
        ball time = ball_sign(distance) ? time_to_cover_by_chords(body, distance) : distance;
        if (!time)
            return false;
        reached->at = free_moment_at(path, time);
    } else {
        vector none = vector_zero();
        gap moved = {path, nullptr, body->frame, {none, body->wind, none, body->through_air, none}};
        coordinate level[3];
        gap_level(&moved, level);
        root_list meetings = gap_meetings(&moved, level, (coordinate){{[GAP_ONE] = distance}});
        if (meetings.count == 0)
            return false;
        *reached = meetings.at[0];
    }
    return !body->sleep_time || ball_sign(ball_sub(reached->at.time, body->sleep_time)) <= 0;
}
