/* The launch velocity that meets a target at a given time, or that slides to rest there.
 *
 * Method:   response.h read backwards, with no root to find.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include "../model/flight.h"
#include "fine_throw.h"
#include "inputs.h"

/* A body that sleeps stops short, by a whole step more or less. This is the least step at which the
 * shot that would rest at the target then is asleep, since fewer steps need a faster shot. */
static double step_of_rest(const throw_question *asked, double reach) {
    const drag_vector none = {0, 0, 0}, target = asked->encounter->target;
    const drag_world *world = asked->world;
    double early = drag_sleep_step(world, drag_divided(target, reach), none, none), late = early;
    if (isfinite(early))
        late = drag_sleep_step(
            world, drag_divided(target, drag_response_at_step(world, early).coast), none, none);
    while (early < late && early < 0x1p52) {
        double middle = floor(early + (lesser(late, 0x1p53) - early) / 2);
        drag_vector velocity = drag_divided(target, drag_response_at_step(world, middle).coast);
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
        asked->target.curve.fall > 0 || drag_extent(asked->encounter->target_velocity) > 0 ||
        drag_extent(asked->encounter->target_acceleration) > 0)
        return drag_no_throw(DRAG_UNREACHABLE, thrown);
    double reach = curve->gamma / curve->lambda, step = step_of_rest(asked, reach);
    if (isfinite(step))
        reach = drag_response_at_step(asked->world, step).coast;
    drag_vector velocity = drag_divided(asked->encounter->target, reach);
    return drag_finish_throw(asked, (double)INFINITY, velocity, drag_less_shooter(asked, velocity),
                             thrown);
}

drag_status drag_throw_by_time(const drag_world *world, const drag_encounter *encounter,
                               double time, drag_throw *thrown) {
    throw_question asked;
    drag_status status = drag_ask_throw(world, encounter, time > 0, isinf(time) ? 0 : time, &asked);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    if (isinf(time))
        return slide_to_rest(&asked, thrown);
    crossing_point hit = drag_target_at(&asked, time);
    double coast = drag_response_on_curve(world, time).coast;
    drag_vector velocity = drag_divided(hit.place, coast),
                relative = drag_less_shooter(&asked, velocity);
    if (drag_is_plain_throw(&asked, &hit, time, coast, relative))
        return drag_finish_throw(&asked, time, velocity, relative, thrown);
    fine_throw fine;
    drag_open_fine_throw(&asked, drag_vector_of(0, 0, 0), time, &fine);
    fine_point there = drag_fine_point(&fine.path, time);
    return drag_finish_fine_throw(&fine, &there, thrown);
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
