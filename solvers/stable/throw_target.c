/* Where a throw's target is, as seen from a body that leaves the muzzle. */
#include <string.h>

#include "drift.h"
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

static crossing_point point_of(const throw_question *asked, drag_vector velocity, double time) {
    crossing path = drag_target_from_body(asked, velocity, time > drag_time_in_common_wind(asked));
    drag_merge_like_tracks(&path);
    return drag_crossing_point(&path, time);
}

static int moves_before_gravity(const drag_rule *rule) {
    return rule->order >= DRAG_ORDER_DAMP_MOVE_GRAVITY && rule->gravity_share == 0;
}

static int moves_before_damping(const drag_rule *rule) {
    return rule->order == DRAG_ORDER_GRAVITY_MOVE_DAMP ||
           (rule->order > DRAG_ORDER_DAMP_MOVE_GRAVITY && rule->damping_share == 0);
}

static double first_move(const drag_world *world) {
    return world->settings.dt / drag_turns(&world->rule);
}

/* What rate*X + pull*E has gained since the first move ended, to its own relative accuracy. */
static double since_first_move(const drag_world *world, double lambda, double rate, double pull,
                               double time) {
    double first = first_move(world);
    drag_decay before = drag_decay_at(lambda, lesser(first, time));
    drag_decay since = drag_decay_at(lambda, fabs(time - first));
    double gain = (rate * before.left + pull * before.coast) * since.coast + pull * since.sink;
    return time < first ? -gain : gain;
}

/* How much further a unit of wind has carried the target than the shot. */
static double drift_apart(const throw_question *asked, double time, int from_first_move) {
    const drag_world *world = asked->world;
    double lambda = asked->target.curve.lambda, excess = asked->target.gamma_excess;
    int both_drag = isfinite(drag_time_in_common_wind(asked));
    if (from_first_move) {
        double target = since_first_move(world, lambda, -excess, lambda, time);
        double shot = since_first_move(world, world->curve.lambda, -world->gamma_excess,
                                       world->curve.lambda, time);
        if (!both_drag || 6 * fabs(target - shot) > fabs(target + shot))
            return target - shot;
    }
    if (both_drag) {
        drag_decay_pair pair = drag_pair_decays(world, asked->encounter->target_drag);
        return drag_drift_between(&pair, time);
    }
    drag_decay own = drag_decay_at(lambda, time);
    return (lambda * own.sink - excess * own.coast) - drag_response_on_curve(world, time).drift;
}

/* The wind's terms are summed as numbers first, so that their rounding moves the point along the
 * wind alone. A rule may keep gravity or the wind out of the first move. Their terms cancel when it
 * ends, so near that time they are counted from there. */
void drag_mend_point(const throw_question *asked, drag_vector velocity, double time,
                     crossing_point *point) {
    const drag_world *world = asked->world;
    const drag_rule *rule = &world->rule;
    const drag_curve *own = &asked->target.curve, *curve = &world->curve;
    drag_vector wind = asked->encounter->wind;
    int is_near = fabs(time - first_move(world)) < first_move(world) / 2;
    if (is_near && moves_before_gravity(rule)) {
        point->dropped = since_first_move(world, own->lambda, own->delta, own->fall, time) -
                         since_first_move(world, curve->lambda, curve->delta, curve->fall, time);
        drag_split_point(point, asked->down);
    }
    if (isfinite(drag_time_in_common_wind(asked)) ||
        drag_extent(wind) * time > 8 * drag_extent(point->weightless)) {
        drag_encounter calm = *asked->encounter;
        throw_question in_calm = *asked;
        calm.wind = drag_vector_of(0, 0, 0);
        in_calm.encounter = &calm;
        point->weightless =
            drag_add_scaled(point_of(&in_calm, velocity, time).weightless,
                            drift_apart(asked, time, is_near && moves_before_damping(rule)), wind);
        drag_split_point(point, asked->down);
    }
}

crossing_point drag_target_at(const throw_question *asked, drag_vector velocity, double time) {
    crossing_point point = point_of(asked, velocity, time);
    drag_mend_point(asked, velocity, time, &point);
    return point;
}

drag_vector drag_sharpen(drag_vector joined, drag_vector down, const crossing_point *point,
                         double nudge, double coast) {
    drag_vector own = drag_divided(drag_add_scaled(point->place, nudge, point->motion), coast);
    double climbed = fabs(drag_dot(joined, down)) * coast / 2;
    return drag_vector_of(point->size.x < climbed * fabs(down.x) ? own.x : joined.x,
                          point->size.y < climbed * fabs(down.y) ? own.y : joined.y,
                          point->size.z < climbed * fabs(down.z) ? own.z : joined.z);
}
