#include "track.h"

#include <string.h>

#include "inputs.h"

drag_vector drag_unit_down(drag_vector down) {
    if (drag_extent(down) == 0)
        return drag_vector_of(0, -1, 0);
    double length = drag_length(down);
    return drag_vector_of(down.x / length, down.y / length, down.z / length);
}

drag_track drag_track_on_curve(const drag_curve *curve, double excess, drag_vector start,
                               drag_vector velocity, drag_vector wind, drag_vector down) {
    drag_vector rate = drag_add_scaled(drag_scale(curve->gamma, velocity), curve->delta, down);
    drag_track track = {curve->lambda, start, drag_add_scaled(rate, -excess, wind),
                        drag_add_scaled(drag_scale(curve->lambda, wind), curve->fall, down)};
    return track;
}

drag_track drag_track_of_body(const drag_world *world, drag_vector start, drag_vector velocity,
                              drag_vector wind, drag_vector down) {
    return drag_track_on_curve(&world->curve, world->gamma_excess, start, velocity, wind, down);
}

static int target_has_drag(const drag_encounter *encounter) {
    return encounter->target_has_drag || encounter->target_drag != 0;
}

static double drag_of_target(const drag_encounter *encounter) {
    return target_has_drag(encounter) ? encounter->target_drag : (double)NAN;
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

drag_status drag_body_of_target(const drag_world *world, const drag_encounter *encounter,
                                drag_body_model *body) {
    const drag_curve even = {0, 0, 1, 0};
    body->curve = even;
    body->gamma_excess = 0;
    if (!target_is_body(encounter))
        return DRAG_OK;
    return drag_derive_body(world, encounter->target_gravity, drag_of_target(encounter), body);
}

precise_curve drag_fine_curve_of_target(const drag_world *world, const drag_encounter *encounter) {
    precise_curve even = {dd_of(0), dd_of(0), dd_of(1), dd_of(0), dd_of(0)};
    return target_is_body(encounter)
               ? drag_derive_finely(world, encounter->target_gravity, drag_of_target(encounter))
               : even;
}

drag_status drag_track_of_target(const drag_world *world, const drag_encounter *encounter,
                                 drag_vector down, drag_track *track) {
    drag_body_model body;
    drag_status status = drag_body_of_target(world, encounter, &body);
    *track = drag_track_on_curve(&body.curve, body.gamma_excess, encounter->target,
                                 encounter->target_velocity, encounter->wind, down);
    track->pull = drag_add_scaled(track->pull, 1, encounter->target_acceleration);
    return status;
}

drag_vector drag_widen_vector(drag_vectorf a) {
    return drag_vector_of((double)a.x, (double)a.y, (double)a.z);
}

drag_encounter drag_widen_encounter(const drag_encounterf *encounter) {
    drag_encounter wide;
    memset(&wide, 0, sizeof wide);
    wide.speed = (double)encounter->speed;
    wide.target = drag_widen_vector(encounter->target);
    wide.target_velocity = drag_widen_vector(encounter->target_velocity);
    wide.shooter_velocity = drag_widen_vector(encounter->shooter_velocity);
    wide.wind = drag_widen_vector(encounter->wind);
    wide.down = drag_widen_vector(encounter->down);
    wide.target_acceleration = drag_widen_vector(encounter->target_acceleration);
    wide.target_gravity = (double)encounter->target_gravity;
    wide.target_drag = (double)encounter->target_drag;
    wide.barrel = (double)encounter->barrel;
    wide.target_has_drag = encounter->target_has_drag;
    return wide;
}
