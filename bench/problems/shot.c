/* From what a user gave to the shot that solvers and the reference get. */
#include <math.h>

#include "bench/problems/task.h"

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
    if (drag_model_preset(self->rule.model)->drag_is_force && !task_drag_is_share(self))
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
    if ((id == INPUT_DRAG || id == INPUT_TARGET_DRAG) && task_drag_is_kept(self))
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
