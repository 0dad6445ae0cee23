/* The closest approach of a fired shot to its target. The path is concave, so the distance has at
 * most one minimum on the way up and one on the way down. Both are sought by sliding along the
 * tangent, from the launch, from beyond the landing, and from where the shot passes the target. */
#include "reference/problems/arc.h"

#include <math.h>

constexpr int MAX_SLIDES = 60;

typedef struct fired {
    const rough_curve *path;
    real height, distance, vx, vy;
} fired;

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
    approach best = approach_at(shot, time);
    for (int i = 0; i < MAX_SLIDES && best.gain > best.squared * 1e-7L; i++) {
        real next_time = fmaxl(time + best.slide, time / 4);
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

double closest_approach(const rough_curve *path, const real shot[QUANTITY_COUNT]) {
    const coefficients *of = &path->of;
    fired flown = {path, shot[HEIGHT], shot[DISTANCE], shot[SPEED] * cosl(shot[ANGLE]),
                   shot[SPEED] * sinl(shot[ANGLE])};
    real lift = of->gamma * flown.vy - of->delta;
    real apex_time = lift > 0 ? rough_apex_time(of, lift) : 0;
    rough_moment apex = rough_at(of, apex_time);
    real clearance = flown.height + lift * apex.coast - apex.sink;
    real fall_time = clearance > 0 ? rough_landing_time(of, clearance, fminl(lift, 0)) : 0;
    real squared = fminl(nearest_from(&flown, 0), nearest_from(&flown, apex_time + fall_time));

    real coast = flown.distance / (of->gamma * flown.vx), used = of->lambda * coast;
    if (flown.vx > 0 && used < 1)
        squared =
            fminl(squared, nearest_from(&flown, used > 0 ? -log1pl(-used) / of->lambda : coast));
    return (double)sqrtl(squared);
}
