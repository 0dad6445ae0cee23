#include "track.h"

#include <string.h>

#include "inputs.h"

drag_vector drag_unit_down(drag_vector down) {
    if (drag_extent(down) == 0)
        return drag_vector_of(0, -1, 0);
    double length = drag_length(down);
    return drag_vector_of(down.x / length, down.y / length, down.z / length);
}

/* One step carries a body c*step = gamma*X(step). */
double drag_gamma_excess(const drag_world *world) {
    const drag_recurrence *rule = &world->recurrence;
    if (world->settings.model == DRAG_CONTINUOUS)
        return 0;
    drag_decay step = drag_decay_at(world->curve.lambda, rule->step);
    double shortfall = rule->c == rule->r ? rule->loss * rule->step : 0;
    return (world->curve.lambda * step.sink - shortfall) / step.coast;
}

drag_track drag_track_of_body(const drag_world *world, drag_vector start, drag_vector velocity,
                              drag_vector wind, drag_vector down) {
    const drag_curve *curve = &world->curve;
    drag_vector rate = drag_add_scaled(drag_scale(curve->gamma, velocity), curve->delta, down);
    if (drag_extent(wind) > 0)
        rate = drag_add_scaled(rate, -drag_gamma_excess(world), wind);
    drag_track track = {curve->lambda, start, rate,
                        drag_add_scaled(drag_scale(curve->lambda, wind), curve->fall, down)};
    return track;
}

static int target_has_drag(const drag_encounter *encounter) {
    return encounter->target_has_drag || encounter->target_drag != 0;
}

static int target_is_body(const drag_encounter *encounter) {
    return target_has_drag(encounter) || encounter->target_gravity != 0;
}

drag_status drag_check_encounter(const drag_world *world, const drag_encounter *encounter) {
    const double sizes[] = {encounter->speed,
                            encounter->barrel,
                            encounter->target_gravity,
                            encounter->target_drag,
                            drag_extent(encounter->target),
                            drag_extent(encounter->target_velocity),
                            drag_extent(encounter->target_acceleration),
                            drag_extent(encounter->shooter_velocity),
                            drag_extent(encounter->wind),
                            drag_extent(encounter->down)};
    int fits = 1;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        if (!(isfinite(sizes[i]) && sizes[i] >= 0))
            return DRAG_INVALID;
        fits &= drag_is_sizeable(sizes[i]);
    }
    if (target_is_body(encounter) && drag_extent(encounter->target_acceleration) > 0)
        return DRAG_INVALID;
    return world->status != DRAG_OK ? world->status : fits ? DRAG_OK : DRAG_OUT_OF_RANGE;
}

drag_status drag_track_of_target(const drag_world *world, const drag_encounter *encounter,
                                 drag_vector down, drag_track *track) {
    drag_track even = {0, encounter->target, encounter->target_velocity,
                       encounter->target_acceleration};
    *track = even;
    if (!target_is_body(encounter))
        return DRAG_OK;
    drag_settings settings = world->settings;
    settings.gravity = encounter->target_gravity;
    settings.drag = encounter->target_drag;
    drag_world own;
    drag_status status = drag_prepare(&own, &settings);
    *track = drag_track_of_body(&own, even.start, even.rate, encounter->wind, down);
    return status;
}

static drag_vector widen_vector(drag_vectorf a) {
    return drag_vector_of((double)a.x, (double)a.y, (double)a.z);
}

drag_encounter drag_widen_encounter(const drag_encounterf *encounter) {
    drag_encounter wide;
    memset(&wide, 0, sizeof wide);
    wide.speed = (double)encounter->speed;
    wide.target = widen_vector(encounter->target);
    wide.target_velocity = widen_vector(encounter->target_velocity);
    wide.shooter_velocity = widen_vector(encounter->shooter_velocity);
    wide.wind = widen_vector(encounter->wind);
    wide.down = widen_vector(encounter->down);
    wide.target_acceleration = widen_vector(encounter->target_acceleration);
    wide.target_gravity = (double)encounter->target_gravity;
    wide.target_drag = (double)encounter->target_drag;
    wide.barrel = (double)encounter->barrel;
    wide.target_has_drag = encounter->target_has_drag;
    return wide;
}
