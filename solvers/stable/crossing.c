/* The walk, which finds every crossing.
 *
 * Method:   from each point, F's slope and a bound on its bending give a stretch of time in which
 *           it cannot vanish. Advancing by that skips no root, and converges quadratically.
 * Accuracy: F is within a few roundings of its terms at the time returned. */
#include "crossing.h"

/* A graze halves its distance at each step, and a search in vain grows by 4. */
enum { MOST_ADVANCES = 1000 };
/* Nothing of a size that inputs.h allows happens sooner, or later. */
#define FIRST_MOMENT 1e-65
#define LAST_MOMENT 1e70

crossing_point drag_crossing_point(const crossing *path, double time) {
    drag_vector place = {0, 0, 0}, motion = place, size = place;
    double dropped = 0, sinking = 0, dropped_size = 0;
    crossing_point at;
    DRAG_UNROLL
    for (int i = 0; i < 2; i++) {
        const falling_track *part = &path->part[i];
        const drag_track *track = &part->weightless;
        at.left[i] = 1;
        if (i == 1 && path->is_one_track)
            break;
        drag_track terms = {0, drag_magnitudes(track->start), drag_magnitudes(track->rate),
                            drag_magnitudes(track->pull)};
        drag_decay now = {1, time, time * time / 2};
        if (track->lambda > 0)
            now = drag_decay_at(track->lambda, time);
        at.left[i] = now.left;
        place = drag_add_scaled(place, 1, drag_track_place(track, now));
        motion = drag_add_scaled(motion, 1, drag_track_motion(track, now));
        size = drag_add_scaled(size, 1, drag_track_place(&terms, now));
        dropped += part->sag * now.coast + part->fall * now.sink;
        sinking += part->sag * now.left + part->fall * now.coast;
        dropped_size += fabs(part->sag) * now.coast + fabs(part->fall) * now.sink;
    }
    drag_vector axis = drag_magnitudes(path->down);
    at.weightless = place;
    at.place = drag_add_scaled(place, dropped, path->down);
    at.size = drag_add_scaled(size, dropped_size, axis);
    at.spread = drag_cross(motion, path->down);
    at.level = drag_cross(place, path->down);
    at.height = -(drag_dot(place, path->down) + dropped);
    at.climb = -(drag_dot(motion, path->down) + sinking);
    at.height_size = drag_dot(size, axis) + dropped_size;
    at.level_size =
        size.x * (axis.y + axis.z) + size.y * (axis.x + axis.z) + size.z * (axis.x + axis.y);
    return at;
}

/* F at one time, with its sign turned so that it is not negative. Each part's acceleration dies
 * away as exp(-lambda*t), and the part with the smaller lambda comes first. */
typedef struct approach {
    double gap, by_height, by_distance;
    double lambda[2], rise[2];
    drag_vector swerve[2];
    const crossing_point *at;
    double distance;
} approach;

/* The time for a gap to close at this speed and at most this acceleration; infinite for never. */
static double time_to_close(double gap, double speed, double acceleration) {
    double square = speed * speed + 2 * acceleration * gap;
    if (square < 0 || (speed <= 0 && acceleration <= 0))
        return (double)INFINITY;
    return speed > 0 ? 2 * gap / (speed + sqrt(square)) : (sqrt(square) - speed) / acceleration;
}

/* A share that exp(-lambda*t) keeps at least, up to the horizon. */
static double kept_until(double lambda, double horizon) {
    return lambda > 0 ? greater(1 - lambda * horizon, 0) : 1;
}

/* How long F surely keeps its sign, up to the horizon. Where a longer `level` widens the gap, its
 * tangent bounds it. Where it narrows the gap, its chord up to the horizon does. */
static double safe_time(const approach *now, double horizon) {
    const crossing_point *at = now->at;
    int spreads = now->by_distance > 0;
    double speed = -now->by_height * at->climb, push[2], swerve[2] = {0, 0};
    double apart = kept_until(now->lambda[1] - now->lambda[0], horizon);
    drag_vector outward = now->distance > 0 ? drag_scale(1 / now->distance, at->level) : at->level;
    for (int i = 0; i < 2; i++)
        push[i] = -now->by_height * now->rise[i] +
                  (spreads ? 0 : now->by_distance * drag_dot(outward, now->swerve[i]));
    double acceleration = push[0] + greater(push[1], push[1] * apart);
    if (acceleration < 0)
        acceleration *= kept_until(now->lambda[0], horizon);
    if (!spreads) {
        speed += now->by_distance * drag_dot(outward, at->spread);
    } else {
        drag_vector ahead = drag_add_scaled(at->level, horizon, at->spread);
        double both = drag_length(ahead) + now->distance;
        speed += now->by_distance *
                 (isinf(horizon) || both == 0
                      ? drag_length(at->spread)
                      : drag_dot(at->spread, drag_add_scaled(ahead, 1, at->level)) / both);
        acceleration +=
            now->by_distance *
            greater(drag_length(drag_add_scaled(now->swerve[0], 1, now->swerve[1])),
                    drag_length(drag_add_scaled(now->swerve[0], apart, now->swerve[1])));
        for (int i = 0; i < 2; i++)
            swerve[i] = now->by_distance * drag_length(now->swerve[i]);
    }
    /* An acceleration that dies away adds only so much speed in all. The two often cancel, so
     * their rounding is allowed for. */
    double terms =
        fabs(now->by_height * at->climb) + fabs(now->by_distance) * drag_length(at->spread);
    double final_speed = speed + 8 * DBL_EPSILON * terms;
    for (int i = 0; i < 2; i++)
        if (push[i] + swerve[i] > 0)
            final_speed += (push[i] + swerve[i]) / now->lambda[i];
    return lesser(horizon, greater(time_to_close(now->gap, speed, acceleration),
                                   final_speed > 0 ? now->gap / final_speed : (double)INFINITY));
}

static approach approach_at(const crossing *path, const crossing_point *at, double sign) {
    approach now;
    now.at = at;
    now.distance = drag_length(at->level);
    now.by_height = sign * path->by_height;
    now.by_distance = sign * path->by_distance;
    now.gap = sign * path->offset + (now.by_height * at->height - now.by_distance * now.distance);
    int slower = path->part[1].weightless.lambda < path->part[0].weightless.lambda;
    for (int i = 0; i < 2; i++) {
        const falling_track *part = &path->part[i ^ slower];
        double lambda = part->weightless.lambda, left = at->left[i ^ slower];
        drag_vector bend = drag_add_scaled(part->weightless.pull, -lambda, part->weightless.rate);
        now.lambda[i] = lambda;
        now.rise[i] = -left * (drag_dot(bend, path->down) + (part->fall - lambda * part->sag));
        now.swerve[i] = drag_scale(left, drag_cross(bend, path->down));
    }
    return now;
}

static double size_of_terms(const crossing *path, const crossing_point *at) {
    return fabs(path->by_height) * at->height_size + fabs(path->by_distance) * at->level_size;
}

/* The side on which F lies just after `*time`, which moves on while rounding hides that. */
static double side_after(const crossing *path, double *time, crossing_point *at) {
    double from = *time, nudge = greater(from * 0x1p-44, FIRST_MOMENT);
    do {
        *at = drag_crossing_point(path, *time);
        double value = path->offset +
                       (path->by_height * at->height - path->by_distance * drag_length(at->level));
        if (fabs(value) > (*time == 0 ? 1 : 8) * DBL_EPSILON * size_of_terms(path, at))
            return copysign(1, value);
        *time = from + nudge;
        nudge *= 16;
    } while (*time < LAST_MOMENT);
    return 0;
}

/* F may only tend to 0, and get there by rounding. Then it never leaves again. */
static drag_status confirm_root(const crossing *path, const crossing_point *at, double time) {
    double slope =
        fabs(path->by_height * at->climb) + fabs(path->by_distance) * drag_extent(at->spread);
    int is_flat = slope * time < 1e-9 * size_of_terms(path, at);
    crossing_point later;
    return is_flat && side_after(path, &time, &later) == 0 ? DRAG_UNREACHABLE : DRAG_OK;
}

static double closing_speed(const approach *now) {
    const crossing_point *at = now->at;
    double spreading = now->distance > 0 ? drag_dot(at->level, at->spread) / now->distance
                                         : drag_length(at->spread);
    return now->by_distance * spreading - now->by_height * at->climb;
}

/* A long step can pass the root by the rounding of speeds that have since died away. */
static double overshoot(const crossing *path, const approach *now, double last_step) {
    double back = -now->gap / closing_speed(now);
    int is_past = -now->gap > 2 * DBL_EPSILON * (size_of_terms(path, now->at) + fabs(path->offset));
    return is_past && back > 0 && back < last_step / 2 ? back : 0;
}

/* A root is looked for a little beyond where the slope points, which keeps the bounds tight. With
 * none ahead, the horizon grows with the steps. */
static double next_step(const approach *now, double last_step) {
    double closing = closing_speed(now);
    if (closing > 0 && (last_step == 0 || now->gap < 4 * last_step * closing))
        return safe_time(now, 1.5 * now->gap / closing);
    double sure = safe_time(now, (double)INFINITY);
    return isinf(sure) ? sure : greater(safe_time(now, 4 * greater(sure, last_step)), sure);
}

/* A point can go right through a thin cone within the rounding of the time. */
static int has_just_passed(const crossing *path, const approach *now, double time) {
    const crossing_point *at = now->at;
    return now->by_distance < 0 && drag_dot(at->level, at->spread) >= 0 &&
           now->distance <= 4 * DBL_EPSILON * (at->level_size + time * drag_extent(at->spread)) &&
           path->by_height * at->height * path->by_distance > 0;
}

/* At a graze of a plane, F is a parabola. This is how much later its second root comes. */
static double time_to_twin(const crossing *path, double root) {
    crossing_point at = drag_crossing_point(path, root);
    approach now = approach_at(path, &at, 1);
    return -2 * at.climb / (now.rise[0] + now.rise[1]);
}

drag_status drag_next_crossing(const crossing *path, double after, double *time) {
    if (after == 0 && drag_leap_to_crossing(path, time))
        return DRAG_OK;
    crossing_point at;
    *time = after;
    double sign = side_after(path, time, &at), last_step = 0;
    double hidden = *time - after, least = 0x1p-36 * after;
    if (path->by_distance == 0 && after > 0 && hidden > least) {
        double twin = time_to_twin(path, after);
        if (twin > least && twin < lesser(hidden, 0x1p-10 * after)) {
            *time = after + twin;
            return DRAG_OK;
        }
    }
    for (int advance = 0; sign != 0 && *time < LAST_MOMENT; advance++) {
        approach now = approach_at(path, &at, sign);
        if (now.gap <= 0 || (advance > 0 && has_just_passed(path, &now, *time))) {
            *time -= overshoot(path, &now, last_step);
            return confirm_root(path, &at, *time);
        }
        double step = next_step(&now, last_step);
        if (advance == MOST_ADVANCES || isnan(step))
            return DRAG_OUT_OF_RANGE;
        *time += step;
        /* Where the steps shrink quadratically, this foretells that the next would be lost. They
         * need not go on so if the point is swinging round the axis. */
        double shrinking = step < 1e-3 * last_step ? step / last_step : 1;
        if (path->by_distance != 0 && step * drag_extent(at.spread) > 1e-7 * now.distance)
            shrinking = 1;
        if (isfinite(step) &&
            (step <= DBL_EPSILON * *time ||
             (step < 1e-7 * *time && step * shrinking * shrinking <= DBL_EPSILON / 64 * *time)))
            return confirm_root(path, &at, *time);
        last_step = step;
        if (*time < LAST_MOMENT)
            at = drag_crossing_point(path, *time);
    }
    return DRAG_UNREACHABLE;
}
