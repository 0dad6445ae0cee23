#include <string.h>

#include "../stable/constants.h"

drag_settings drag_default_settings(drag_model model) {
    drag_settings settings;
    memset(&settings, 0, sizeof settings);
    settings.model = model;
    settings.gravity = 9.81;
    if (drag_model_name(model))
        settings.dt = drag_usual_step(model);
    return settings;
}

static int settings_are_valid(const drag_settings *settings) {
    return drag_model_name(settings->model) && drag_landing_name(settings->landing) &&
           (settings->model != DRAG_CONTINUOUS || settings->landing == DRAG_LAND_CURVE) &&
           drag_isa_available(settings->isa) && isfinite(settings->gravity) &&
           settings->gravity >= 0 && isfinite(settings->drag) && settings->drag >= 0 &&
           isfinite(settings->dt) && settings->dt > 0 && settings->max_speed >= 0;
}

static drag_isa widest_isa(void) {
    int isa = DRAG_ISA_COUNT - 1;
    while (!drag_isa_available((drag_isa)isa))
        isa--;
    return (drag_isa)isa;
}

/* Beyond these sizes the products of a few coefficients could leave the range of a double. */
static int curve_is_in_range(const drag_world *world) {
    const double limit = 1e40;
    const drag_curve *curve = &world->curve;
    return world->settings.drag <= limit && curve->lambda <= limit && curve->fall <= limit &&
           curve->gamma >= 1 / limit &&
           (curve->fall >= 1 / limit || world->settings.gravity == 0) &&
           world->settings.dt >= 1 / limit && world->settings.dt <= limit;
}

static drag_status fill_world(drag_world *world) {
    drag_settings *settings = &world->settings;
    int valid = settings_are_valid(settings);
    if (!valid || settings->isa == DRAG_ISA_BEST)
        settings->isa = widest_isa();
    if (!valid)
        return DRAG_INVALID;
    world->rule = drag_rule_of(settings);
    if (settings->max_speed == 0)
        settings->max_speed = drag_own_speed_cap(settings->model, settings->dt);

    precise_curve precise;
    drag_status status = drag_derive_model(settings, &world->recurrence, &precise);
    if (status != DRAG_OK)
        return status;
    world->curve = drag_round_curve(&precise);
    if (!curve_is_in_range(world))
        return DRAG_OUT_OF_RANGE;
    drag_prepare_kernel(world, &precise);
    return DRAG_OK;
}

drag_status drag_prepare(drag_world *world, const drag_settings *settings) {
    drag_settings given = *settings; /* it may be the world's own */
    memset(world, 0, sizeof *world);
    world->settings = given;
    return world->status = fill_world(world);
}
