#include "bench/problems/task.h"

#include <float.h>
#include <math.h>

#include "bench/io/words.h"
#include "reports/number.h"

const char *const precision_names[] = {[DRAG_F32] = "f32", [DRAG_F64] = "f64", nullptr};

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

const char *task_keys_text(const task *self) {
    const char *text = "";
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(self, keys); i < count; i++)
        text = interned("%s %s=%s", text, keys[i].name, keys[i].value);
    return text;
}

bool task_wants_arc(const task *self, size_t arc) {
    for (size_t i = 0; i < self->problem->result_count; i++)
        if (self->problem->result[i].arc == arc && task_wants(self, i))
            return true;
    return false;
}

/* A time beside a step is the result of that step, or else a contradiction. */
static input_set yielding_inputs(const task *self, const point *given, input_set from_file) {
    input_set moments =
        point_given(given) & (self->problem->instead_of_time | INPUT_BIT(INPUT_TIME));
    if (moments & ~from_file)
        return moments & from_file;
    if (moments & INPUT_BIT(INPUT_APEX)) /* never a result, as the time and the angle are */
        return moments & ~INPUT_BIT(INPUT_APEX);
    if (!(moments & INPUT_BIT(INPUT_STEP)))
        return moments & INPUT_BIT(INPUT_TIME) ? moments & ~INPUT_BIT(INPUT_TIME) : 0;
    double time = given->input[INPUT_STEP] * task_shot(self, given).input[INPUT_DT];
    bool agree = fabs(given->input[INPUT_TIME] - time) <= 4 * (double)FLT_EPSILON * time;
    return INPUT_BIT(INPUT_DISTANCE) | (agree ? INPUT_BIT(INPUT_TIME) : 0);
}

const char *task_settle(const task *self, point *given, input_set from_file) {
    double most_drag = fmax(given->input[INPUT_DRAG], given->input[INPUT_TARGET_DRAG]);
    if (most_drag > 1 && task_drag_is_kept(self))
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
