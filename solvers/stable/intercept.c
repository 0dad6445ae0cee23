/* Hitting a moving target in space: turn the vectors into a chase, and its hits into directions.
 *
 * Method:    arcs.inc, and chase.c for the shots that it leaves.
 * Accuracy:  scaled error <= 8, with a vector's error counted against its length. The worst known
 *            in a game's shots is 3.5, in float: godot4, drag 0.055422895, speed 95.99611, target
 *            (-7.1830196, -8.314886, 2.4023561) at (1.1628152, 4.7037196, 5.9235435), with gravity
 *            9.179995 and drag 2.4948704. Strong winds and heavy damping have reached 5.4. */
#include "arcs.h"
#include "chase.h"
#include "inputs.h"
#include "narrow.h"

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
        status = drag_begin_chase(world, encounter, &chase);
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
