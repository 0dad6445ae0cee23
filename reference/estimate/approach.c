/* The closest approach of a fired shot to its target. The path is concave, so the distance has at
 * most one minimum on the way up and one on the way down. Both are sought by sliding along the
 * tangent, from the launch, from beyond the landing, and from where the shot passes the target. */
#include "reference/estimate/approach.h"

#include <math.h>

constexpr int MAX_SLIDES = 60;

typedef struct approach {
    real squared; /* the distance to the target, squared */
    real slide;   /* the time to the tangent's nearest point */
    real gain;    /* by how much `squared` would fall there */
} approach;

static approach approach_at(const fired *shot, real time) {
    rough_place place = rough_place_at(shot->path, time);
    real x = shot->vx * place.reach - shot->distance;
    real y = shot->height + shot->vy * place.reach - place.drop;
    real vx = shot->vx * place.reach_rate, vy = shot->vy * place.reach_rate - place.drop_rate;
    real along = x * vx + y * vy, slide = -along / (vx * vx + vy * vy);
    return (approach){x * x + y * y, slide, -along * slide};
}

static real nearest_from(const fired *shot, real time) {
    time = CLAMP(time, shot->from, shot->until);
    approach best = approach_at(shot, time);
    for (int i = 0; i < MAX_SLIDES && best.gain > best.squared * 1e-7L; i++) {
        real next_time = CLAMP(time + best.slide, fmaxl(time / 4, shot->from), shot->until);
        approach next = approach_at(shot, next_time);
        if (next.squared < best.squared) {
            best = next;
            time = next_time;
        } else {
            best.slide = (next_time - time) / 2;
            best.gain /= 2;
        }
    }
    return best.squared;
}

real closest_approach(const fired *shot) {
    const coefficients *of = &shot->path->of;
    real lift = of->gamma * shot->vy - of->delta;
    real apex_time = lift > 0 ? rough_apex_time(of, lift) : 0;
    rough_moment apex = rough_at(of, apex_time);
    real clearance = shot->height + lift * apex.coast - apex.sink;
    real fall_time = clearance > 0 ? rough_landing_time(of, clearance, fminl(lift, 0)) : 0;
    real squared = fminl(nearest_from(shot, 0), nearest_from(shot, apex_time + fall_time));

    real coast = shot->distance / (of->gamma * shot->vx), used = of->lambda * coast;
    if (shot->vx > 0 && used < 1)
        squared =
            fminl(squared, nearest_from(shot, used > 0 ? -log1pl(-used) / of->lambda : coast));
    return sqrtl(squared);
}
