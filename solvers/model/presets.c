/* One row a model. docs/engines.md says where each figure comes from. */
#include <math.h>

#include "model.h"

/* clang-format off */
#define STEP(order, law, substeps) DRAG_ORDER_##order, DRAG_DAMPING_##law, DRAG_MOVE_PLAIN, substeps
#define EACH_TIME 0 /* how often it damps, among its substeps */
#define ONCE 1
#define NO_CAP (double)INFINITY
#define CAP(speed) 0, speed, NO_CAP
#define CAP_FROM_LAUNCH(speed) 1, speed, NO_CAP
#define CAP_ON_MOVE(length) 0, NO_CAP, length
#define UNCAPPED CAP(NO_CAP)
#define SLEEPS(speed, time) speed, time
#define AWAKE 0, 0
#define IGNORES_ZERO 1
#define COUNTED_IN_STEPS(steps) steps
#define RULE(step, damps, added, cap, sleep) {step, damps, cap, added, sleep, 0, 0, 0, 0, {0}}

#define SI(gravity, dt) "m", "s", gravity, dt, 0, 0
#define PIXELS(gravity) "px", "s", gravity, 1.0 / 60, 0, 0
#define HOME_MADE(name, order)                                                                     \
    {name, "a home-made loop", DRAG_BY_DEFINITION, SI(9.81, 1.0 / 60),                             \
     RULE(STEP(order, SUBTRACT, 1), EACH_TIME, 0, UNCAPPED, AWAKE)}
#define MINECRAFT(name, summary, order, gravity, keep)                                             \
    {name, summary, DRAG_SECOND_HAND, "block", "tick", gravity, 1, keep, 0,                        \
     RULE(STEP(order, KEEP_PER_STEP, 1), EACH_TIME, 0, UNCAPPED, AWAKE)}

/* In the order of drag_model. */
static const drag_preset presets[DRAG_MODEL_COUNT] = {
    {"continuous", "the differential equation", DRAG_BY_DEFINITION, "m", "s", 9.81, 0.02, 0, 1,
     RULE(STEP(CONTINUOUS, EXPONENTIAL, 1), EACH_TIME, 0, CAP_FROM_LAUNCH(NO_CAP), AWAKE)},
    {"physx", "PhysX, and Unity's Rigidbody", DRAG_RECORDED, SI(9.81, 0.02),
     RULE(STEP(GRAVITY_DAMP_MOVE, SUBTRACT, 1), EACH_TIME, 0, CAP(1e16), SLEEPS(0.01, 0.2))},
    {"jolt", "Jolt", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_DAMP_MOVE, SUBTRACT, 1), EACH_TIME, 0, CAP_FROM_LAUNCH(500), SLEEPS(0.06, 0.5))},
    {"box2d2", "Box2D 2.4", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_DAMP_MOVE, DIVIDE, 1), EACH_TIME, 0, CAP_ON_MOVE(2), SLEEPS(0.01, 0.5))},
    {"box2d3", "Box2D 3", DRAG_RECORDED, SI(10, 1.0 / 60),
     RULE(STEP(DAMP_GRAVITY_MOVE, DIVIDE, 4), EACH_TIME, 0, CAP(400), SLEEPS(0.05, 0.5))},
    {"rapier", "Rapier", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_MOVE_DAMP, DIVIDE, 4), ONCE, 0, CAP(400), SLEEPS(0.1, 0.5))},
    {"godot", "Godot, given the total damping", DRAG_RECORDED, SI(9.8, 1.0 / 60),
     RULE(STEP(DAMP_GRAVITY_MOVE, SUBTRACT, 1), EACH_TIME, 0, UNCAPPED, SLEEPS(0.1, 0.5))},
    {"bullet", "Bullet", DRAG_RECORDED, SI(10, 1.0 / 60),
     RULE(STEP(DAMP_GRAVITY_MOVE, LOSS_PER_SECOND, 1), EACH_TIME, 0, UNCAPPED, SLEEPS(0.8, 2))},
    HOME_MADE("move-damp-gravity", MOVE_DAMP_GRAVITY),
    HOME_MADE("move-gravity-damp", MOVE_GRAVITY_DAMP),
    HOME_MADE("gravity-damp-move", GRAVITY_DAMP_MOVE),
    HOME_MADE("damp-gravity-move", DAMP_GRAVITY_MOVE),
    HOME_MADE("gravity-move-damp", GRAVITY_MOVE_DAMP),
    HOME_MADE("damp-move-gravity", DAMP_MOVE_GRAVITY),
    {"custom", "any linear rule, as `fit` finds it", DRAG_BY_DEFINITION, SI(9.81, 1.0 / 60),
     RULE(STEP(CUSTOM, SUBTRACT, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    {"unity-2d", "Unity's Rigidbody2D", DRAG_READ_IN_SOURCE, SI(9.81, 0.02),
     RULE(STEP(GRAVITY_DAMP_MOVE, DIVIDE, 1), EACH_TIME, 0, CAP_ON_MOVE(100), SLEEPS(0.01, 0.5))},
    {"unity-dots", "Unity Physics, for DOTS", DRAG_READ_IN_SOURCE, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_MOVE_DAMP, SUBTRACT, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    {"unreal", "Unreal's Chaos", DRAG_SECOND_HAND, "cm", "s", 980, 1.0 / 60, 0, 0,
     {STEP(GRAVITY_DAMP_MOVE, SUBTRACT, 1), EACH_TIME, UNCAPPED, 0, SLEEPS(1, 4.0 / 60), 0,
      COUNTED_IN_STEPS(4), 0, 0, {0}}},
    {"godot4", "Godot 4 in 3D, given the body's damping", DRAG_READ_IN_SOURCE, SI(9.8, 1.0 / 60),
     RULE(STEP(DAMP_GRAVITY_MOVE, SUBTRACT, 1), EACH_TIME, 0.1, CAP_FROM_LAUNCH(500), SLEEPS(0.06, 0.5))},
    {"godot4-2d", "Godot 4 in 2D, given the body's damping", DRAG_READ_IN_SOURCE, PIXELS(980),
     RULE(STEP(DAMP_GRAVITY_MOVE, SUBTRACT, 1), EACH_TIME, 0.1, UNCAPPED, SLEEPS(2, 0.5))},
    {"havok", "Havok, as in Babylon.js", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_MOVE_DAMP, SUBTRACT, 4), ONCE, 0, CAP_FROM_LAUNCH(200), SLEEPS(0.1, 0.3))},
    {"avian", "Avian, for Bevy", DRAG_READ_IN_SOURCE, SI(9.81, 1.0 / 64),
     RULE(STEP(DAMP_GRAVITY_MOVE, DIVIDE, 6), EACH_TIME, 0, UNCAPPED, SLEEPS(0.15, 0.5))},
    {"cannon-es", "cannon-es", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(DAMP_GRAVITY_MOVE, LOSS_PER_SECOND, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    /* Its velocities and frictionAir are for a tick of 1/60 s. Gravity is 0.001 px/ms^2. */
    {"matter-js", "matter-js", DRAG_RECORDED, "px", "tick", 1000.0 / 3600, 1, 0, 0,
     RULE(STEP(DAMP_GRAVITY_MOVE, SUBTRACT, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    {"phaser", "Phaser's Arcade, with useDamping", DRAG_RECORDED, PIXELS(0),
     {STEP(GRAVITY_DAMP_MOVE, KEEP_PER_SECOND, 1), EACH_TIME, CAP(10000), 0, AWAKE, IGNORES_ZERO,
      0, 0, 0, {0}}},
    {"chipmunk", "Chipmunk2D and pymunk", DRAG_RECORDED, PIXELS(0),
     RULE(STEP(MOVE_DAMP_GRAVITY, KEEP_PER_SECOND, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    {"ode", "Open Dynamics Engine", DRAG_RECORDED, SI(9.81, 1.0 / 60),
     RULE(STEP(GRAVITY_MOVE_DAMP, LOSS_PER_STEP, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    {"mujoco", "MuJoCo's Euler integrator", DRAG_RECORDED, "m", "s", 9.81, 0.002, 0, 1,
     RULE(STEP(GRAVITY_DAMP_MOVE, DIVIDE, 1), EACH_TIME, 0, UNCAPPED, AWAKE)},
    MINECRAFT("minecraft-arrow", "Minecraft's arrows", MOVE_DAMP_GRAVITY, 0.05, (double)0.99f),
    MINECRAFT("minecraft-thrown", "Minecraft's pearls, eggs and snowballs", GRAVITY_DAMP_MOVE, 0.03,
              (double)0.99f),
    MINECRAFT("minecraft-tnt", "Minecraft's TNT, items and falling blocks", GRAVITY_MOVE_DAMP, 0.04,
              0.98),
};
/* clang-format on */

const drag_preset *drag_model_preset(drag_model model) {
    return (unsigned)model < DRAG_MODEL_COUNT ? &presets[model] : NULL;
}

void drag_fill_rule(const drag_settings *settings, drag_rule *rule) {
    const drag_preset *preset = drag_model_preset(settings->model);
    *rule = (preset ? preset : presets)->rule;
    if (settings->damping != DRAG_DAMPING_OWN && settings->damping != rule->damping) {
        rule->damping = settings->damping;
        rule->added_drag = rule->ignores_zero = 0;
    }
    rule->move = settings->move;
    if (settings->substeps != 0)
        rule->substeps = settings->substeps;
    if (settings->max_speed != 0) {
        rule->max_speed = settings->max_speed;
        rule->max_move = NO_CAP;
    }
    if (rule->sleep_steps != 0)
        rule->sleep_time = rule->sleep_steps * settings->dt;
    if (settings->no_sleep)
        rule->sleep_speed = rule->sleep_time = 0;
    rule->damping_share = settings->damping_share;
    rule->gravity_share = settings->gravity_share;
}

drag_rule drag_rule_of(const drag_settings *settings) {
    drag_rule rule;
    drag_fill_rule(settings, &rule);
    return rule;
}
