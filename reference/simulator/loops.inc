/* Any rule's step, in the engine's own order of operations: a change of order changes the last
 * bits. The including file names the loop RUN and defines `number` with its operations. */
#include "reference/ball/elementary.h"
#include "reference/model/rule.h"
#include "reference/simulator/loops.h"

typedef struct pair {
    number x, y;
} pair;

typedef struct engine {
    drag_rule rule;
    habits habit;
    const char *stages;
    char settling; /* the stage that last changes the velocity in a substep */
    pair position, velocity, gravity;
    number part;        /* a substep's length */
    number drag, kept;  /* the setting in force, and what one damping leaves */
    number cap;         /* on the speed, or on the move if the rule caps that */
    number coast, sink; /* `continuous`: how far unit speed, and unit gravity, move it in a step */
    bool has_cap, capped;
    double slow_steps, sleep_steps;
} engine;

static inline pair scaled(pair a, number factor) {
    return (pair){times(a.x, factor), times(a.y, factor)};
}

static inline pair sum(pair a, pair b) {
    return (pair){plus(a.x, b.x), plus(a.y, b.y)};
}

static inline pair difference(pair a, pair b) {
    return sum(a, scaled(b, number_of(-1)));
}

static inline number squared_length(pair a) {
    return plus(times(a.x, a.x), times(a.y, a.y));
}

static inline pair origin(void) {
    return (pair){number_of(0), number_of(0)};
}

static inline void cap_once(engine *e) {
    pair limited = isinf(e->rule.max_move) ? e->velocity : scaled(e->velocity, e->part);
    number squared = squared_length(limited), limit = times(e->cap, e->cap);
    if (e->habit.cap_tests_root ? !exceeds(root(squared), e->cap) : !exceeds(squared, limit))
        return;
    e->velocity = scaled(e->velocity, e->habit.cap_divides_first ? root(over(limit, squared))
                                                                 : over(e->cap, root(squared)));
    e->capped = true;
}

/* What follows the last change of velocity in a substep. */
static inline void finish_velocity(engine *e) {
    for (int round = 0; e->has_cap && round <= e->habit.caps_twice; round++)
        cap_once(e);
    if (e->habit.adds_zero)
        e->velocity = sum(e->velocity, origin());
}

/* `old` is the velocity before this substep. */
static inline pair moving_velocity(const engine *e, pair old) {
    if (e->rule.move == DRAG_MOVE_MEAN)
        return scaled(sum(old, e->velocity), number_of(0.5));
    if (e->rule.order != DRAG_ORDER_CUSTOM)
        return e->velocity;
    pair damping = difference(scaled(old, e->kept), old), gain = scaled(e->gravity, e->part);
    return sum(sum(old, scaled(damping, number_of(e->rule.damping_share))),
               scaled(gain, number_of(e->rule.gravity_share)));
}

static inline void recall_velocity(engine *e, pair from, pair to) {
    if (e->habit.keeps_no_velocity)
        e->velocity = scaled(difference(to, from), over(number_of(1), e->part));
}

static inline void move(engine *e, pair old, pair *place) {
    pair from = *place;
    *place = sum(from, scaled(moving_velocity(e, old), e->part));
    recall_velocity(e, from, *place);
}

static inline void damp(engine *e) {
    if (e->habit.finds_acceleration) {
        pair force = difference(e->gravity, scaled(e->velocity, e->drag));
        e->velocity = sum(e->velocity, scaled(scaled(force, e->kept), e->part));
    } else {
        e->velocity = scaled(e->velocity, e->kept);
    }
}

static void take_step(engine *e) {
    pair start = e->position, moved = e->habit.sums_moves ? origin() : start;
    for (int left = e->rule.substeps; left > 0; left--) {
        pair old = e->velocity;
        for (const char *stage = e->stages; *stage; stage++) {
            if (*stage == 'G' && !e->habit.finds_acceleration)
                e->velocity = sum(e->velocity, scaled(e->gravity, e->part));
            if (*stage == 'D' && (left == 1 || !e->rule.damps_once))
                damp(e);
            if (*stage == 'M')
                move(e, old, &moved);
            if (*stage == e->settling)
                finish_velocity(e);
        }
    }
    e->position = e->habit.sums_moves ? sum(start, moved) : moved;
}

static void follow_equation(engine *e) {
    e->position = sum(e->position, sum(scaled(e->velocity, e->coast), scaled(e->gravity, e->sink)));
    e->velocity = sum(scaled(e->velocity, e->kept), scaled(e->gravity, e->coast));
    finish_velocity(e);
}

static inline bool is_asleep(const engine *e) {
    return e->sleep_steps > 0 && e->slow_steps >= e->sleep_steps;
}

static inline void doze(engine *e) {
    number slow = number_of(e->rule.sleep_speed);
    e->slow_steps = exceeds(times(slow, slow), squared_length(e->velocity)) ? e->slow_steps + 1 : 0;
    if (is_asleep(e))
        e->velocity = origin();
}

/* These constants cancel in any fixed type, so they are made in a wider one. */
static void prepare_continuous(engine *e, const drag_settings *settings) {
    ball_pool *pool = ball_pool_new(320);
    ball_pool_open(pool, 0);
    ball dt = ball_of(settings->dt);
    decay over_step = ball_decay(ball_mul(ball_of(settings->drag), dt));
    e->kept = number_of_mpfr(over_step.left->mid);
    e->coast = number_of_mpfr(ball_mul(dt, over_step.mean)->mid);
    e->sink = number_of_mpfr(ball_mul(ball_square(dt), over_step.tail)->mid);
    ball_pool_free(pool);
}

static number one_less(number x) {
    number rest = plus(number_of(1), times(x, number_of(-1)));
    return exceeds(rest, number_of(0)) ? rest : number_of(0);
}

static number share_kept(drag_damping law, number drag, number step) {
    switch (law) {
    case DRAG_DAMPING_SUBTRACT:
        return one_less(times(drag, step));
    case DRAG_DAMPING_DIVIDE:
        return over(number_of(1), plus(number_of(1), times(step, drag)));
    case DRAG_DAMPING_KEEP_PER_STEP:
        return drag;
    case DRAG_DAMPING_LOSS_PER_STEP:
        return one_less(drag);
    case DRAG_DAMPING_KEEP_PER_SECOND:
        return power(drag, step);
    case DRAG_DAMPING_LOSS_PER_SECOND:
        return power(one_less(drag), step);
    default:
        return exponential(times(times(drag, number_of(-1)), step));
    }
}

static engine launch_engine(const launch *shot) {
    const drag_settings *settings = &shot->settings;
    drag_rule rule = drag_rule_of(settings);
    double cap = fmin(rule.max_speed, rule.max_move);
    number dt = number_of(settings->dt);
    engine e = {.rule = rule,
                .habit = habits_of(settings, &rule),
                .stages = rule_stages(&rule),
                .settling = rule.damps_once || rule_puts_first(&rule, 'D', 'G') ? 'G' : 'D',
                .position = {number_of(shot->start.x), number_of(shot->start.y)},
                .velocity = {number_of(shot->start.vx), number_of(shot->start.vy)},
                .gravity = {number_of(0), number_of(-settings->gravity)},
                .part = over(dt, number_of(rule.substeps)),
                .drag = plus(number_of(settings->drag), number_of(rule.added_drag)),
                .cap = number_of(cap),
                .has_cap = isfinite(cap),
                .sleep_steps = rule_sleep_steps(&rule, settings->dt)};
    if (rule.order == DRAG_ORDER_CONTINUOUS)
        prepare_continuous(&e, settings);
    else if (rule_ignores(&rule, settings->drag))
        e.kept = number_of(1);
    else
        e.kept = share_kept(rule.damping, e.drag, rule.damps_once ? dt : e.part);
    recall_velocity(&e, difference(e.position, scaled(e.velocity, e.part)), e.position);
    if (rule.caps_launch && e.has_cap)
        cap_once(&e);
    return e;
}

bool RUN(const launch *shot, step_watcher *watch, void *context) {
    engine e = launch_engine(shot);
    for (long step = 0;; step++) {
        body now = {to_double(e.position.x), to_double(e.position.y), to_double(e.velocity.x),
                    to_double(e.velocity.y)};
        if (!watch(context, step, &now))
            return e.capped;
        if (e.rule.order == DRAG_ORDER_CONTINUOUS) {
            follow_equation(&e);
        } else if (!is_asleep(&e)) {
            take_step(&e);
            doze(&e);
        }
    }
}
