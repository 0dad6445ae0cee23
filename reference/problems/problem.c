#include "reference/problems/problem.h"

bool fly_in_plane(const curve *path, ball speed, ball vx, ball vy, ball time, int index,
                  solution *found) {
    if (ball_undecided())
        return false;
    found->arc[index] = (arc){.velocity = {{vx, vy}}, .time = time, .speed = speed};
    found->status[index] = flight_status(path, takeoff_in_plane(speed, vy), time);
    return found->status[index] == DRAG_OK;
}

ball apex_time_of(const curve *path, ball lift, ball pull) {
    ball in_vacuum = ball_div(lift, pull);
    return path->has_drag ? ball_div(ball_log1p(ball_mul(path->lambda, in_vacuum)), path->lambda)
                          : in_vacuum;
}

moment best_step_near(const curve *path, ball time, int first,
                      ball (*merit)(const void *data, const moment *now), const void *data) {
    ball count = ball_div(time, path->dt);
    ball steps = ball_sub(ball_integer_beside(count), ball_of(1));
    /* These signs are certain. They lead the search for neighbours among countless steps, where
     * the gradients of two merits cancel. */
    for (int beyond = 0; beyond <= 2; beyond += 2)
        ball_sign(ball_sub(count, ball_add(steps, ball_of(beyond))));
    if (mpfr_cmp_si(steps->mid, first) < 0)
        steps = ball_of(first);
    moment best = curve_at_step(path, steps);
    for (int later = 1; later <= 2; later++) {
        moment next = curve_at_step(path, ball_add(steps, ball_of(later)));
        if (ball_sign(ball_sub(merit(data, &next), merit(data, &best))) <= 0)
            break;
        best = next;
    }
    return best;
}
