/* What a task's model is called, its units, and what its drag setting means. */
#include <math.h>

#include "bench/io/words.h"
#include "bench/problems/task.h"
#include "reports/number.h"

const char *model_alias(drag_model model) {
    return model == DRAG_UNITY ? "unity" : nullptr;
}

const char *unit_under(const drag_settings *rule, const char *unit) {
    const drag_preset *preset = drag_model_preset(rule->model);
    if (g_str_equal(unit, "1/s") && drag_rule_of(rule).damping >= DRAG_DAMPING_KEEP_PER_STEP)
        return ""; /* the setting is a share */
    if (g_str_equal(unit, "ns"))
        return unit; /* of the processor's time */
    g_autoptr(GString) own = g_string_new(nullptr);
    for (; *unit; unit++)
        if (*unit == 'm' || *unit == 's')
            g_string_append(own, *unit == 'm' ? preset->length_unit : preset->time_unit);
        else
            g_string_append_c(own, *unit);
    return g_intern_string(own->str);
}

const char *model_unit(drag_model model, const char *unit) {
    return unit_under(&(drag_settings){.model = model}, unit);
}

drag_isa isa_in_use(drag_isa asked) {
    drag_settings settings = drag_default_settings(DRAG_CONTINUOUS);
    settings.isa = asked;
    drag_world world;
    drag_prepare(&world, &settings);
    return world.settings.isa;
}

/* Names that people try, and that are not models. */
static const char *const model_advice[][2] = {
    {"pybullet",
     "PyBullet's default bodies have quadratic drag, k*(1 + speed), which no model here "
     "follows; create the body with useMaximalCoordinates=True and give --model bullet, "
     "or set its linearDamping to 0 and give --model bullet --drag 0"},
    {"quadratic", "only linear drag is modelled, not quadratic drag"},
    {"ammo ammo.js", "ammo.js is Bullet; give --model bullet"},
    {"babylon babylon.js", "Babylon.js uses Havok; give --model havok"},
    {"bepu bepuphysics", "the rule of BEPUphysics's demos is --model gravity-damp-move --damping "
                         "loss-per-second"},
    {"bevy", "give the physics plug-in's model: avian or rapier"},
    {"box2d", "its releases step differently; give box2d2 for Box2D 2.4, or box2d3"},
    {"minecraft", "give minecraft-arrow, minecraft-thrown or minecraft-tnt"},
    {"pymunk", "pymunk is Chipmunk2D; give --model chipmunk"},
    {"reactphysics3d", "its rule is --model gravity-damp-move --damping divide"},
};

drag_model model_read_name(const char *name, origin where) {
    const char *names[DRAG_MODEL_COUNT + 2] = {[DRAG_MODEL_COUNT] = model_alias(DRAG_UNITY)};
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        names[model] = drag_model_name(model);
    for (drag_model model = 0; names[model]; model++)
        if (same_name(name, names[model]))
            return model == DRAG_MODEL_COUNT ? DRAG_UNITY : model;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(model_advice); i++)
        if (lists_word(model_advice[i][0], lower))
            stop_at(where, "there is no model '%s': %s", name, model_advice[i][1]);
    refuse_choice("model", name, names,
                  ". For any other engine, dragbench fit finds the rule from a logged flight",
                  where);
}

/* Asked for every row of a file, where a whole drag_rule would be too slow. */
static drag_damping law_of(const task *self) {
    return self->rule.damping ? self->rule.damping
                              : drag_model_preset(self->rule.model)->rule.damping;
}

bool task_drag_is_kept(const task *self) {
    return law_of(self) == DRAG_DAMPING_KEEP_PER_STEP ||
           law_of(self) == DRAG_DAMPING_KEEP_PER_SECOND;
}

bool task_drag_is_share(const task *self) {
    return law_of(self) >= DRAG_DAMPING_KEEP_PER_STEP;
}

bool task_fixes_drag(const task *self) {
    const drag_preset *preset = drag_model_preset(self->rule.model);
    return preset->fixed_drag > 0 && law_of(self) == preset->rule.damping;
}

bool task_drag_is_rate(const task *self) {
    return !task_drag_is_share(self) || law_of(self) == DRAG_DAMPING_LOSS_PER_SECOND;
}

bool task_shares_drag(const task *self, const task *other) {
    return (task_drag_is_rate(self) && task_drag_is_rate(other)) || law_of(self) == law_of(other);
}

/* How many of the model's units make one SI `unit`. A pixel counts as a centimetre. */
static double units_in(const task *self, const char *unit) {
    const drag_preset *preset = drag_model_preset(self->rule.model);
    const char *const small[] = {"cm", "px", nullptr};
    double metre = g_strv_contains(small, preset->length_unit) ? 100 : 1;
    double second = self->rule.model == DRAG_MATTER_JS       ? 60
                    : g_str_equal(preset->time_unit, "tick") ? 20
                                                             : 1;
    double seconds = g_str_equal(unit, "s")           ? 1
                     : g_str_has_suffix(unit, "/s")   ? -1
                     : g_str_has_suffix(unit, "/s^2") ? -2
                                                      : 0;
    return (*unit == 'm' ? metre : 1) * pow(second, seconds);
}

span task_ordinary(const task *self, input_id id) {
    span usual = inputs[id].ordinary;
    double scale = units_in(self, inputs[id].unit);
    double ends[] = {number_nearest(usual.low * scale, 3), number_nearest(usual.high * scale, 3)};
    if (id != INPUT_DRAG && id != INPUT_TARGET_DRAG)
        return (span){ends[0], ends[1], usual.log};
    drag_settings settings = self->rule;
    settings.dt = drag_model_preset(settings.model)->dt;
    for (size_t i = 0; i < 2; i++)
        ends[i] =
            number_nearest(drag_for_rate(&settings, ends[i]), task_drag_is_kept(self) ? 6 : 3);
    return (span){fmin(ends[0], ends[1]), fmax(ends[0], ends[1]), usual.log};
}
