/* The leap, which finds the first crossing of nearly every shot in a game.
 *
 * Method:   Halley's method from F's parabola at the launch, and then a proof that no root is
 *           earlier. With |level| replaced by its part along one direction, F is a plane's, and its
 *           bending is a sum of two exponentials, which changes sign once at most.
 * Accuracy: the last step leaves under 1e-17 of the time, besides a few roundings of F's terms. */
#include "crossing.h"

enum { MOST_LEAPS = 12 };

/* F = lift - by_distance*|level|. `size` is at least the sum of its terms' magnitudes. */
typedef struct split {
    drag_vector level;
    double lift, size;
} split;

typedef struct split_path {
    split start, rate[2], pull[2];
} split_path;

/* `bending` is the second derivative of the plane that touches F along `outward`, and `curving`
 * that of F itself. `turning` bounds the rate at which `outward` turns. */
typedef struct split_point {
    split place, motion, bend;
    drag_vector outward;
    double distance, gap, slope, bending, curving, turning;
} split_point;

DRAG_INLINE split split_of(const crossing *path, drag_vector whole, double drop) {
    split made = {drag_cross(whole, path->down),
                  -path->by_height * (drag_dot(whole, path->down) + drop),
                  drag_extent(whole) + fabs(drop)};
    return made;
}

DRAG_INLINE split add_split(split a, double factor, split b) {
    split sum = {drag_add_scaled(a.level, factor, b.level), a.lift + factor * b.lift,
                 a.size + factor * b.size};
    return sum;
}

DRAG_INLINE double on_plane(const crossing *path, split of, drag_vector outward) {
    return of.lift - path->by_distance * drag_dot(outward, of.level);
}

DRAG_INLINE split_point split_point_at(const crossing *path, const split_path *parts, double time) {
    const split none = {{0, 0, 0}, 0, 0};
    split_point at = {parts->start, none, none, none.level, 0, 0, 0, 0, 0, 0};
    DRAG_UNROLL
    for (int i = 0; i < 2; i++) {
        if (i == 1 && path->is_one_track)
            break;
        double lambda = path->part[i].weightless.lambda;
        drag_decay now = {1, time, time * time / 2};
        if (lambda > 0 && time > 0)
            now = drag_decay_at(lambda, time);
        split rate = parts->rate[i], pull = parts->pull[i];
        at.place = add_split(add_split(at.place, now.coast, rate), now.sink, pull);
        at.motion = add_split(add_split(at.motion, now.left, rate), now.coast, pull);
        at.bend = add_split(at.bend, now.left, add_split(pull, -lambda, rate));
    }
    if (path->by_distance != 0) {
        at.distance = drag_length(at.place.level);
        drag_vector spread = at.motion.level, away = at.distance > 0 ? at.place.level : spread;
        double per_length = 1 / (at.distance > 0 ? at.distance : drag_length(spread));
        double spreading = drag_dot(away, spread) * per_length;
        at.outward = drag_scale(per_length, away);
        at.turning = drag_extent(spread) * per_length;
        at.curving =
            path->by_distance * per_length * (spreading * spreading - drag_dot(spread, spread));
    }
    at.gap = at.place.lift - path->by_distance * at.distance;
    at.slope = on_plane(path, at.motion, at.outward);
    at.bending = on_plane(path, at.bend, at.outward);
    at.curving += at.bending;
    return at;
}

/* The way to the root of F's parabola at which it heads for -sign; past its turn if it has none. */
DRAG_INLINE double parabola_step(const split_point *at, double sign) {
    double square = at->slope * at->slope - 2 * at->gap * at->curving;
    return 2 * at->gap / (sign * sqrt(greater(square, 0)) - at->slope);
}

/* Whether F keeps its sign up to a root through which it is leaving that. Where a longer `level`
 * takes F away from 0, the touching plane's F is nearer to it, and has no earlier root if it bends
 * one way only. Otherwise F has its sign on a convex set. A path with one bend lies in the triangle
 * of its ends and the point from which its last tangent would have set out. */
DRAG_INLINE int is_first_root(const crossing *path, const split_point *launch,
                              const split_point *end, double sign, double time) {
    if (sign * path->by_distance <= 0)
        return sign * on_plane(path, launch->place, end->outward) > 0 &&
               on_plane(path, launch->bend, end->outward) * end->bending > 0;
    const falling_track *other = &path->part[0];
    split behind = add_split(end->place, -time, end->motion);
    return (path->is_one_track ||
            other->weightless.lambda + other->fall + drag_extent(other->weightless.pull) == 0) &&
           sign * (behind.lift - path->by_distance * drag_length(behind.level)) > 0;
}

int drag_leap_to_crossing(const crossing *path, double *time) {
    const falling_track *part = path->part;
    split_path parts;
    parts.start =
        split_of(path, drag_add_scaled(part[0].weightless.start, 1, part[1].weightless.start), 0);
    parts.start.lift += path->offset;
    parts.start.size += fabs(path->offset);
    DRAG_UNROLL
    for (int i = 0; i < 2; i++) {
        parts.rate[i] = split_of(path, part[i].weightless.rate, part[i].sag);
        parts.pull[i] = split_of(path, part[i].weightless.pull, part[i].fall);
    }
    split_point launch = split_point_at(path, &parts, 0);
    if (!(fabs(launch.gap) > 1e-9 * launch.place.size))
        return 0;
    double sign = copysign(1, launch.gap), guess = parabola_step(&launch, sign);
    double decay = greater(part[0].weightless.lambda, part[1].weightless.lambda);
    for (int leap = 0; leap < MOST_LEAPS && guess > 1e-20 && guess < 1e20; leap++) {
        split_point at = split_point_at(path, &parts, guess);
        double square = at.slope * at.slope, bent = at.gap * at.curving;
        double step = sign * at.slope < 0 && fabs(bent) < square
                          ? at.gap * at.slope / (bent / 2 - square)
                          : parabola_step(&at, sign);
        /* At least the rate at which any derivative changes, against the slope. */
        double haste = 1 / guess + fabs(at.curving / at.slope) + decay + at.turning;
        if (fabs(step) * haste < 2e-6) {
            *time = guess + step;
            return -sign * at.slope * guess > 1e-4 * at.place.size &&
                   is_first_root(path, &launch, &at, sign, guess);
        }
        guess += step;
    }
    return 0;
}
