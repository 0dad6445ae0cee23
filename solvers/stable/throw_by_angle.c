/* The earliest hit from a barrel whose elevation is fixed.
 *
 * Method:   every such shot lies on a cone about a body that the shooter drops, and crossing.h
 *           finds when the target first crosses that cone.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include "fine_throw.h"

/* At the cone's tip the speed would be 0. */
static int is_near_tip(const crossing_point *hit) {
    return drag_extent(hit->level) <= 4 * DBL_EPSILON * hit->level_size &&
           fabs(hit->height) <= 4 * DBL_EPSILON * hit->height_size;
}

/* Near the vertical a cone is thinner than the rounding of a point that crosses it. */
static int is_thin(double sine, double cosine, const crossing_point *hit, double time) {
    double speed = drag_length(hit->spread), span = hit->level_size + time * speed;
    return cosine * fabs(hit->height) < 0x1p-30 * fabs(sine) * span &&
           drag_length(hit->level) < 0x1p-20 * span &&
           cosine * fabs(hit->climb) < 0x1p-20 * fabs(sine) * speed;
}

/* How far the rounding of the inputs can move a point across its own level course. */
static double sideways_rounding(const crossing_point *hit) {
    return 2 * DBL_EPSILON * drag_dot(hit->size, drag_magnitudes(hit->spread)) /
           drag_length(hit->spread);
}

/* False if the target only passes by there. */
static int finish_on_cone_finely(const throw_question *asked, const crossing *path,
                                 const crossing_point *near, double time, drag_status *status,
                                 drag_throw *thrown) {
    int is_narrow = is_thin(path->by_distance, path->by_height, near, time);
    fine_throw fine;
    fine_point hit;
    drag_open_fine_throw(asked, asked->encounter->shooter_velocity, time, &fine);
    fine.path.by_height = path->by_height;
    fine.path.by_distance = path->by_distance;
    fine.path.slack = is_narrow ? sideways_rounding(near) : 0;
    if (!drag_settle_crossing(&fine.path, time, &hit) && (is_narrow || is_near_tip(near)))
        return 0;
    if (drag_extent(drag_round_fine(hit.place, hit.size)) == 0)
        return 0;
    *status = drag_finish_fine_throw(&fine, &hit, thrown);
    return 1;
}

/* As the last. */
static int finish_on_cone(const throw_question *asked, const crossing *path, double time,
                          drag_status *status, drag_throw *thrown) {
    crossing_point hit = drag_crossing_point(path, time);
    double coast = drag_response_on_curve(asked->world, time).coast;
    drag_vector level = drag_divided(drag_level_part(&hit, asked->down), coast);
    double climb = drag_length(level) * path->by_distance / path->by_height;
    drag_vector relative = drag_join_parts(level, climb, asked->down);
    drag_vector velocity = drag_add_scaled(relative, 1, asked->encounter->shooter_velocity);
    /* A tilt rounds both sides of the cone too often. A throw that mostly undoes the shooter's own
     * speed has cancelled in that sum. */
    int is_sound = drag_extent(asked->down) == 1 && drag_extent(level) > 0 &&
                   2 * drag_extent(velocity) >= drag_extent(relative);
    if (!(is_sound && drag_is_plain_throw(asked, &hit, time, coast, relative)))
        return finish_on_cone_finely(asked, path, &hit, time, status, thrown);
    *status = drag_finish_throw(asked, time, velocity, relative, thrown);
    return 1;
}

/* `*time` is that of the hit, even of one that the engine would not fly, or else infinite. */
static drag_status cross_cone(const throw_question *asked, double sine, double cosine, int by_air,
                              double *time, drag_throw *thrown) {
    crossing path = drag_target_from_body(asked, asked->encounter->shooter_velocity, by_air);
    drag_merge_like_tracks(&path);
    path.by_height = cosine;
    path.by_distance = sine;
    drag_status status = DRAG_OK;
    *time = 0;
    for (int meeting = 0; meeting < MOST_MEETINGS && status == DRAG_OK; meeting++) {
        status = drag_next_crossing(&path, *time, time);
        if (status == DRAG_OK && finish_on_cone(asked, &path, *time, &status, thrown))
            return status;
    }
    *time = (double)INFINITY;
    return drag_no_throw(status == DRAG_OK ? DRAG_UNREACHABLE : status, thrown);
}

/* With nothing else in motion this is `speed`, whose kernel is far quicker. A rule that moves first
 * is left out, since it can hit twice. False leaves the throw to the general search. */
static int hit_fixed_target(const throw_question *asked, double angle, double sine, double cosine,
                            drag_throw *thrown) {
    const drag_encounter *met = asked->encounter;
    const drag_world *world = asked->world;
    double stirring = drag_extent(met->target_velocity) + drag_extent(met->target_acceleration) +
                      drag_extent(met->shooter_velocity) + drag_extent(met->wind) +
                      asked->target.curve.fall;
    double depth = drag_dot(met->target, asked->down);
    drag_vector level = drag_add_scaled(met->target, -depth, asked->down);
    double distance = drag_length(level), speed, time;
    if (stirring > 0 || drag_extent(asked->down) != 1 || world->curve.delta < 0 ||
        world->settings.landing != DRAG_LAND_CURVE ||
        drag_speed(world, depth, angle, distance, &speed, &time) != DRAG_OK)
        return 0;
    drag_vector velocity =
        drag_join_parts(drag_scale(speed * cosine / distance, level), speed * sine, asked->down);
    drag_throw made = {time, drag_add_scaled(velocity, 0, drag_vector_of(0, 0, 0)), speed, angle,
                       drag_atan2(velocity.z + 0, velocity.x + 0)};
    *thrown = made;
    return 1;
}

drag_status drag_throw_by_angle(const drag_world *world, const drag_encounter *encounter,
                                double angle, drag_throw *thrown) {
    throw_question asked;
    drag_status status = drag_ask_throw(world, encounter, fabs(angle) <= UPRIGHT, 0, &asked);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    double time, sine, cosine, late = drag_time_in_common_wind(&asked);
    drag_sincos(angle, &sine, &cosine);
    if (hit_fixed_target(&asked, angle, sine, cosine, thrown))
        return DRAG_OK;
    status = cross_cone(&asked, sine, cosine, 0, &time, thrown);
    if (time > late)
        status = cross_cone(&asked, sine, cosine, 1, &time, thrown);
    if (status == DRAG_OK)
        thrown->angle = angle;
    return status;
}
