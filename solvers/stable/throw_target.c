/* Where a throw's target is, as seen from a body that leaves the muzzle. */
#include <string.h>

#include "throw.h"

void drag_merge_like_tracks(crossing *path) {
    falling_track *first = &path->part[0], *second = &path->part[1];
    if (first->weightless.lambda != second->weightless.lambda)
        return;
    first->weightless.rate = drag_add_scaled(first->weightless.rate, 1, second->weightless.rate);
    first->weightless.pull = drag_add_scaled(first->weightless.pull, 1, second->weightless.pull);
    first->sag += second->sag;
    first->fall += second->fall;
    memset(second, 0, sizeof *second);
    path->is_one_track = 1;
}

crossing drag_target_from_body(const throw_question *asked, drag_vector velocity, int by_air) {
    const drag_encounter *met = asked->encounter;
    const drag_curve *own = &asked->target.curve, *curve = &asked->world->curve;
    const drag_vector none = {0, 0, 0}, wind = by_air ? none : met->wind;
    drag_track target =
        drag_track_on_curve(own, asked->target.gamma_excess, met->target,
                            drag_add_scaled(met->target_velocity, -by_air, met->wind), wind, none);
    target.pull = drag_add_scaled(target.pull, 1, met->target_acceleration);
    drag_track against = drag_track_of_body(
        asked->world, none, drag_add_scaled(drag_scale(by_air, met->wind), -1, velocity),
        drag_scale(-1, wind), none);
    crossing path = {0,
                     0,
                     0,
                     asked->down,
                     {{target, own->delta, own->fall}, {against, -curve->delta, -curve->fall}},
                     0};
    return path;
}

crossing_point drag_target_at(const throw_question *asked, double time) {
    crossing path = drag_target_from_body(asked, drag_vector_of(0, 0, 0), 0);
    drag_merge_like_tracks(&path);
    return drag_crossing_point(&path, time);
}

int drag_is_plain_throw(const throw_question *asked, const crossing_point *hit, double time,
                        double coast, drag_vector relative) {
    const drag_vector down = asked->down;
    double across = drag_extent(hit->level), upward = fabs(drag_dot(relative, down));
    /* Two decays bring too many roundings, and two drifts cancel. */
    double own = asked->target.curve.lambda;
    int drags_twice =
        own > 0 && (own != asked->world->curve.lambda || drag_extent(asked->encounter->wind) > 0);
    int heading_cancels =
        drag_extent(down) != 1 && hit->level_size / coast + upward * (fabs(down.x) + fabs(down.z)) >
                                      3 * (fabs(relative.x) + fabs(relative.z));
    return time > 2 * asked->world->settings.dt && hit->level_size <= 3 * across && !drags_twice &&
           !heading_cancels;
}
