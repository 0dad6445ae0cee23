/* Default settings, and which settings mean something. */
#include <string.h>

#include "../math/scalar.h"
#include "model.h"

static int keeps_a_share(drag_damping law) {
    return law == DRAG_DAMPING_KEEP_PER_STEP || law == DRAG_DAMPING_KEEP_PER_SECOND;
}

double drag_for_rate(const drag_settings *settings, double rate) {
    drag_rule rule = drag_rule_of(settings);
    int per_step =
        rule.damping == DRAG_DAMPING_KEEP_PER_STEP || rule.damping == DRAG_DAMPING_LOSS_PER_STEP;
    double exponent = per_step ? rate * settings->dt / drag_turns(&rule) : rate;
    if (keeps_a_share(rule.damping))
        return drag_exp(-exponent);
    return per_step || rule.damping == DRAG_DAMPING_LOSS_PER_SECOND ? 0 - drag_expm1(-exponent)
                                                                    : rate;
}

drag_settings drag_default_settings(drag_model model) {
    const drag_preset *preset = drag_model_preset(model);
    drag_settings settings;
    memset(&settings, 0, sizeof settings);
    settings.model = model;
    if (preset) {
        settings.gravity = preset->gravity;
        settings.dt = preset->dt;
        settings.drag =
            preset->fixed_drag > 0 ? preset->fixed_drag : keeps_a_share(preset->rule.damping);
    }
    return settings;
}

static int is_share(double value) {
    return value >= 0 && value <= 1;
}

static const char *rule_objection(const drag_settings *settings, const drag_rule *rule) {
    drag_order order = rule->order;
    if ((unsigned)rule->damping >= DRAG_DAMPING_COUNT || (unsigned)rule->move >= DRAG_MOVE_COUNT)
        return "the damping law or the move is unknown";
    if (rule->substeps < 1 || rule->substeps > DRAG_MAX_SUBSTEPS)
        return "substeps must be from 1 to 1000";
    if (order == DRAG_ORDER_CONTINUOUS &&
        (rule->damping != DRAG_DAMPING_EXPONENTIAL || rule->substeps > 1 ||
         rule->move != DRAG_MOVE_PLAIN || settings->landing != DRAG_LAND_CURVE))
        return "`continuous` has no steps, and so no choice of damping law, move, substeps or "
               "landing; choose an engine, or a loop such as gravity-damp-move";
    if (rule->move == DRAG_MOVE_MEAN && order != DRAG_ORDER_GRAVITY_DAMP_MOVE &&
        order != DRAG_ORDER_DAMP_GRAVITY_MOVE)
        return "moving by the mean needs an order that moves last: gravity-damp-move or "
               "damp-gravity-move";
    if (order != DRAG_ORDER_CUSTOM && (rule->damping_share != 0 || rule->gravity_share != 0))
        return "only the model `custom` takes a damping share or a gravity share";
    if (!is_share(rule->damping_share) || !is_share(rule->gravity_share / 2))
        return "the damping share must be from 0 to 1, and the gravity share from 0 to 2";
    return NULL;
}

const char *drag_drag_objection(const drag_rule *rule, double drag) {
    if (!(drag >= 0 && drag <= DBL_MAX))
        return "drag must be finite and not negative";
    if (drag > 1 && keeps_a_share(rule->damping))
        return "under this damping law drag is the share of its speed that a body keeps: from 0 to "
               "1, and 1 for no drag";
    return NULL;
}

const char *drag_objection(const drag_settings *settings, const drag_rule *rule) {
    uint64_t spare = 0;
    for (size_t i = 0; i < sizeof settings->spare / sizeof *settings->spare; i++)
        spare |= settings->spare[i];
    if (spare)
        return "the settings are uninitialised, or are for a newer libdrag";
    if ((unsigned)settings->model >= DRAG_MODEL_COUNT ||
        (unsigned)settings->landing >= DRAG_LANDING_COUNT)
        return "the model or the landing is unknown";
    if (settings->isa != DRAG_ISA_BEST && !drag_isa_available(settings->isa))
        return "this build or this processor lacks that instruction set";
    if (!(settings->gravity >= 0 && settings->gravity <= DBL_MAX))
        return "gravity must be finite and not negative";
    if (!(settings->dt > 0 && settings->dt <= DBL_MAX))
        return "dt must be finite and positive";
    if (!(settings->max_speed >= 0))
        return "the speed cap must not be negative";
    const char *objection = rule_objection(settings, rule);
    return objection ? objection : drag_drag_objection(rule, settings->drag);
}

const char *drag_settings_objection(const drag_settings *settings) {
    drag_rule rule = drag_rule_of(settings);
    return drag_objection(settings, &rule);
}
