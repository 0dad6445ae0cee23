#include "reference/model/rules.h"

#include <math.h>

#define ONE {1, false}
#define R {1, true}

static const model_rules rules[DRAG_MODEL_COUNT] = {
    [DRAG_CONTINUOUS] = {DAMPING_CONTINUOUS, 1, .caps_launch = true},
    [DRAG_PHYSX] = {DAMPING_SUBTRACTED, 1, R, R, R, .cap = 1e16},
    [DRAG_JOLT] = {DAMPING_SUBTRACTED, 1, R, R, R, .cap = 500, .caps_launch = true},
    [DRAG_BOX2D2] = {DAMPING_DIVIDED, 1, R, R, R, .cap = 2, .caps_move = true},
    [DRAG_BOX2D3] = {DAMPING_DIVIDED, 4, ONE, R, ONE, .cap = 400},
    [DRAG_RAPIER] = {DAMPING_DIVIDED, 1, R, ONE, {0.625, false}, .cap = 400, .undamped_checks = 4},
    [DRAG_GODOT] = {DAMPING_SUBTRACTED, 1, ONE, R, .e = ONE},
    [DRAG_BULLET] = {DAMPING_PER_SECOND, 1, ONE, R, .e = ONE},
    [DRAG_MOVE_DAMP_GRAVITY] = {DAMPING_SUBTRACTED, 1, ONE, ONE, .e = {0, false}},
    [DRAG_MOVE_GRAVITY_DAMP] = {DAMPING_SUBTRACTED, 1, R, ONE, .e = {0, false}},
};

const model_rules *rules_of(drag_model model) {
    return &rules[model];
}

double rules_cap(const drag_settings *settings) {
    double own = rules[settings->model].cap;
    return settings->max_speed != 0 ? settings->max_speed : own != 0 ? own : (double)INFINITY;
}

bool rules_cap_moves(const drag_settings *settings) {
    return settings->max_speed == 0 && rules[settings->model].caps_move;
}
