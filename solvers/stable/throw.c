#include "throw.h"

#include <string.h>

#include "../model/flight.h"
#include "drift.h"
#include "inputs.h"

drag_status drag_ask_throw(const drag_world *world, const drag_encounter *encounter, int is_valid,
                           double size, throw_question *asked) {
    drag_status status = is_valid && encounter->speed == 0 && encounter->barrel == 0
                             ? drag_check_encounter(world, encounter)
                             : DRAG_INVALID;
    if (status != DRAG_OK)
        return status;
    asked->world = world;
    asked->encounter = encounter;
    asked->down = drag_unit_down(encounter->down);
    status = drag_body_of_target(world, encounter, &asked->target);
    return status == DRAG_OK && !drag_is_sizeable(size) ? DRAG_OUT_OF_RANGE : status;
}

drag_status drag_no_throw(drag_status status, drag_throw *thrown) {
    thrown->time = thrown->speed = thrown->angle = thrown->heading = (double)NAN;
    thrown->velocity = drag_scale(thrown->time, drag_vector_of(0, 0, 0));
    return status;
}

drag_status drag_finish_throw(const throw_question *asked, double time, drag_vector velocity,
                              drag_vector relative, drag_throw *thrown) {
    const drag_world *world = asked->world;
    double speed =
        sqrt(fused(relative.x, relative.x, fused(relative.y, relative.y, relative.z * relative.z)));
    if (!(speed < 1e150) || (speed < 1e-150 && drag_extent(relative) > 0))
        return drag_no_throw(DRAG_OUT_OF_RANGE, thrown);
    drag_status status =
        drag_flight_status(world, velocity, drag_scale(world->settings.gravity, asked->down),
                           asked->encounter->wind, isinf(time) ? 0 : time);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    /* Adding 0 turns -0 into 0, so that no heading or angle hangs on the sign of nothing. */
    drag_throw made = {time, drag_add_scaled(velocity, 0, drag_vector_of(0, 0, 0)), speed,
                       drag_atan2(0 - drag_dot(relative, asked->down),
                                  drag_length(drag_cross(relative, asked->down))),
                       drag_atan2(relative.z + 0, relative.x + 0)};
    *thrown = made;
    return DRAG_OK;
}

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

/* How much further a unit of wind has carried the target than the shot. */
static double drift_apart(const throw_question *asked, double time) {
    const drag_body_model *target = &asked->target;
    if (isfinite(drag_time_in_common_wind(asked))) {
        drag_decay_pair pair = drag_pair_decays(asked->world, asked->encounter->target_drag);
        return drag_drift_between(&pair, time);
    }
    drag_decay own = drag_decay_at(target->curve.lambda, time);
    return (target->curve.lambda * own.sink - target->gamma_excess * own.coast) -
           drag_response_on_curve(asked->world, time).drift;
}

void drag_mend_wind(const throw_question *asked, drag_vector velocity, double time,
                    crossing_point *point) {
    drag_vector wind = asked->encounter->wind;
    if (!isfinite(drag_time_in_common_wind(asked)) &&
        !(drag_extent(wind) * time > 8 * drag_extent(point->weightless)))
        return;
    drag_encounter calm = *asked->encounter;
    throw_question in_calm = *asked;
    calm.wind = drag_vector_of(0, 0, 0);
    in_calm.encounter = &calm;
    point->weightless = drag_add_scaled(point_of(&in_calm, velocity, time).weightless,
                                        drift_apart(asked, time), wind);
    drag_split_point(point, asked->down);
}

crossing_point drag_target_at(const throw_question *asked, drag_vector velocity, double time) {
    crossing_point point = point_of(asked, velocity, time);
    drag_mend_wind(asked, velocity, time, &point);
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
