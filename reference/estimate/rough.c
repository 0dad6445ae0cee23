#include "reference/estimate/rough.h"

#include <math.h>

constexpr int SERIES_TERMS = 10;
constexpr int MAX_ROUNDS = 100;
constexpr int STOPPING_DECAY = 8;

/* An overdamped world has no curve, and is given one that stops the body within a step. */
rough_curve rough_curve_of(const curve *path) {
    rough_curve rough = {.dt = (real)path->settings.dt,
                         .by_chords = path->settings.landing == DRAG_LAND_CHORD};
    if (path->lambda) {
        rough.of = (coefficients){ball_estimate(path->lambda), ball_estimate(path->fall),
                                  ball_estimate(path->gamma), ball_estimate(path->delta)};
    } else {
        real lambda = STOPPING_DECAY / rough.dt;
        long_run limit = curve_long_run(path);
        rough.of = (coefficients){lambda, lambda * ball_estimate(limit.sinking),
                                  lambda * ball_estimate(limit.reach), 0};
    }
    return rough;
}

rough_moment rough_at(const coefficients *of, real time) {
    static const real inverse[SERIES_TERMS] = {1.0L / 12, 1.0L / 11, 1.0L / 10, 1.0L / 9, 1.0L / 8,
                                               1.0L / 7,  1.0L / 6,  1.0L / 5,  1.0L / 4, 1.0L / 3};
    real tau = of->lambda * time, left, mean, tail = 1;
    if (tau < 0.125L) {
        for (int i = 0; i < SERIES_TERMS; i++)
            tail = 1 - tau * inverse[i] * tail;
        tail /= 2;
        mean = 1 - tau * tail;
        left = 1 - tau * mean;
    } else {
        left = expl(-tau);
        mean = (1 - left) / tau;
        tail = (1 - mean) / tau;
    }
    return (rough_moment){left, time * mean, of->fall * time * time * tail};
}

rough_place rough_place_at(const rough_curve *path, real time) {
    const coefficients *of = &path->of;
    real since_step = path->by_chords ? fmodl(time, path->dt) : 0;
    rough_moment now = rough_at(of, time - since_step);
    real coast_rate = now.left, sink_rate = of->fall * now.coast;
    if (path->by_chords) {
        rough_moment first = rough_at(of, path->dt);
        coast_rate *= first.coast / path->dt;
        sink_rate = (sink_rate * first.coast + first.sink) / path->dt;
    }
    real coast = now.coast + coast_rate * since_step;
    return (rough_place){of->gamma * coast, of->delta * coast + now.sink + sink_rate * since_step,
                         of->gamma * coast_rate, of->delta * coast_rate + sink_rate};
}

/* Newton's method from the time without drag. That is past the apex, where the height is convex or
 * concave throughout, so the iteration is monotone from its second round on. */
real rough_landing_time(const coefficients *of, real height, real lift) {
    real impact = sqrtl(lift * lift + 2 * of->fall * height);
    real time = lift > 0 ? (lift + impact) / of->fall : 2 * height / (impact - lift);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        rough_moment now = rough_at(of, time);
        real step =
            (height + lift * now.coast - now.sink) / (of->fall * now.coast - lift * now.left);
        if (!(time + step > 0))
            break;
        time += step;
        if (fabsl(step) < time * 0x1p-31L)
            break;
    }
    return time;
}

real rough_apex_time(const coefficients *of, real lift) {
    real ratio = of->lambda * lift / of->fall;
    return ratio > 0 ? log1pl(ratio) / of->lambda : lift / of->fall;
}
