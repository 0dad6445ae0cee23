/* Hitting a moving target in space: turn the vectors into a chase, and its hits into directions.
 *
 * In the frame of the air the shot follows the usual curve. With t = X + lambda*E, the target seen
 * from a body dropped by the shooter is at target + rate*X + pull*E. */
#include "../math/decay.h"
#include "../math/hints.h"
#include "../math/vector.h"
#include "../model/cap.h"
#include "chase.h"
#include "inputs.h"
#include "narrow.h"
#include "track.h"

DRAG_INLINE drag_chase chase_for(const drag_world *world, const drag_encounter *encounter,
                                 drag_vector down) {
    const drag_curve *curve = &world->curve;
    drag_vector flight = drag_add_scaled(encounter->target_velocity, -1, encounter->wind);
    drag_vector rate =
        drag_add_scaled(encounter->target_velocity, -curve->gamma, encounter->shooter_velocity);
    if (drag_dot(encounter->wind, encounter->wind) > 0)
        rate = drag_add_scaled(rate, drag_gamma_excess(world), encounter->wind);
    drag_chase chase = {curve->lambda, curve->gamma * encounter->speed, encounter->target,
                        drag_add_scaled(rate, -curve->delta, down),
                        drag_add_scaled(drag_scale(curve->lambda, flight), -curve->fall, down)};
    return chase;
}

DRAG_INLINE drag_status check_encounter(const drag_world *world, const drag_encounter *encounter) {
    double away = drag_extent(encounter->target), down = drag_extent(encounter->down);
    double total = encounter->speed + away + down + drag_extent(encounter->target_velocity) +
                   drag_extent(encounter->shooter_velocity) + drag_extent(encounter->wind);
    if (!(isfinite(total) && encounter->speed >= 0 && away > 0))
        return DRAG_INVALID;
    if (world->status != DRAG_OK)
        return world->status;
    if (total > DRAG_GREATEST_SIZE || !drag_is_sizeable(encounter->speed) ||
        !drag_is_sizeable(away) || !drag_is_sizeable(down))
        return DRAG_OUT_OF_RANGE;
    return encounter->speed > 0 ? DRAG_OK : DRAG_UNREACHABLE;
}

static drag_hit no_hit(drag_status status) {
    drag_vector nowhere = drag_vector_of((double)NAN, (double)NAN, (double)NAN);
    drag_hit hit = {status, (double)NAN, nowhere, nowhere};
    return hit;
}

DRAG_INLINE drag_hit hit_at(const drag_world *world, const drag_encounter *encounter,
                            drag_vector down, drag_meeting meeting) {
    drag_vector aim = drag_scale(1 / drag_length(meeting.offset), meeting.offset);
    drag_hit hit = {DRAG_OK, meeting.time, aim,
                    drag_add_scaled(encounter->shooter_velocity, encounter->speed, aim)};
    if (!(fabs(drag_dot(aim, aim) - 1) < 1e-14 && isfinite(hit.time)))
        return no_hit(DRAG_OUT_OF_RANGE);

    /* Wind can add its speed twice: the shot's speed through the air, then the air's own. */
    double fastest = drag_extent(hit.velocity) + 2 * drag_extent(encounter->wind);
    drag_vector gravity = drag_scale(world->settings.gravity, down);
    if (drag_cap_is_near(world, fastest, hit.time) &&
        drag_cap_acts_in_space(world, hit.velocity, gravity, encounter->wind, hit.time))
        return no_hit(DRAG_SPEED_CAPPED);
    return hit;
}

DRAG_INLINE drag_status find_hits(const drag_world *world, const drag_encounter *encounter,
                                  double trust, drag_hit *direct, drag_hit *lob) {
    drag_vector down = drag_unit_down(encounter->down);
    drag_chase chase = chase_for(world, encounter, down);
    drag_meeting meetings[2];
    drag_status status = check_encounter(world, encounter);
    if (status == DRAG_OK)
        status = drag_find_meetings(&chase, trust, meetings);
    *direct = status == DRAG_OK ? hit_at(world, encounter, down, meetings[0]) : no_hit(status);
    *lob = status == DRAG_OK ? hit_at(world, encounter, down, meetings[1]) : no_hit(status);
    return drag_either_status(direct->status, lob->status);
}

drag_status drag_intercept(const drag_world *world, const drag_encounter *encounter,
                           drag_hit *direct, drag_hit *lob) {
    return find_hits(world, encounter, DRAG_TRUST_F64, direct, lob);
}

DRAG_INLINE void narrow_hit(const drag_hit *hit, drag_hitf *narrow) {
    double wide[] = {hit->time,       hit->aim.x,      hit->aim.y,     hit->aim.z,
                     hit->velocity.x, hit->velocity.y, hit->velocity.z};
    float *results[] = {&narrow->time,      &narrow->aim.x,      &narrow->aim.y,
                        &narrow->aim.z,     &narrow->velocity.x, &narrow->velocity.y,
                        &narrow->velocity.z};
    narrow->status = drag_narrow(hit->status, 7, wide, results);
}

drag_status drag_interceptf(const drag_world *world, const drag_encounterf *encounter,
                            drag_hitf *direct, drag_hitf *lob) {
    drag_encounter wide = drag_widen_encounter(encounter);
    drag_hit wide_direct, wide_lob;
    find_hits(world, &wide, DRAG_TRUST_F32, &wide_direct, &wide_lob);
    narrow_hit(&wide_direct, direct);
    narrow_hit(&wide_lob, lob);
    return drag_either_status(direct->status, lob->status);
}
