/* The launch velocity that meets a target, given the time, the apex or the barrel's elevation.
 *
 * Method:   at a known time it is response.h read backwards. An apex fixes the upward speed, by
 *           Newton's method on a convex function, and the time is when the heights meet. Every shot
 *           at one elevation lies on a cone about a dropped body, which the target must cross.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include <string.h>

#include "crossing.h"
#include "inputs.h"
#include "launch.h"

/* No height of a target can meet a shot's more often, nor a level offset vanish. */
enum { MOST_MEETINGS = 4, MOST_LIFT_ROUNDS = 40 };

typedef struct throw_question {
    const drag_world *world;
    const drag_encounter *encounter;
    drag_vector down;
    drag_track target;
} throw_question;

static drag_status ask_throw(const drag_world *world, const drag_encounter *encounter, int is_valid,
                             double size, throw_question *asked) {
    drag_status status = is_valid && encounter->speed == 0 && encounter->barrel == 0
                             ? drag_check_encounter(world, encounter)
                             : DRAG_INVALID;
    if (status != DRAG_OK)
        return status;
    asked->world = world;
    asked->encounter = encounter;
    asked->down = drag_unit_down(encounter->down);
    status = drag_track_of_target(world, encounter, asked->down, &asked->target);
    return status == DRAG_OK && !drag_is_sizeable(size) ? DRAG_OUT_OF_RANGE : status;
}

static drag_status no_throw(drag_status status, drag_throw *thrown) {
    thrown->time = thrown->speed = thrown->angle = thrown->heading = (double)NAN;
    thrown->velocity = drag_scale(thrown->time, drag_vector_of(0, 0, 0));
    return status;
}

/* `relative` is the velocity less the shooter's, and `level` its cross product with `down`. */
static drag_status finish_throw(const throw_question *asked, double time, drag_vector velocity,
                                drag_vector relative, drag_vector level, drag_throw *thrown) {
    const drag_world *world = asked->world;
    double speed = drag_length(relative);
    if (!(speed < 1e150) || (speed < 1e-150 && drag_extent(relative) > 0))
        return no_throw(DRAG_OUT_OF_RANGE, thrown);
    drag_status status =
        drag_flight_status(world, velocity, drag_scale(world->settings.gravity, asked->down),
                           asked->encounter->wind, isinf(time) ? 0 : time);
    if (status != DRAG_OK)
        return no_throw(status, thrown);
    /* Adding 0 turns -0 into 0, so that no heading or angle hangs on the sign of nothing. */
    drag_throw made = {time, drag_add_scaled(velocity, 0, drag_vector_of(0, 0, 0)), speed,
                       drag_atan2(0 - drag_dot(relative, asked->down), drag_length(level)),
                       drag_atan2(relative.z + 0, relative.x + 0)};
    *thrown = made;
    return DRAG_OK;
}

static drag_status finish_with_velocity(const throw_question *asked, double time,
                                        drag_vector velocity, drag_throw *thrown) {
    drag_vector relative = drag_add_scaled(velocity, -1, asked->encounter->shooter_velocity);
    return finish_throw(asked, time, velocity, relative, drag_cross(relative, asked->down), thrown);
}

static drag_vector divided(drag_vector a, double divisor) {
    return drag_vector_of(a.x / divisor, a.y / divisor, a.z / divisor);
}

/* A body that sleeps stops short, by a whole step more or less. This is the least step at which the
 * shot that would rest at the target then is asleep, since fewer steps need a faster shot. */
static double step_of_rest(const throw_question *asked, double reach) {
    const drag_vector none = {0, 0, 0}, target = asked->target.start;
    const drag_world *world = asked->world;
    double early = drag_sleep_step(world, divided(target, reach), none, none), late = early;
    if (isfinite(early))
        late = drag_sleep_step(world, divided(target, drag_response_at_step(world, early).coast),
                               none, none);
    while (early < late && early < 0x1p52) {
        double middle = floor(early + (lesser(late, 0x1p53) - early) / 2);
        drag_vector velocity = divided(target, drag_response_at_step(world, middle).coast);
        if (drag_sleep_step(world, velocity, none, none) <= middle)
            late = middle;
        else
            early = middle + 1;
    }
    return early;
}

static drag_status slide_to_rest(const throw_question *asked, drag_throw *thrown) {
    const drag_curve *curve = &asked->world->curve;
    if (curve->fall > 0 || curve->lambda == 0 || drag_extent(asked->encounter->wind) > 0 ||
        drag_extent(asked->target.rate) > 0 || drag_extent(asked->target.pull) > 0)
        return no_throw(DRAG_UNREACHABLE, thrown);
    double reach = curve->gamma / curve->lambda, step = step_of_rest(asked, reach);
    if (isfinite(step))
        reach = drag_response_at_step(asked->world, step).coast;
    return finish_with_velocity(asked, (double)INFINITY, divided(asked->target.start, reach),
                                thrown);
}

static drag_vector velocity_to_arrive(const throw_question *asked, const drag_track *target,
                                      drag_vector down, double time) {
    drag_response after = drag_response_on_curve(asked->world, time);
    drag_decay even = {1, time, time * time / 2};
    drag_vector place =
        drag_track_place(target, target->lambda > 0 ? drag_decay_at(target->lambda, time) : even);
    drag_vector carried =
        drag_add_scaled(drag_scale(after.drop, down), after.drift, asked->encounter->wind);
    return divided(drag_add_scaled(place, -1, carried), after.coast);
}

drag_status drag_throw_by_time(const drag_world *world, const drag_encounter *encounter,
                               double time, drag_throw *thrown) {
    throw_question asked;
    drag_status status = ask_throw(world, encounter, time > 0, isinf(time) ? 0 : time, &asked);
    if (status != DRAG_OK)
        return no_throw(status, thrown);
    if (isinf(time))
        return slide_to_rest(&asked, thrown);
    return finish_with_velocity(
        &asked, time, velocity_to_arrive(&asked, &asked.target, asked.down, time), thrown);
}

drag_status drag_velocity(const drag_world *world, double height, double distance, double time,
                          double *vx, double *vy) {
    drag_status status = isfinite(height) && isfinite(distance) && isfinite(time) && time > 0
                             ? world->status
                             : DRAG_INVALID;
    if (status == DRAG_OK &&
        !(drag_is_sizeable(height) && drag_is_sizeable(distance) && drag_is_sizeable(time)))
        status = DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK) {
        drag_response after = drag_response_on_curve(world, time);
        *vx = distance / after.coast;
        *vy = (after.drop - height) / after.coast;
        status = drag_plane_status(world, *vx, *vy, time);
    }
    if (status != DRAG_OK)
        *vx = *vy = (double)NAN;
    return status;
}

/* The upward rate at launch of a curve that rises by `apex` against `pull`. The rise is convex in
 * it, with the slope X at the apex, and the start lies above the root. */
static double lift_for_apex(double lambda, double pull, double apex) {
    double lift = sqrt(2 * pull * apex) + lambda * apex, last = 0;
    for (int round = 0; round < MOST_LIFT_ROUNDS && fabs(lift - last) > 1e-9 * lift; round++) {
        drag_decay top = drag_decay_at(lambda, drag_time_to_grow(lambda, lift / pull));
        last = lift;
        lift = (apex + pull * top.sink) / top.coast;
    }
    return lift;
}

/* The least upward speed with which some step reaches `apex`. That step is next to the apex of the
 * curve that just does so. */
static double climb_to_step(const drag_world *world, double downdraught, double apex, double time) {
    double least = (double)INFINITY, before = greater(floor(time / world->settings.dt), 1);
    for (int later = 0; later < 2; later++) {
        drag_response after = drag_response_at_step(world, before + later);
        least = lesser(least, (apex + (after.drop + after.drift * downdraught)) / after.coast);
    }
    return least;
}

/* The last time from the top on at which the shot, which then falls as from rest, and the target
 * are level. */
static drag_status last_meeting(const throw_question *asked, double top_time, double peak,
                                double pull, double *time) {
    drag_decay then = drag_decay_at(asked->target.lambda, top_time);
    crossing path;
    memset(&path, 0, sizeof path);
    path.by_height = 1;
    path.part[0].level.lambda = asked->world->curve.lambda;
    path.part[0].start = peak + drag_dot(drag_track_place(&asked->target, then), asked->down);
    path.part[0].pull = -pull;
    split_track *target = &path.part[asked->target.lambda != asked->world->curve.lambda];
    target->level.lambda = asked->target.lambda;
    target->rate = drag_dot(drag_track_motion(&asked->target, then), asked->down);
    target->pull += drag_dot(asked->target.pull, asked->down);

    int is_level = target->rate == 0 && drag_extent(asked->target.pull) == 0;
    drag_status status = path.part[0].start == 0 ? DRAG_OK : DRAG_UNREACHABLE;
    double last = 0, next;
    for (int meeting = 0; meeting < (is_level ? 1 : MOST_MEETINGS); meeting++) {
        drag_status found = drag_next_crossing(&path, last, &next);
        if (found == DRAG_UNREACHABLE)
            break;
        status = found;
        last = next;
    }
    *time = top_time + last;
    return status;
}

/* The target's track if gravity pulled neither it nor the shot, for the level parts. */
static drag_track weightless_target(const throw_question *asked) {
    drag_track track = asked->target;
    if (asked->encounter->target_gravity != 0)
        drag_track_of_target(asked->world, asked->encounter, drag_vector_of(0, 0, 0), &track);
    return track;
}

drag_status drag_throw_by_apex(const drag_world *world, const drag_encounter *encounter,
                               double apex, drag_throw *thrown) {
    throw_question asked;
    drag_status status = ask_throw(world, encounter, apex > 0 && isfinite(apex), apex, &asked);
    if (status != DRAG_OK)
        return no_throw(status, thrown);
    const drag_curve *curve = &world->curve;
    double downdraught = drag_dot(encounter->wind, asked.down), time;
    double pull = curve->fall + curve->lambda * downdraught;
    double sag = curve->delta - world->gamma_excess * downdraught;
    if (!(pull > 0))
        return no_throw(DRAG_UNREACHABLE, thrown);

    double lift = lift_for_apex(curve->lambda, pull, apex), peak = apex;
    double climb = (lift + sag) / curve->gamma;
    double top_time = drag_time_to_grow(curve->lambda, lift / pull);
    if (world->settings.landing != DRAG_LAND_CURVE) {
        climb = climb_to_step(world, downdraught, apex, top_time);
        lift = curve->gamma * climb - sag;
        top_time = drag_time_to_grow(curve->lambda, lift / pull);
        drag_decay top = drag_decay_at(curve->lambda, top_time);
        peak = greater(lift * top.coast - pull * top.sink, apex);
    }
    status = last_meeting(&asked, top_time, peak, pull, &time);
    if (status != DRAG_OK)
        return no_throw(status, thrown);
    drag_track level_target = weightless_target(&asked);
    drag_vector arriving = velocity_to_arrive(&asked, &level_target, drag_vector_of(0, 0, 0), time);
    drag_vector level = drag_cross(asked.down, drag_cross(arriving, asked.down));
    return finish_with_velocity(&asked, time, drag_add_scaled(level, -climb, asked.down), thrown);
}

/* The target as seen from a body that the shooter drops. Like tracks are merged, to cancel exactly.
 */
static crossing target_from_dropped_body(const throw_question *asked) {
    const drag_encounter *encounter = asked->encounter;
    const drag_vector none = {0, 0, 0};
    drag_track body[2], target[2] = {asked->target, weightless_target(asked)};
    for (int i = 0; i < 2; i++) {
        body[i] = drag_track_of_body(asked->world, none, encounter->shooter_velocity,
                                     encounter->wind, i == 0 ? asked->down : none);
        if (target[i].lambda == body[i].lambda) {
            target[i].rate = drag_add_scaled(target[i].rate, -1, body[i].rate);
            target[i].pull = drag_add_scaled(target[i].pull, -1, body[i].pull);
            memset(&body[i], 0, sizeof body[i]);
        }
    }
    crossing path = {0,
                     0,
                     0,
                     {drag_split_track(&target[0], &target[1], asked->down, 1),
                      drag_split_track(&body[0], &body[1], asked->down, -1)}};
    return path;
}

drag_status drag_throw_by_angle(const drag_world *world, const drag_encounter *encounter,
                                double angle, drag_throw *thrown) {
    throw_question asked;
    drag_status status = ask_throw(world, encounter, fabs(angle) <= UPRIGHT, 0, &asked);
    if (status != DRAG_OK)
        return no_throw(status, thrown);
    crossing path = target_from_dropped_body(&asked);
    crossing_point hit;
    double time = 0, distance = 0, sine, cosine;
    drag_sincos(angle, &sine, &cosine);
    path.by_height = cosine;
    path.by_distance = sine;
    /* At the cone's tip the speed would be 0. */
    for (int meeting = 0; distance == 0; meeting++) {
        status =
            meeting < MOST_MEETINGS ? drag_next_crossing(&path, time, &time) : DRAG_UNREACHABLE;
        if (status != DRAG_OK)
            return no_throw(status, thrown);
        hit = drag_crossing_point(&path, time);
        distance = drag_length(hit.level);
    }
    /* Either side of the triangle gives the speed: take the one that has cancelled less. */
    double along = hit.level_size * fabs(sine) <= 2 * hit.height_size * cosine
                       ? distance / cosine
                       : fabs(hit.height / sine);
    double speed = along / drag_response_on_curve(world, time).coast;
    drag_vector level = drag_scale(speed * cosine / distance, hit.level);
    drag_vector relative =
        drag_add_scaled(drag_cross(asked.down, level), -speed * sine, asked.down);
    status = finish_throw(&asked, time, drag_add_scaled(relative, 1, encounter->shooter_velocity),
                          relative, level, thrown);
    if (status == DRAG_OK) {
        thrown->speed = speed;
        thrown->angle = angle;
    }
    return status;
}
