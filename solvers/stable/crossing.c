/* Method:   from each point, F's slope and a bound on its bending give a stretch of time in which
 *           it cannot vanish. Advancing by that skips no root, and converges quadratically.
 * Accuracy: F is within a few roundings of its terms at the time returned. */
#include "crossing.h"

/* A graze halves its distance at each step, and a search in vain grows by 4. */
enum { MOST_ADVANCES = 1000 };
/* Nothing of a size that inputs.h allows happens sooner, or later. */
#define FIRST_MOMENT 1e-65
#define LAST_MOMENT 1e70

split_track drag_split_track(const drag_track *whole, const drag_track *weightless,
                             drag_vector down, double sign) {
    drag_vector axis = drag_scale(sign, down);
    split_track split = {{whole->lambda, drag_cross(weightless->start, axis),
                          drag_cross(weightless->rate, axis), drag_cross(weightless->pull, axis)},
                         -drag_dot(whole->start, axis),
                         -drag_dot(whole->rate, axis),
                         -drag_dot(whole->pull, axis)};
    return split;
}

crossing_point drag_crossing_point(const crossing *path, double time) {
    crossing_point at = {0, 0, 0, 0, {0, 0, 0}, {0, 0, 0}, {1, 1}};
    for (int i = 0; i < 2; i++) {
        const split_track *part = &path->part[i];
        const drag_track *level = &part->level;
        drag_decay now = {1, time, time * time / 2};
        if (level->lambda > 0)
            now = drag_decay_at(level->lambda, time);
        at.left[i] = now.left;
        at.height += part->start + (part->rate * now.coast + part->pull * now.sink);
        at.climb += part->rate * now.left + part->pull * now.coast;
        at.height_size +=
            fabs(part->start) + fabs(part->rate) * now.coast + fabs(part->pull) * now.sink;
        at.level = drag_add_scaled(at.level, 1, drag_track_place(level, now));
        at.motion = drag_add_scaled(at.motion, 1, drag_track_motion(level, now));
        at.level_size += drag_extent(level->start) + drag_extent(level->rate) * now.coast +
                         drag_extent(level->pull) * now.sink;
    }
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
        speed += now->by_distance * drag_dot(outward, at->motion);
    } else {
        drag_vector ahead = drag_add_scaled(at->level, horizon, at->motion);
        double both = drag_length(ahead) + now->distance;
        speed += now->by_distance *
                 (isinf(horizon) || both == 0
                      ? drag_length(at->motion)
                      : drag_dot(at->motion, drag_add_scaled(ahead, 1, at->level)) / both);
        acceleration +=
            now->by_distance *
            greater(drag_length(drag_add_scaled(now->swerve[0], 1, now->swerve[1])),
                    drag_length(drag_add_scaled(now->swerve[0], apart, now->swerve[1])));
        for (int i = 0; i < 2; i++)
            swerve[i] = now->by_distance * drag_length(now->swerve[i]);
    }
    /* An acceleration that dies away adds only so much speed in all. */
    double final_speed = speed;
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
    int slower = path->part[1].level.lambda < path->part[0].level.lambda;
    for (int i = 0; i < 2; i++) {
        const split_track *part = &path->part[i ^ slower];
        double lambda = part->level.lambda, left = at->left[i ^ slower];
        now.lambda[i] = lambda;
        now.rise[i] = left * (part->pull - lambda * part->rate);
        now.swerve[i] =
            drag_scale(left, drag_add_scaled(part->level.pull, -lambda, part->level.rate));
    }
    return now;
}

/* The side on which F lies just after `*time`, which moves on while rounding hides that. */
static double side_after(const crossing *path, double *time) {
    double from = *time, nudge = greater(from * 0x1p-44, FIRST_MOMENT);
    for (; *time < LAST_MOMENT; *time = from + nudge, nudge *= 16) {
        crossing_point at = drag_crossing_point(path, *time);
        double value = approach_at(path, &at, 1).gap;
        double size =
            fabs(path->by_height) * at.height_size + fabs(path->by_distance) * at.level_size;
        if (fabs(value) > (*time == 0 ? 0 : 8 * DBL_EPSILON * size))
            return copysign(1, value);
    }
    return 0;
}

drag_status drag_next_crossing(const crossing *path, double after, double *time) {
    *time = after;
    double sign = side_after(path, time), step = 0;
    for (int advance = 0; sign != 0 && *time < LAST_MOMENT; advance++) {
        crossing_point at = drag_crossing_point(path, *time);
        approach now = approach_at(path, &at, sign);
        if (now.gap <= 0)
            return DRAG_OK;
        double sure = safe_time(&now, (double)INFINITY);
        if (isinf(sure))
            break;
        if (advance == MOST_ADVANCES || isnan(sure))
            return DRAG_OUT_OF_RANGE;
        /* Near a root the horizon shrinks with the steps, and the bounds tighten with it. */
        double tighter = safe_time(&now, 4 * (sure < step / 8 ? sure : greater(sure, step)));
        step = greater(sure, tighter);
        *time += step;
        if (step <= DBL_EPSILON * *time)
            return DRAG_OK;
    }
    return DRAG_UNREACHABLE;
}
