/* The earliest hit from a barrel whose elevation is fixed.
 *
 * Method:   every such shot lies on a cone about a body that the shooter drops, and crossing.h
 *           finds when the target first crosses that cone.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include "throw.h"

/* At the cone's tip the speed would be 0. */
static int is_at_tip(const crossing_point *hit) {
    double distance = drag_extent(hit->level);
    return (distance <= 4 * DBL_EPSILON * hit->level_size &&
            fabs(hit->height) <= 4 * DBL_EPSILON * hit->height_size);
}

/* Near the vertical a cone is thinner than the rounding of a point that crosses it. */
static int is_thin(double sine, double cosine, const crossing_point *hit, double time) {
    double speed = drag_length(hit->spread), span = hit->level_size + time * speed;
    return cosine * fabs(hit->height) < 0x1p-30 * fabs(sine) * span &&
           drag_length(hit->level) < 0x1p-20 * span &&
           cosine * fabs(hit->climb) < 0x1p-20 * fabs(sine) * speed;
}

/* The point goes straight there, so where it enters follows from how near it passes the axis. This
 * moves it and its time to that place, or returns false if it passes by. */
static int enter_thin_cone(double sine, double cosine, drag_vector down, double *time,
                           crossing_point *hit) {
    double speed = drag_length(hit->spread);
    drag_vector across = drag_scale(1 / speed, hit->spread), along = drag_cross(down, across);
    double to_axis = -drag_dot(hit->level, across) / speed;
    double height = hit->height + to_axis * hit->climb, radius = height * cosine / sine;
    drag_vector terms = {hit->size.x * across.x, hit->size.y * across.y, hit->size.z * across.z};
    double miss = drag_dot(hit->weightless, across);
    if (radius < 0 || fabs(miss) > radius + 2 * DBL_EPSILON * drag_extent(terms))
        return 0;
    miss = greater(-radius, lesser(radius, miss));
    double before = sqrt((radius - miss) * (radius + miss));
    *time += to_axis - before / speed;
    hit->height = height - before / speed * hit->climb;
    hit->weightless = drag_add_scaled(drag_scale(miss, across), -before, along);
    hit->level = drag_cross(hit->weightless, down);
    return 1;
}

static drag_status cross_cone(const throw_question *asked, double sine, double cosine, int by_air,
                              double *time, crossing_point *hit) {
    crossing path = drag_target_from_body(asked, asked->encounter->shooter_velocity, by_air);
    drag_merge_like_tracks(&path);
    path.by_height = cosine;
    path.by_distance = sine;
    *time = 0;
    for (int meeting = 0; meeting < MOST_MEETINGS; meeting++) {
        drag_status status = drag_next_crossing(&path, *time, time);
        if (status != DRAG_OK)
            return status;
        *hit = drag_crossing_point(&path, *time);
        drag_mend_point(asked, asked->encounter->shooter_velocity, *time, hit);
        if (!is_at_tip(hit) && (!is_thin(sine, cosine, hit, *time) ||
                                enter_thin_cone(sine, cosine, asked->down, time, hit)))
            return DRAG_OK;
    }
    return DRAG_UNREACHABLE;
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
    crossing_point hit;
    double time, sine, cosine, late = drag_time_in_common_wind(&asked);
    drag_sincos(angle, &sine, &cosine);
    if (hit_fixed_target(&asked, angle, sine, cosine, thrown))
        return DRAG_OK;
    status = cross_cone(&asked, sine, cosine, 0, &time, &hit);
    if (isfinite(late) && !(status == DRAG_OK && time <= late))
        status = cross_cone(&asked, sine, cosine, 1, &time, &hit);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);

    /* A last Newton step, on the point as it was rounded. */
    double distance = drag_length(hit.level),
           spreading = drag_dot(hit.level, hit.spread) / distance;
    double nudge =
        (sine * distance - cosine * hit.height) / (cosine * hit.climb - sine * spreading);
    nudge = fabs(nudge) < 1e-9 * time ? nudge : 0;
    drag_response after = drag_response_on_curve(world, time);
    double coast = after.coast + nudge * world->curve.gamma * after.left * after.faded;
    drag_vector level = drag_divided(drag_level_part(&hit, nudge, asked.down), coast);
    double height = (hit.height + nudge * hit.climb) / coast, across = drag_length(level);
    /* Either side of the triangle gives its length: take the one that has cancelled less. */
    double speed = hit.level_size * fabs(sine) <= 2 * hit.height_size * cosine
                       ? across / cosine
                       : fabs(height / sine);
    drag_vector relative =
        drag_join_parts(drag_scale(speed * cosine / across, level), speed * sine, asked.down);
    relative = drag_sharpen(relative, asked.down, &hit, nudge, coast);
    drag_vector velocity = drag_add_scaled(relative, 1, encounter->shooter_velocity);
    /* A throw that mostly undoes the shooter's own speed has cancelled in that sum. */
    if (2 * drag_extent(velocity) < drag_extent(relative)) {
        crossing_point there = drag_target_at(&asked, drag_vector_of(0, 0, 0), time);
        drag_vector own = drag_level_part(&there, nudge, asked.down);
        /* What the step leaves of a target that passes through the muzzle is nothing. */
        int is_there = drag_extent(own) < 0x1p-90 * there.level_size;
        velocity = drag_join_parts(drag_divided(drag_scale(!is_there, own), coast),
                                   speed * sine - drag_dot(encounter->shooter_velocity, asked.down),
                                   asked.down);
    }
    status = drag_finish_throw(&asked, time + nudge, velocity, relative, thrown);
    if (status == DRAG_OK) {
        thrown->speed = speed;
        thrown->angle = angle;
    }
    return status;
}
