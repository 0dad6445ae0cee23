#include "bench/problems/task.h"

#include <float.h>
#include <math.h>

#include "bench/io/words.h"
#include "reports/number.h"

const char *const precision_names[] = {[DRAG_F32] = "f32", [DRAG_F64] = "f64", nullptr};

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

/* Of the rule alone: a shot's own numbers are judged as inputs. */
static const char *rule_objection(const task *self, double drag) {
    drag_settings settings = self->rule;
    settings.landing = DRAG_LAND_CURVE;
    settings.drag = drag;
    settings.dt = 1;
    return drag_settings_objection(&settings);
}

const char *task_rule_objection(const task *self) {
    return rule_objection(self, 0);
}

const char *task_objection(const task *self) {
    const char *objection =
        reference_landing_objection(self->problem->id, self->rule.model, self->rule.landing);
    return objection ? objection : task_rule_objection(self);
}

void task_require_landing(const task *self, origin where) {
    stop_on(task_objection(self), where);
}

bool task_keep_results(task *self, const char *const *names, size_t count) {
    unsigned kept = 0;
    for (size_t i = 0; i < count; i++) {
        int found = problem_find_result(self->problem, names[i]);
        kept |= found < 0 ? 0 : 1U << found;
    }
    self->ignored_results = count ? ((1U << self->problem->result_count) - 1) & ~kept : 0;
    return kept || count == 0;
}

static const char *kept_results(const task *self) {
    const char *names = "";
    for (size_t i = 0; i < self->problem->result_count; i++)
        if (task_wants(self, i))
            names = text_joined(names, ",", self->problem->result[i].name);
    return names;
}

size_t task_keys(const task *self, task_key keys[MOST_TASK_KEYS]) {
    const drag_settings *rule = &self->rule;
    size_t count = 0;
    if (rule->damping != DRAG_DAMPING_OWN)
        keys[count++] = (task_key){"damping", drag_damping_name(rule->damping)};
    if (rule->move != DRAG_MOVE_PLAIN)
        keys[count++] = (task_key){"move", drag_move_name(rule->move)};
    if (rule->substeps)
        keys[count++] = (task_key){"substeps", interned("%d", rule->substeps)};
    if (rule->no_sleep)
        keys[count++] = (task_key){"no-sleep", "yes"};
    if (rule->damping_share != 0)
        keys[count++] =
            (task_key){"damping-share", g_intern_string(number_exact(rule->damping_share).text)};
    if (rule->gravity_share != 0)
        keys[count++] =
            (task_key){"gravity-share", g_intern_string(number_exact(rule->gravity_share).text)};
    if (self->ignored_results)
        keys[count++] = (task_key){"results", kept_results(self)};
    return count;
}

bool task_wants_arc(const task *self, size_t arc) {
    for (size_t i = 0; i < self->problem->result_count; i++)
        if (self->problem->result[i].arc == arc && task_wants(self, i))
            return true;
    return false;
}

/* Asked for every row of a file, where a whole drag_rule would be too slow. */
static drag_damping law_of(const task *self) {
    return self->rule.damping ? self->rule.damping
                              : drag_model_preset(self->rule.model)->rule.damping;
}

static bool drag_is_kept(const task *self) {
    return law_of(self) == DRAG_DAMPING_KEEP_PER_STEP ||
           law_of(self) == DRAG_DAMPING_KEEP_PER_SECOND;
}

static bool drag_is_share(const task *self) {
    return law_of(self) >= DRAG_DAMPING_KEEP_PER_STEP;
}

bool task_fixes_drag(const task *self) {
    const drag_preset *preset = drag_model_preset(self->rule.model);
    return preset->fixed_drag > 0 && law_of(self) == preset->rule.damping;
}

bool task_drag_is_rate(const task *self) {
    return !drag_is_share(self) || law_of(self) == DRAG_DAMPING_LOSS_PER_SECOND;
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
        ends[i] = number_nearest(drag_for_rate(&settings, ends[i]), drag_is_kept(self) ? 6 : 3);
    return (span){fmin(ends[0], ends[1]), fmax(ends[0], ends[1]), usual.log};
}

/* A time beside a step is the result of that step, or else a contradiction. */
static input_set yielding_inputs(const task *self, const point *given, input_set from_file) {
    input_set moments =
        point_given(given) & (self->problem->instead_of_time | INPUT_BIT(INPUT_TIME));
    if (moments & ~from_file)
        return moments & from_file;
    if (!(moments & INPUT_BIT(INPUT_STEP)))
        return moments & INPUT_BIT(INPUT_TIME) ? moments & ~INPUT_BIT(INPUT_TIME) : 0;
    double time = given->input[INPUT_STEP] * task_shot(self, given).input[INPUT_DT];
    bool agree = fabs(given->input[INPUT_TIME] - time) <= 4 * (double)FLT_EPSILON * time;
    return INPUT_BIT(INPUT_DISTANCE) | (agree ? INPUT_BIT(INPUT_TIME) : 0);
}

const char *task_settle(const task *self, point *given, input_set from_file) {
    double most_drag = fmax(given->input[INPUT_DRAG], given->input[INPUT_TARGET_DRAG]);
    if (most_drag > 1 && drag_is_kept(self))
        return rule_objection(self, most_drag);
    const drag_preset *preset = drag_model_preset(self->rule.model);
    if (preset->gravity == 0 && isnan(given->input[INPUT_GRAVITY]) &&
        !(self->problem->promised_at_zero & INPUT_BIT(INPUT_GRAVITY)))
        return interned("%s has no gravity of its own; give your game's with --gravity",
                        preset->name);
    if (!self->problem->objection)
        return nullptr;
    input_set yielding =
        self->problem->instead_of_time ? yielding_inputs(self, given, from_file) : 0;
    for (input_id id = 0; yielding >> id; id++)
        if (yielding & INPUT_BIT(id))
            given->input[id] = (double)NAN;
    point shot = task_unrounded_shot(self, given);
    return self->problem->objection(&shot);
}

static double rounded(const task *self, double value) {
    return self->precision == DRAG_F32 ? (double)(float)value : value;
}

static double radians(const task *self, double degrees) {
    return self->precision == DRAG_F32 ? (double)drag_radiansf(degrees) : drag_radians(degrees);
}

static double world_input(const task *self, const point *given, input_id id) {
    const drag_preset *preset = drag_model_preset(self->rule.model);
    if (!isnan(given->input[id]))
        return given->input[id];
    if (id == INPUT_DRAG)
        return task_fixes_drag(self) ? preset->fixed_drag : drag_for_rate(&self->rule, 0);
    return id == INPUT_GRAVITY ? preset->gravity
           : id == INPUT_DT    ? preset->dt
                               : inputs[id].fallback;
}

double task_input(const task *self, const point *given, input_id id) {
    double value = given->input[id];
    if (inputs[id].whole)
        return round(value);
    if (id == INPUT_HEIGHT && isnan(value))
        return 0;
    if (!inputs[id - 1].is_degrees)
        return rounded(self, value);
    if (!isnan(given->input[id - 1]))
        return radians(self, given->input[id - 1]);
    value = rounded(self, value);
    return fabs(value) > M_PI_2 ? radians(self, copysign(90, value)) : value;
}

point task_shot(const task *self, const point *given) {
    point shot = point_empty();
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        shot.input[id] = world_input(self, given, id);
    if (drag_model_preset(self->rule.model)->drag_is_force && !drag_is_share(self))
        shot.input[INPUT_DRAG] /= shot.input[INPUT_MASS];
    shot.input[INPUT_MASS] = 1;
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        shot.input[id] = rounded(self, shot.input[id]);

    for (size_t i = 0; i < self->problem->input_count; i++)
        shot.input[self->problem->input[i]] = task_input(self, given, self->problem->input[i]);
    return shot;
}

point task_unrounded_shot(const task *self, const point *given) {
    task unrounded = task_in(*self, DRAG_F64);
    return task_shot(&unrounded, given);
}

drag_settings task_settings(const task *self, const point *shot) {
    double cap = shot->input[INPUT_MAX_SPEED];
    drag_settings settings = self->rule;
    settings.gravity = shot->input[INPUT_GRAVITY];
    settings.drag = shot->input[INPUT_DRAG];
    settings.dt = shot->input[INPUT_DT];
    settings.max_speed = isnan(cap) ? 0 : cap;
    return settings;
}

drag_world task_world(const task *self, const point *shot) {
    drag_settings settings = task_settings(self, shot);
    drag_world world;
    drag_prepare(&world, &settings);
    return world;
}

reference_question task_question(const task *self, const point *shot) {
    reference_question question = {.settings = task_settings(self, shot),
                                   .problem = self->problem->id,
                                   .precision = self->precision};
    for (size_t i = 0; i < self->problem->input_count; i++) {
        input_id id = self->problem->input[i];
        question.input[i] = problem_argument(self->problem, id, shot->input[id]);
    }
    return question;
}

answer task_exact_answer(const task *self, reference *worker, const point *shot) {
    reference_question question = task_question(self, shot);
    reference_answer exact = reference_solve(worker, &question);
    return answer_of_reference(&exact);
}

char *task_exact_digits(const task *self, reference *worker, const point *shot, size_t index,
                        int digits) {
    reference_question question = task_question(self, shot);
    return reference_digits(worker, &question, (int)index, digits,
                            self->problem->result[index].is_angle);
}

/* The least share of its speed that a step may keep, under the laws that can go far lower. */
constexpr double LEAST_KEPT = 1e-7;

static bool input_is_promised(const task *self, input_id id, double value) {
    span promised = inputs[id].promised;
    if ((id == INPUT_DRAG || id == INPUT_TARGET_DRAG) && drag_is_kept(self))
        promised = (span){LEAST_KEPT, 1, true};
    if (isnan(value) || promised.high == 0 || (id == INPUT_TIME && isinf(value)))
        return true;
    if (value == 0)
        return inputs[id].promised_at_zero || self->problem->promised_at_zero & INPUT_BIT(id);
    return fabs(value) >= rounded(self, promised.low) &&
           fabs(value) <= rounded(self, promised.high);
}

bool task_promises(const task *self, const point *shot) {
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (!input_is_promised(self, id, shot->input[id]) &&
            (id != INPUT_DT || self->rule.model != DRAG_CONTINUOUS))
            return false;
    if (self->rule.damping == DRAG_DAMPING_EXPONENTIAL && self->rule.model != DRAG_CONTINUOUS &&
        exp(-shot->input[INPUT_DRAG] * shot->input[INPUT_DT]) < LEAST_KEPT)
        return false;
    bool vertical = fabs(shot->input[INPUT_ANGLE_RAD]) >= radians(self, 90);
    return !vertical || isnan(shot->input[INPUT_DISTANCE]); /* it covers no distance */
}
