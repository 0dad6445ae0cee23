/* Method:   near its root the point goes straight, and a line meets the cone in a quadratic. Unlike
 *           Newton's method, that also enters a cone which is thinner than the time's rounding.
 * Accuracy: about 2^-92 of the terms. */
#include "fine_crossing.h"

#include <string.h>

#include "track.h"

enum { MOST_SETTLINGS = 5 };
/* Shares of the time: how far off a root may be, and how far the path counts as straight. */
#define SETTLING_REACH 0x1p-16
#define STRAIGHT_REACH 0x1p-46

void drag_open_fine_crossing(drag_vector down, fine_crossing *path) {
    memset(path, 0, sizeof *path);
    path->down = dd_unit(drag_extent(down) > 0 ? down : drag_unit_down(down));
}

fine_track drag_fine_track(const precise_curve *curve, drag_vector velocity, drag_vector wind,
                           int by_air) {
    fine_track track;
    memset(&track, 0, sizeof track);
    track.lambda = curve->lambda;
    track.sag = curve->delta;
    track.fall = curve->fall;
    dd by_rate = dd_subtract(dd_of(!by_air), curve->gamma);
    dd by_pull = by_air ? dd_of(0) : curve->lambda;
    dd_vector own = dd_vector_of(velocity), air = dd_vector_of(wind);
    dd_add_scaled(&track.rate, curve->gamma, &own);
    dd_add_scaled(&track.pull, by_pull, &air);
    dd_add_scaled(&track.rate, by_rate, &air);
    track.rate_size = drag_add_scaled(drag_scale(curve->gamma.high, drag_magnitudes(velocity)),
                                      by_rate.high != 0 ? greater(curve->gamma.high, !by_air) : 0,
                                      drag_magnitudes(wind));
    track.pull_size = drag_scale(by_pull.high, drag_magnitudes(wind));
    return track;
}

/* The place is `base` and then `height` up, and its rate `spread` and then `climb`. The base is
 * what gravity has no part in, until the point is levelled. */
typedef struct parted_point {
    dd time, height, climb;
    precise_decay decay[2];
    dd_vector base, spread;
    drag_vector base_size;
    double height_size;
} parted_point;

/* Adds the terms of one part, for the factors of its rate and its pull. */
static void add_terms(const fine_crossing *path, int which, dd by_rate, dd by_pull,
                      dd_vector *weightless, dd *height) {
    const fine_track *part = &path->part[which];
    by_rate = which ? dd_negate(by_rate) : by_rate;
    by_pull = which ? dd_negate(by_pull) : by_pull;
    dd_add_scaled(weightless, by_rate, &part->rate);
    dd_add_scaled(weightless, by_pull, &part->pull);
    *height = dd_subtract(*height, dd_add(dd_loose_multiply(by_rate, part->sag),
                                          dd_loose_multiply(by_pull, part->fall)));
}

static void sum_parts(const fine_crossing *path, dd time, parted_point *at) {
    memset(at, 0, sizeof *at);
    at->time = time;
    at->base = dd_vector_of(path->start);
    at->base_size = drag_magnitudes(path->start);
    for (int i = 0; i < 2; i++) {
        const fine_track *part = &path->part[i];
        precise_decay now = at->decay[i] = dd_decay_at(part->lambda, time);
        add_terms(path, i, now.coast, now.sink, &at->base, &at->height);
        at->base_size = drag_add_scaled(at->base_size, now.coast.high, part->rate_size);
        at->base_size = drag_add_scaled(at->base_size, now.sink.high, part->pull_size);
        at->height_size += fabs(part->sag.high) * now.coast.high + part->fall.high * now.sink.high;
    }
}

static fine_point joined(const fine_crossing *path, const parted_point *at) {
    drag_vector axis = drag_magnitudes(dd_rounded(path->down));
    fine_point whole = {at->time, at->decay[1].coast, at->base,
                        drag_add_scaled(at->base_size, at->height_size, axis)};
    dd_add_scaled(&whole.place, dd_negate(at->height), &path->down);
    return whole;
}

fine_point drag_fine_point(const fine_crossing *path, double time) {
    parted_point at;
    sum_parts(path, dd_of(time), &at);
    return joined(path, &at);
}

/* Moves the upward part of `base` into `height`. Cross products keep a large one out of the
 * rounding of the rest. */
static void make_level(const dd_vector *down, dd_vector *base, dd *height) {
    *height = dd_subtract(*height, dd_dot(base, down));
    dd_vector turned = dd_cross(base, down);
    *base = dd_cross(down, &turned);
}

static drag_vector size_of_cross(drag_vector a, drag_vector b) {
    return drag_vector_of(a.y * b.z + a.z * b.y, a.z * b.x + a.x * b.z, a.x * b.y + a.y * b.x);
}

static void sum_levelled(const fine_crossing *path, dd time, parted_point *at) {
    sum_parts(path, time, at);
    for (int i = 0; i < 2; i++)
        add_terms(path, i, at->decay[i].left, at->decay[i].coast, &at->spread, &at->climb);
    make_level(&path->down, &at->base, &at->height);
    make_level(&path->down, &at->spread, &at->climb);
    drag_vector axis = drag_magnitudes(dd_rounded(path->down));
    at->height_size += drag_dot(at->base_size, axis);
    at->base_size = size_of_cross(axis, size_of_cross(at->base_size, axis));
}

static dd lift_of(const fine_crossing *path, const parted_point *at) {
    return dd_add(dd_of(path->offset), dd_loose_multiply(dd_of(path->by_height), at->height));
}

/* The earliest s within `reach` at which lift + s*rise = by_distance*|level + s*spread|, or NaN. */
static double time_to_surface(const fine_crossing *path, const parted_point *at, double reach) {
    dd fine_lift = lift_of(path, at);
    double lift = fine_lift.high, rise = path->by_height * at->climb.high,
           width = path->by_distance;
    drag_vector level = dd_rounded(at->base), spread = dd_rounded(at->spread);

    /* The terms of a*s^2 + 2*b*s + c. Lagrange's identity factors b^2 - a*c. */
    double a = width * width * drag_dot(spread, spread) - rise * rise;
    double b = width * width * drag_dot(level, spread) - lift * rise;
    double c = dd_subtract(dd_multiply(dd_product(width, width), dd_dot(&at->base, &at->base)),
                           dd_multiply(fine_lift, fine_lift))
                   .high;
    double inside = drag_length(drag_add_scaled(drag_scale(lift, spread), -rise, level));
    double outside = fabs(width) * drag_length(drag_cross(level, spread));
    if (outside > inside + path->slack * drag_length(spread))
        return (double)NAN;
    double root = fabs(width) * sqrt(greater(inside - outside, 0) * (inside + outside));
    double q = -(b + copysign(root, b)), found = (double)NAN;
    const double roots[] = {q / a, outside > inside ? q / a : c / q};
    for (int i = 0; i < 2; i++)
        if (fabs(roots[i]) <= reach && (lift + roots[i] * rise) * width >= 0 && !(found < roots[i]))
            found = roots[i];
    return found;
}

static int settle_in_time(const fine_crossing *path, double time, parted_point *at) {
    parted_point near = *at;
    for (int round = 0; round < MOST_SETTLINGS; round++) {
        dd step = dd_of(time_to_surface(path, &near, SETTLING_REACH * time));
        if (isnan(step.high))
            break;
        near.time = dd_add(near.time, step);
        if (fabs(step.high) <= STRAIGHT_REACH * time) {
            dd_add_scaled(&near.base, step, &near.spread);
            near.height = dd_add(near.height, dd_loose_multiply(step, near.climb));
            near.decay[1].coast =
                dd_add(near.decay[1].coast, dd_loose_multiply(step, near.decay[1].left));
            *at = near;
            return 1;
        }
        sum_levelled(path, near.time, &near);
    }
    return 0;
}

/* The surface gives the height from the distance, or the reverse: whichever has the larger terms is
 * replaced. That holds even where the time is ill defined, as at a common terminal speed. */
static void put_on_surface(const fine_crossing *path, parted_point *at) {
    dd square = dd_dot(&at->base, &at->base);
    dd width = square.high > 0 ? dd_multiply(dd_of(path->by_distance), dd_root(square)) : square;
    double width_size = fabs(path->by_distance) * drag_extent(at->base_size);
    if (fabs(path->offset) + width_size < path->by_height * at->height_size) {
        at->height = dd_divide(dd_subtract(width, dd_of(path->offset)), dd_of(path->by_height));
        at->height_size = (fabs(path->offset) + width_size) / path->by_height;
    } else if (width.high != 0) {
        dd scale = dd_divide(lift_of(path, at), width);
        for (int i = 0; i < 3; i++)
            at->base.at[i] = dd_multiply(scale, at->base.at[i]);
    }
}

int drag_settle_crossing(const fine_crossing *path, double time, fine_point *at) {
    parted_point near;
    sum_levelled(path, dd_of(time), &near);
    int is_settled = settle_in_time(path, time, &near);
    put_on_surface(path, &near);
    *at = joined(path, &near);
    return is_settled;
}

static double unless_rounding(dd part, double size) {
    return fabs(part.high) <= 0x1p-90 * size ? 0 : part.high;
}

drag_vector drag_round_fine(dd_vector exact, drag_vector size) {
    return drag_vector_of(unless_rounding(exact.at[0], size.x),
                          unless_rounding(exact.at[1], size.y),
                          unless_rounding(exact.at[2], size.z));
}
