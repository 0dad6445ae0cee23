#include "bench/problems/task.h"

#include <math.h>

#include "bench/io/words.h"

const char *const precision_names[] = {[DRAG_F32] = "f32", [DRAG_F64] = "f64", nullptr};

const char *model_alias(drag_model model) {
    return model == DRAG_UNITY ? "unity" : nullptr;
}

drag_model model_read_name(const char *name, origin where) {
    const char *names[DRAG_MODEL_COUNT + 2] = {[DRAG_MODEL_COUNT] = model_alias(DRAG_UNITY)};
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        names[model] = drag_model_name(model);
    size_t found = read_choice("model", name, names, where);
    return found == DRAG_MODEL_COUNT ? DRAG_UNITY : (drag_model)found;
}

const problem *problem_read_name(const char *name, origin where) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const problem *const *each = problems; *each; each++)
        g_ptr_array_add(names, (void *)(*each)->name);
    g_ptr_array_add(names, nullptr);
    return problems[read_choice("problem", name, (const char **)names->pdata, where)];
}

void problem_require_rivals(const problem *posed, origin where) {
    if (posed->form)
        stop_at(where, "`%s` has no rival solvers to compare; dragbench solve %s answers it",
                posed->name, posed->name);
}

const char *task_objection(const task *self) {
    if (self->rule.landing == DRAG_LAND_CURVE)
        return nullptr;
    if (self->problem->takes_landing)
        return reference_landing_objection(DRAG_RANGE, self->rule.model, self->rule.landing);
    if (self->problem->form)
        return "only `range`, `speed` and `position` have a choice of landing; leave out --landing";
    return reference_landing_objection(self->problem->id, self->rule.model, self->rule.landing);
}

void task_require_landing(const task *self, origin where) {
    const char *objection = task_objection(self);
    if (objection)
        stop_at(where, "%s", objection);
}

static double rounded(const task *self, double value) {
    return self->precision == DRAG_F32 ? (double)(float)value : value;
}

static double radians(const task *self, double degrees) {
    return self->precision == DRAG_F32 ? (double)drag_radiansf(degrees) : drag_radians(degrees);
}

static double given_or_fallback(const point *given, input_id id) {
    return isnan(given->input[id]) ? inputs[id].fallback : given->input[id];
}

static double shot_angle(const task *self, const point *given) {
    if (!isnan(given->input[INPUT_ANGLE]))
        return radians(self, given->input[INPUT_ANGLE]);
    double angle = rounded(self, given->input[INPUT_ANGLE_RAD]);
    return fabs(angle) > M_PI_2 ? radians(self, copysign(90, angle)) : angle;
}

static void aim_input(const task *self, input_id id, const point *given, size_t count,
                      point *shots) {
    double fallback = self->problem->optional & INPUT_BIT(id) ? (double)NAN : inputs[id].fallback;
    bool narrows = self->precision == DRAG_F32 && !inputs[id].whole;
    for (size_t i = 0; i < count; i++) {
        double value = isnan(given[i].input[id]) ? fallback : given[i].input[id];
        shots[i].input[id] = narrows ? (double)(float)value : value;
    }
}

void task_reaim(const task *self, const point *given, size_t count, point *shots) {
    for (size_t j = 0; j < self->problem->input_count; j++) {
        input_id id = self->problem->input[j];
        if (id != INPUT_ANGLE_RAD)
            aim_input(self, id, given, count, shots);
        for (size_t i = 0; id == INPUT_ANGLE_RAD && i < count; i++)
            shots[i].input[id] = shot_angle(self, &given[i]);
    }
}

point task_shot(const task *self, const point *given) {
    point shot = point_empty();
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        shot.input[id] = given_or_fallback(given, id);
    if (self->rule.model == DRAG_CONTINUOUS)
        shot.input[INPUT_DRAG] /= shot.input[INPUT_MASS];
    shot.input[INPUT_MASS] = 1;
    if (isnan(shot.input[INPUT_DT]))
        shot.input[INPUT_DT] = drag_default_settings(self->rule.model).dt;
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        shot.input[id] = rounded(self, shot.input[id]);

    task_reaim(self, given, 1, &shot);
    return shot;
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

reference_question task_question(const task *self, const point *shot) {
    reference_question question = {.settings = task_settings(self, shot),
                                   .problem = self->problem->id,
                                   .precision = self->precision};
    for (size_t i = 0; i < DRAG_INPUTS; i++)
        question.input[i] = shot->input[self->problem->input[i]];
    return question;
}

answer answer_of_reference(const reference_answer *exact) {
    answer made = {0};
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        made.status[arc] = (uint8_t)exact->status[arc];
    for (size_t i = 0; i < DRAG_MAX_RESULTS; i++)
        made.result[i] = exact->result[i].value;
    return made;
}

static aiming_question task_aiming_question(const task *self, const point *shot) {
    aiming_question question = {
        self->problem->form, task_settings(self, shot), self->precision, {0}};
    for (size_t i = 0; i < self->problem->input_count; i++)
        question.input[i] = shot->input[self->problem->input[i]];
    return question;
}

answer task_exact_answer(const task *self, reference *worker, const point *shot) {
    if (!self->problem->form) {
        reference_question question = task_question(self, shot);
        reference_answer exact = reference_solve(worker, &question);
        return answer_of_reference(&exact);
    }
    aiming_question question = task_aiming_question(self, shot);
    aiming_answer exact = aiming_solve(worker, &question);
    answer made = {.status = {(uint8_t)exact.status[0], (uint8_t)exact.status[1]}};
    for (size_t i = 0; i < AIMING_MAX_RESULTS; i++)
        made.result[i] = exact.result[i].value;
    return made;
}

char *task_exact_digits(const task *self, reference *worker, const point *shot, size_t index,
                        int digits) {
    bool in_degrees = self->problem->result[index].is_angle;
    if (!self->problem->form) {
        reference_question question = task_question(self, shot);
        return reference_digits(worker, &question, (int)index, digits, in_degrees);
    }
    aiming_question question = task_aiming_question(self, shot);
    return aiming_digits(worker, &question, (int)index, digits, in_degrees);
}

static bool input_is_promised(const task *self, input_id id, double value) {
    span promised = inputs[id].promised;
    if (isnan(value) || promised.high == 0)
        return true;
    if (value == 0)
        return inputs[id].promised_at_zero;
    return fabs(value) >= rounded(self, promised.low) &&
           fabs(value) <= rounded(self, promised.high);
}

bool task_promises(const task *self, const point *shot) {
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (!input_is_promised(self, id, shot->input[id]) &&
            (id != INPUT_DT || self->rule.model != DRAG_CONTINUOUS))
            return false;
    bool vertical = fabs(shot->input[INPUT_ANGLE_RAD]) >= radians(self, 90);
    return !vertical || isnan(shot->input[INPUT_DISTANCE]); /* it covers no distance */
}
