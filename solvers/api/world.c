#include <string.h>

#include "../model/flight.h"
#include "../stable/constants.h"

static drag_status fill_world(drag_world *world) {
    drag_settings *settings = &world->settings;
    const drag_rule *rule = &world->rule;
    drag_fill_rule(settings, &world->rule);
    int valid = !drag_objection(settings, rule);
    if (!valid || settings->isa == DRAG_ISA_BEST)
        settings->isa = drag_widest_isa();
    if (!valid)
        return DRAG_INVALID;
    settings->max_speed =
        isinf(rule->max_move) ? rule->max_speed : rule->max_move * rule->substeps / settings->dt;

    precise_curve precise;
    drag_status status = drag_derive_world(world, &precise);
    world->calm_wind = drag_calm_wind(world);
    world->may_sleep = !(world->calm_wind > 0);
    if (status == DRAG_OK)
        drag_prepare_kernel(world, &precise);
    return status;
}

drag_status drag_prepare(drag_world *world, const drag_settings *settings) {
    const size_t derived = offsetof(drag_world, recurrence);
    memmove(&world->settings, settings, sizeof *settings); /* they may be the world's own */
    memset(world, 0, offsetof(drag_world, settings));
    memset((char *)world + derived, 0, sizeof *world - derived);
    return world->status = fill_world(world);
}
