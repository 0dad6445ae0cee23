#include "throw.h"

#include "../model/flight.h"
#include "inputs.h"

drag_status drag_ask_throw(const drag_world *world, const drag_encounter *encounter, int is_valid,
                           double size, throw_question *asked) {
    drag_status status = is_valid && encounter->speed == 0 && encounter->barrel == 0
                             ? drag_check_encounter(world, encounter)
                             : DRAG_INVALID;
    if (status != DRAG_OK)
        return status;
    asked->world = world;
    asked->encounter = encounter;
    asked->down = drag_unit_down(encounter->down);
    status = drag_body_of_target(world, encounter, &asked->target);
    return status == DRAG_OK && !drag_is_sizeable(size) ? DRAG_OUT_OF_RANGE : status;
}

drag_status drag_no_throw(drag_status status, drag_throw *thrown) {
    thrown->time = thrown->speed = thrown->angle = thrown->heading = (double)NAN;
    thrown->velocity = drag_scale(thrown->time, drag_vector_of(0, 0, 0));
    return status;
}

drag_status drag_finish_throw(const throw_question *asked, double time, drag_vector velocity,
                              drag_vector relative, drag_throw *thrown) {
    const drag_world *world = asked->world;
    double speed =
        sqrt(fused(relative.x, relative.x, fused(relative.y, relative.y, relative.z * relative.z)));
    if (!(speed < 1e150) || (speed < 1e-150 && drag_extent(relative) > 0))
        return drag_no_throw(DRAG_OUT_OF_RANGE, thrown);
    drag_status status =
        drag_flight_status(world, velocity, drag_scale(world->settings.gravity, asked->down),
                           asked->encounter->wind, isinf(time) ? 0 : time);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    /* Adding 0 turns -0 into 0, so that no heading or angle hangs on the sign of nothing. */
    drag_throw made = {time, drag_add_scaled(velocity, 0, drag_vector_of(0, 0, 0)), speed,
                       drag_atan2(0 - drag_dot(relative, asked->down),
                                  drag_length(drag_cross(relative, asked->down))),
                       drag_atan2(relative.z + 0, relative.x + 0)};
    *thrown = made;
    return DRAG_OK;
}
