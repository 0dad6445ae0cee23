#include <string.h>

#include "../model/flight.h"
#include "../stable/constants.h"

static drag_isa widest_isa(void) {
    int isa = DRAG_ISA_COUNT - 1;
    while (!drag_isa_available((drag_isa)isa))
        isa--;
    return (drag_isa)isa;
}

static drag_status fill_world(drag_world *world) {
    drag_settings *settings = &world->settings;
    const drag_rule *rule = &world->rule;
    world->rule = drag_rule_of(settings);
    int valid = !drag_objection(settings, rule);
    if (!valid || settings->isa == DRAG_ISA_BEST)
        settings->isa = widest_isa();
    if (!valid)
        return DRAG_INVALID;
    settings->max_speed = lesser(rule->max_speed, rule->max_move * rule->substeps / settings->dt);

    drag_body_model body;
    drag_status status = drag_derive_body(world, settings->gravity, settings->drag, &body);
    world->recurrence = body.recurrence;
    world->curve = body.curve;
    world->gamma_excess = body.gamma_excess;
    world->calm_wind = drag_calm_wind(world);
    world->may_sleep = !(world->calm_wind > 0);
    if (status == DRAG_OK)
        drag_prepare_kernel(world, &body.precise);
    return status;
}

drag_status drag_prepare(drag_world *world, const drag_settings *settings) {
    drag_settings given = *settings; /* it may be the world's own */
    memset(world, 0, sizeof *world);
    world->settings = given;
    return world->status = fill_world(world);
}
