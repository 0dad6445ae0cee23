/* One row a model. docs/engines.md says where each comes from. */
#include <math.h>

#include "../drag.h"

#define RULE(order, law, substeps, once, added, cap, sleep)                                        \
    {DRAG_ORDER_##order,                                                                           \
     DRAG_DAMPING_##law,                                                                           \
     DRAG_MOVE_PLAIN,                                                                              \
     substeps,                                                                                     \
     once,                                                                                         \
     CAP_AT_LAUNCH_##cap,                                                                          \
     added,                                                                                        \
     CAP_##cap,                                                                                    \
     sleep,                                                                                        \
     {0}}

#define NO_CAP ((double)INFINITY)
#define CAP_UNCAPPED NO_CAP, NO_CAP
#define CAP_AT_LAUNCH_UNCAPPED 0
#define CAP_SPEED(limit) limit, NO_CAP
#define CAP_AT_LAUNCH_SPEED(limit) 0
#define CAP_LAUNCH(limit) limit, NO_CAP
#define CAP_AT_LAUNCH_LAUNCH(limit) 1
#define CAP_MOVE(limit) NO_CAP, limit
#define CAP_AT_LAUNCH_MOVE(limit) 0
#define AWAKE 0, 0
#define SI "m", "s"
#define HOME_MADE(name, order)                                                                     \
    {name,                                                                                         \
     "a home-made loop",                                                                           \
     DRAG_BY_DEFINITION,                                                                           \
     SI,                                                                                           \
     9.81,                                                                                         \
     1.0 / 60,                                                                                     \
     0,                                                                                            \
     RULE(order, SUBTRACT, 1, 0, 0, UNCAPPED, AWAKE)}

/* In the order of drag_model. */
static const drag_preset presets[] = {
    {"continuous", "the differential equation", DRAG_BY_DEFINITION, SI, 9.81, 0.02, 0,
     RULE(CONTINUOUS, EXPONENTIAL, 1, 0, 0, LAUNCH(NO_CAP), AWAKE)},
    {"physx", "PhysX, and Unity's Rigidbody", DRAG_RECORDED, SI, 9.81, 0.02, 0,
     RULE(GRAVITY_DAMP_MOVE, SUBTRACT, 1, 0, 0, SPEED(1e16), AWAKE)},
    {"jolt", "Jolt", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(GRAVITY_DAMP_MOVE, SUBTRACT, 1, 0, 0, LAUNCH(500), AWAKE)},
    {"box2d2", "Box2D 2.4", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(GRAVITY_DAMP_MOVE, DIVIDE, 1, 0, 0, MOVE(2), AWAKE)},
    {"box2d3", "Box2D 3", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(DAMP_GRAVITY_MOVE, DIVIDE, 4, 0, 0, SPEED(400), AWAKE)},
    {"rapier", "Rapier", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(GRAVITY_MOVE_DAMP, DIVIDE, 4, 1, 0, SPEED(400), AWAKE)},
    {"godot", "Godot, with the total damping", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(DAMP_GRAVITY_MOVE, SUBTRACT, 1, 0, 0, UNCAPPED, AWAKE)},
    {"bullet", "Bullet", DRAG_RECORDED, SI, 9.81, 1.0 / 60, 0,
     RULE(DAMP_GRAVITY_MOVE, LOSS_PER_SECOND, 1, 0, 0, UNCAPPED, AWAKE)},
    HOME_MADE("move-damp-gravity", MOVE_DAMP_GRAVITY),
    HOME_MADE("move-gravity-damp", MOVE_GRAVITY_DAMP),
};

const drag_preset *drag_model_preset(drag_model model) {
    return (unsigned)model < DRAG_MODEL_COUNT ? &presets[model] : NULL;
}

drag_rule drag_rule_of(const drag_settings *settings) {
    const drag_preset *preset = drag_model_preset(settings->model);
    drag_rule rule = (preset ? preset : presets)->rule;
    if (settings->damping != DRAG_DAMPING_OWN)
        rule.damping = settings->damping;
    rule.move = settings->move;
    if (settings->substeps != 0)
        rule.substeps = settings->substeps;
    if (settings->max_speed != 0) {
        rule.max_speed = settings->max_speed;
        rule.max_move = NO_CAP;
    }
    if (settings->no_sleep)
        rule.sleep_speed = rule.sleep_time = 0;
    return rule;
}
