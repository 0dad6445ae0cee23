/* Hitting a moving target in space: turn the vectors into a chase, and its hits into directions.
 *
 * Method:    arcs.inc, and chase.c for the shots that it leaves.
 * Accuracy:  scaled error <= 8, with a vector's error counted against its length. */
#include "arcs.h"
#include "chase.h"
#include "inputs.h"
#include "narrow.h"

/* One track serves a target that slows as the shot does, which the wind then moves alike, or one at
 * a constant velocity, since t = X + lambda*E. */
static drag_track merged_track(const drag_world *world, const drag_encounter *encounter,
                               const drag_body_model *target, drag_vector down) {
    const drag_curve *shot = &world->curve, *own = &target->curve;
    drag_vector rate = drag_add_scaled(drag_scale(own->gamma, encounter->target_velocity),
                                       -shot->gamma, encounter->shooter_velocity);
    drag_vector drift = drag_scale(own->delta - shot->delta, down);
    drag_vector pull = encounter->target_acceleration,
                fall = drag_scale(shot->fall - own->fall, down);
    if (own->lambda != shot->lambda) {
        drift = drag_add_scaled(drift, world->gamma_excess, encounter->wind);
        pull = drag_scale(shot->lambda,
                          drag_add_scaled(encounter->target_velocity, -1, encounter->wind));
    }
    drag_track track = {
        shot->lambda,
        encounter->target,
        drag_add_scaled(rate, 1, drift),
        {drag_net(pull.x, fall.x), drag_net(pull.y, fall.y), drag_net(pull.z, fall.z)}};
    return track;
}

/* Both bodies without their gravity, in a frame that moves at `frame`. */
static drag_sight sight_in_frame(const drag_world *world, const drag_encounter *encounter,
                                 const drag_body_model *target, drag_vector frame) {
    drag_vector zero = drag_vector_of(0, 0, 0), wind = drag_add_scaled(encounter->wind, -1, frame);
    drag_sight sight = {drag_track_of_body(world, encounter->target,
                                           drag_add_scaled(frame, -1, encounter->shooter_velocity),
                                           drag_scale(-1, wind), zero),
                        drag_track_on_curve(&target->curve, target->gamma_excess, zero,
                                            drag_add_scaled(encounter->target_velocity, -1, frame),
                                            wind, zero)};
    sight.own.pull = drag_add_scaled(sight.own.pull, 1, encounter->target_acceleration);
    return sight;
}

/* So weak a drag may yet decide the lob, but only after longer than a double can tell. */
static int is_vanishing(double lambda) {
    return lambda > 0 && lambda < 1e-100;
}

static drag_status chase_for(const drag_world *world, const drag_encounter *encounter,
                             drag_vector down, drag_chase *chase) {
    drag_body_model target;
    drag_status status = drag_body_of_target(world, encounter, &target);
    if (status != DRAG_OK)
        return status;
    const drag_curve *shot = &world->curve, *own = &target.curve;
    int is_steady = own->lambda + own->fall + drag_extent(encounter->target_acceleration) == 0;
    chase->speed = shot->gamma * encounter->speed;
    chase->barrel = encounter->barrel;
    chase->has_own = own->lambda != shot->lambda && !is_steady;
    if (!chase->has_own) {
        chase->early.shot = merged_track(world, encounter, &target, down);
    } else {
        chase->early = sight_in_frame(world, encounter, &target, drag_vector_of(0, 0, 0));
        chase->late = sight_in_frame(world, encounter, &target, encounter->wind);
        chase->down = down;
        chase->delta[0] = -shot->delta;
        chase->fall[0] = -shot->fall;
        chase->delta[1] = own->delta;
        chase->fall[1] = own->fall;
    }
    return is_vanishing(shot->lambda) || is_vanishing(own->lambda) ? DRAG_OUT_OF_RANGE : DRAG_OK;
}

static drag_status check_intercept(const drag_world *world, const drag_encounter *encounter) {
    if (drag_extent(encounter->target) == 0 && encounter->barrel == 0)
        return DRAG_INVALID;
    return drag_check_encounter(world, encounter);
}

static drag_hit no_hit(drag_status status) {
    drag_vector nowhere = drag_vector_of((double)NAN, (double)NAN, (double)NAN);
    drag_hit hit = {status, (double)NAN, nowhere, nowhere};
    return hit;
}

static drag_hitf no_hitf(drag_status status) {
    drag_hitf hit = {status, NAN, {NAN, NAN, NAN}, {NAN, NAN, NAN}};
    return hit;
}

static drag_hit hit_at(const drag_encounter *encounter, const drag_meeting *meeting) {
    if (meeting->status != DRAG_OK)
        return no_hit(meeting->status);
    drag_vector aim = drag_scale(1 / drag_length(meeting->offset), meeting->offset);
    drag_hit hit = {DRAG_OK, meeting->time, aim,
                    drag_add_scaled(encounter->shooter_velocity, encounter->speed, aim)};
    return fabs(drag_dot(aim, aim) - 1) < 1e-14 && isfinite(hit.time) ? hit
                                                                      : no_hit(DRAG_OUT_OF_RANGE);
}

static drag_status status_of_flight(const drag_world *world, const drag_encounter *encounter,
                                    drag_vector velocity, double time) {
    drag_vector gravity = drag_scale(world->settings.gravity, drag_unit_down(encounter->down));
    return drag_flight_status(world, velocity, gravity, encounter->wind, time);
}

/* Takes back a hit on which the speed cap or sleep would act. */
DRAG_OUT_OF_LINE drag_status check_flights(const drag_world *world, const drag_encounter *encounter,
                                           drag_hit *direct, drag_hit *lob) {
    drag_hit *hits[] = {direct, lob};
    for (int which = 0; which < 2; which++) {
        drag_hit *hit = hits[which];
        if (hit->status == DRAG_OK)
            hit->status = status_of_flight(world, encounter, hit->velocity, hit->time);
        if (hit->status != DRAG_OK)
            *hit = no_hit(hit->status);
    }
    return drag_either_status(direct->status, lob->status);
}

DRAG_OUT_OF_LINE drag_status check_flightsf(const drag_world *world,
                                            const drag_encounterf *encounter, drag_hitf *direct,
                                            drag_hitf *lob) {
    drag_encounter wide = drag_widen_encounter(encounter);
    drag_hitf *hits[] = {direct, lob};
    for (int which = 0; which < 2; which++) {
        drag_hitf *hit = hits[which];
        drag_status status =
            status_of_flight(world, &wide, drag_widen_vector(hit->velocity), (double)hit->time);
        if (status != DRAG_OK)
            *hit = no_hitf(status);
    }
    return drag_either_status(direct->status, lob->status);
}

DRAG_OUT_OF_LINE drag_status intercept_with_care(const drag_world *world,
                                                 const drag_encounter *encounter, drag_hit *direct,
                                                 drag_hit *lob) {
    drag_chase chase;
    drag_meeting meetings[2];
    drag_status status = check_intercept(world, encounter);
    if (status == DRAG_OK)
        status = chase_for(world, encounter, drag_unit_down(encounter->down), &chase);
    if (status == DRAG_OK && encounter->speed + encounter->barrel == 0)
        status = DRAG_UNREACHABLE;
    meetings[0].status = meetings[1].status = status;
    if (status == DRAG_OK)
        drag_find_meetings(&chase, meetings);
    *direct = hit_at(encounter, &meetings[0]);
    *lob = hit_at(encounter, &meetings[1]);
    return check_flights(world, encounter, direct, lob);
}

static void narrow_hit(const drag_hit *hit, drag_hitf *narrow) {
    double wide[] = {hit->time,       hit->aim.x,      hit->aim.y,     hit->aim.z,
                     hit->velocity.x, hit->velocity.y, hit->velocity.z};
    float *results[] = {&narrow->time,      &narrow->aim.x,      &narrow->aim.y,
                        &narrow->aim.z,     &narrow->velocity.x, &narrow->velocity.y,
                        &narrow->velocity.z};
    narrow->status = drag_narrow(hit->status, HIT_RESULTS, wide, results);
}

DRAG_OUT_OF_LINE drag_status intercept_in_double(const drag_world *world,
                                                 const drag_encounterf *encounter,
                                                 drag_hitf *direct, drag_hitf *lob) {
    drag_encounter wide = drag_widen_encounter(encounter);
    drag_hit hits[2];
    drag_intercept(world, &wide, &hits[0], &hits[1]);
    narrow_hit(&hits[0], direct);
    narrow_hit(&hits[1], lob);
    return drag_either_status(direct->status, lob->status);
}

#define LANE_FILE "../stable/intercept.inc"
#include "../math/instances.inc"

drag_status drag_intercept(const drag_world *world, const drag_encounter *encounter,
                           drag_hit *direct, drag_hit *lob) {
    return FEW_LANES(world->settings.isa, solve_intercept_f64)(world, encounter, direct, lob);
}

drag_status drag_interceptf(const drag_world *world, const drag_encounterf *encounter,
                            drag_hitf *direct, drag_hitf *lob) {
    return FEW_LANES(world->settings.isa, solve_intercept_f32)(world, encounter, direct, lob);
}

void drag_intercepts_in_lanes(const drag_world *world, drag_precision precision,
                              const drag_shots *shots, drag_solve *singly) {
    if (precision == DRAG_F32)
        ALL_LANES(world->settings.isa, solve_intercept_batch_f32)(world, shots, singly);
    else
        ALL_LANES(world->settings.isa, solve_intercept_batch_f64)(world, shots, singly);
}
