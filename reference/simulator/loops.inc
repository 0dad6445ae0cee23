/* One step of each engine, in the engine's own order of operations: a change of order changes the
 * last bits. The including file names the loop RUN and defines `number` with its operations. */
#include "reference/ball/elementary.h"
#include "reference/model/rules.h"
#include "reference/simulator/loops.h"

typedef struct pair {
    number x, y;
} pair;

typedef struct engine {
    pair position, velocity, gravity;
    number dt, quarter_dt, damping;
    number cap;         /* m/s; m a step in Box2D 2.4 */
    number coast, sink; /* `continuous`: how far unit speed, and unit gravity, move it in a step */
    bool has_cap, capped;
} engine;

static inline pair scaled(pair a, number factor) {
    return (pair){times(a.x, factor), times(a.y, factor)};
}

static inline pair sum(pair a, pair b) {
    return (pair){plus(a.x, b.x), plus(a.y, b.y)};
}

static inline number squared_length(pair a) {
    return plus(times(a.x, a.x), times(a.y, a.y));
}

static inline void accelerate(engine *e, number time) {
    e->velocity = sum(e->velocity, scaled(e->gravity, time));
}

static inline void damp(engine *e) {
    e->velocity = scaled(e->velocity, e->damping);
}

static inline void move(engine *e, number time) {
    e->position = sum(e->position, scaled(e->velocity, time));
}

static void slow_down(engine *e, number factor) {
    e->velocity = scaled(e->velocity, factor);
    e->capped = true;
}

static inline void cap_length(engine *e, pair limited) {
    if (e->has_cap && exceeds(squared_length(limited), times(e->cap, e->cap)))
        slow_down(e, over(e->cap, root(squared_length(limited))));
}

static inline void cap_speed(engine *e) {
    cap_length(e, e->velocity);
}

static void step_continuous(engine *e) {
    e->position = sum(e->position, sum(scaled(e->velocity, e->coast), scaled(e->gravity, e->sink)));
    damp(e);
    accelerate(e, e->coast);
    cap_speed(e);
}

/* The PGS solver adds zero to the velocity, which turns -0 into +0. */
static void step_physx(engine *e) {
    accelerate(e, e->dt);
    damp(e);
    number squared = squared_length(e->velocity), limit = times(e->cap, e->cap);
    if (e->has_cap && exceeds(squared, limit))
        slow_down(e, root(over(limit, squared)));
    e->velocity = sum(e->velocity, (pair){number_of(0), number_of(0)});
    move(e, e->dt);
}

static void step_jolt(engine *e) {
    accelerate(e, e->dt);
    damp(e);
    cap_speed(e);
    cap_speed(e);
    move(e, e->dt);
}

static void step_box2d2(engine *e) {
    accelerate(e, e->dt);
    damp(e);
    cap_length(e, scaled(e->velocity, e->dt));
    move(e, e->dt);
}

static void step_box2d3(engine *e) {
    pair moved = {number_of(0), number_of(0)};
    for (int i = 0; i < 4; i++) {
        damp(e);
        accelerate(e, e->quarter_dt);
        cap_speed(e);
        moved = sum(moved, scaled(e->velocity, e->quarter_dt));
    }
    e->position = sum(e->position, moved);
}

static void step_rapier(engine *e) {
    for (int i = 0; i < 4; i++) {
        accelerate(e, e->quarter_dt);
        number speed = root(squared_length(e->velocity));
        if (e->has_cap && exceeds(speed, e->cap))
            slow_down(e, over(e->cap, speed));
        move(e, e->quarter_dt);
    }
    damp(e);
}

static void step_damp_gravity_move(engine *e) {
    damp(e);
    accelerate(e, e->dt);
    cap_speed(e);
    move(e, e->dt);
}

static void step_move_damp_gravity(engine *e) {
    move(e, e->dt);
    damp(e);
    accelerate(e, e->dt);
    cap_speed(e);
}

static void step_move_gravity_damp(engine *e) {
    move(e, e->dt);
    accelerate(e, e->dt);
    damp(e);
    cap_speed(e);
}

static void (*const steps[DRAG_MODEL_COUNT])(engine *) = {
    [DRAG_CONTINUOUS] = step_continuous,
    [DRAG_PHYSX] = step_physx,
    [DRAG_JOLT] = step_jolt,
    [DRAG_BOX2D2] = step_box2d2,
    [DRAG_BOX2D3] = step_box2d3,
    [DRAG_RAPIER] = step_rapier,
    [DRAG_GODOT] = step_damp_gravity_move,
    [DRAG_BULLET] = step_damp_gravity_move,
    [DRAG_MOVE_DAMP_GRAVITY] = step_move_damp_gravity,
    [DRAG_MOVE_GRAVITY_DAMP] = step_move_gravity_damp,
};

/* These constants cancel in any fixed type, so they are made in a wider one. */
static void prepare_continuous(engine *e, const drag_settings *settings) {
    ball_pool *pool = ball_pool_new(320);
    ball_pool_open(pool, 0);
    ball dt = ball_of(settings->dt);
    decay over_step = ball_decay(ball_mul(ball_of(settings->drag), dt));
    e->damping = number_of_mpfr(over_step.left->mid);
    e->coast = number_of_mpfr(ball_mul(dt, over_step.mean)->mid);
    e->sink = number_of_mpfr(ball_mul(ball_square(dt), over_step.tail)->mid);
    ball_pool_free(pool);
}

static number damping_factor(const model_rules *rules, double drag, number dt) {
    number one = number_of(1);
    if (rules->damping == DAMPING_PER_SECOND)
        return power(plus(one, number_of(-fmin(drag, 1))), dt);
    if (rules->damping == DAMPING_DIVIDED)
        return over(one, plus(one, times(over(dt, number_of(rules->substeps)), number_of(drag))));
    number kept = plus(one, times(number_of(-drag), dt));
    return exceeds(kept, number_of(0)) ? kept : number_of(0);
}

static void prepare_cap(engine *e, const model_rules *rules, const drag_settings *settings) {
    e->has_cap = isfinite(rules_cap(settings));
    e->cap = number_of(rules_cap(settings));
    if (rules->caps_move && !rules_cap_moves(settings))
        e->cap = times(e->cap, e->dt);
    if (rules->caps_launch)
        cap_speed(e);
}

bool RUN(const launch *shot, step_watcher *watch, void *context) {
    const drag_settings *settings = &shot->settings;
    const model_rules *rules = rules_of(settings->model);
    engine e = {.position = {number_of(shot->start.x), number_of(shot->start.y)},
                .velocity = {number_of(shot->start.vx), number_of(shot->start.vy)},
                .gravity = {number_of(0), number_of(-settings->gravity)},
                .dt = number_of(settings->dt)};
    e.quarter_dt = over(e.dt, number_of(4));
    if (rules->damping == DAMPING_CONTINUOUS)
        prepare_continuous(&e, settings);
    else
        e.damping = damping_factor(rules, settings->drag, e.dt);
    prepare_cap(&e, rules, settings);
    for (long step = 0;; step++) {
        body now = {to_double(e.position.x), to_double(e.position.y), to_double(e.velocity.x),
                    to_double(e.velocity.y)};
        if (!watch(context, step, &now))
            return e.capped;
        steps[settings->model](&e);
    }
}
