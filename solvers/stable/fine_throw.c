#include "fine_throw.h"

void drag_open_fine_throw(const throw_question *asked, drag_vector velocity, double time,
                          fine_throw *fine) {
    const drag_world *world = asked->world;
    const drag_encounter *met = asked->encounter;
    precise_curve own = drag_fine_curve_of_target(world, met);
    fine->shot = drag_derive_finely(world, world->settings.gravity, world->settings.drag);
    fine_crossing *path = &fine->path;
    fine->asked = asked;
    int by_air = time > drag_time_in_common_wind(asked);
    int is_alike =
        own.lambda.high == fine->shot.lambda.high && own.lambda.low == fine->shot.lambda.low;
    drag_vector wind = drag_scale(!is_alike, met->wind);
    fine->velocity = dd_vector_of(velocity);
    drag_open_fine_crossing(met->down, path);
    path->start = met->target;
    path->part[0] = drag_fine_track(&own, met->target_velocity, wind, by_air);
    path->part[1] = drag_fine_track(&fine->shot, velocity, wind, by_air);
    if (drag_extent(met->target_acceleration) > 0) { /* then it is no body */
        path->part[0].pull = dd_vector_of(met->target_acceleration);
        path->part[0].pull_size = drag_magnitudes(met->target_acceleration);
    }
}

void drag_raise_fine_throw(fine_throw *fine, double height, dd time) {
    const dd_vector *down = &fine->path.down;
    fine_track dropped =
        drag_fine_track(&fine->shot, drag_vector_of(0, 0, 0), fine->asked->encounter->wind, 0);
    precise_decay then = dd_decay_at(dropped.lambda, time);
    dd sunk = dd_add(dd_multiply(dd_add(dropped.sag, dd_dot(&dropped.rate, down)), then.coast),
                     dd_multiply(dd_add(dropped.fall, dd_dot(&dropped.pull, down)), then.sink));
    dd dive = dd_negate(dd_divide(dd_add(dd_of(height), sunk), then.coast));
    fine->path.part[1].sag = dd_add(dropped.sag, dive);
    dd_add_scaled(&fine->velocity, dd_divide(dive, fine->shot.gamma), down);
}

drag_status drag_finish_fine_throw(const fine_throw *fine, const fine_point *hit,
                                   drag_throw *thrown) {
    dd per_coast = dd_divide(dd_of(1), dd_multiply(fine->shot.gamma, hit->coast));
    dd_vector velocity = fine->velocity;
    dd_add_scaled(&velocity, per_coast, &hit->place);
    dd_vector relative = velocity, shooter = dd_vector_of(fine->asked->encounter->shooter_velocity);
    dd_add_scaled(&relative, dd_of(-1), &shooter);
    drag_vector size = drag_scale(per_coast.high, hit->size);
    return drag_finish_throw(fine->asked, hit->time.high, drag_round_fine(velocity, size),
                             drag_round_fine(relative, size), thrown);
}
