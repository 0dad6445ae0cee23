/* `velocity`. A shot that arrives at time t leaves with wind + gap/reach, so each way of fixing the
 * shot comes down to finding that time. */
#include "reference/problems/encounter.h"

enum { HEIGHT, DISTANCE, TIME, APEX, ANGLE, ENCOUNTER, INPUTS = ENCOUNTER + ENCOUNTER_INPUTS };
enum { VX, VY, SPEED, ELEVATION, VZ, ARRIVAL, HEADING, RESULTS };

static drag_status check(const drag_settings *settings, const double *given) {
    int fixed = !isnan(given[TIME]) + !isnan(given[APEX]) + !isnan(given[ANGLE]);
    return fixed == 1 && (given[TIME] > 0 || given[APEX] > 0 || is_elevation(given[ANGLE]))
               ? encounter_check(settings, given + ENCOUNTER)
               : DRAG_INVALID;
}

static bool is_still(const query *asked, const encounter *scene) {
    const ball *input = asked->input + ENCOUNTER;
    return vector_is_zero(vector_at(input + ENCOUNTER_TARGET_V)) &&
           vector_is_zero(vector_at(input + ENCOUNTER_TARGET_A)) &&
           !ball_sign(input[ENCOUNTER_TARGET_GRAVITY]) &&
           (!scene->gap.body || !scene->body.has_drag || vector_is_zero(scene->wind));
}

/* The step at which a body falls asleep if it is sent to cover `way` with this reach. */
static ball sleep_step_for(const encounter *scene, vector way, ball reach) {
    takeoff body =
        takeoff_in_space(nullptr, vector_div(way, reach), scene->wind, scene->gap.frame.down);
    return sleep_step(scene->gap.path, &body);
}

/* A body that sleeps is sent to arrive at the first step by which it is then asleep. The later that
 * step, the slower the body and the sooner it sleeps, so bisection finds it. */
static ball reach_at_rest(const encounter *scene, vector way) {
    const curve *path = scene->gap.path;
    ball limit = curve_long_run(path).reach, low = sleep_step_for(scene, way, limit);
    if (!low || ball_undecided())
        return limit;
    ball high = sleep_step_for(scene, way, curve_at_step(path, low).reach);
    while (high && !ball_undecided() && mpfr_less_p(low->mid, high->mid)) {
        ball middle =
            ball_round_midpoint(ball_scale(ball_sub(ball_add(low, high), ball_of(0.5)), -1));
        ball asleep = sleep_step_for(scene, way, curve_at_step(path, middle).reach);
        if (asleep && mpfr_lessequal_p(asleep->mid, middle->mid))
            high = middle;
        else
            low = ball_add(middle, ball_of(1));
    }
    return curve_at_step(path, low).reach;
}

static drag_status slide_to_rest(const query *asked, const encounter *scene, arc *shot) {
    const curve *path = asked->path;
    if (!path->has_drag || ball_sign(path->gravity) || !vector_is_zero(scene->wind) ||
        !is_still(asked, scene))
        return DRAG_UNREACHABLE;
    vector way = scene->gap.by[GAP_ONE];
    shot->velocity = vector_div(way, reach_at_rest(scene, way));
    shot->time = ball_of(0); /* it only slows, so the cap acts at once or never */
    return encounter_fly(scene, shot);
}

typedef struct jump {
    const curve *path;
    ball apex;
    ball updraft, pull; /* the wind's upward part, and what it leaves of `fall` */
} jump;

/* A flight that tops out at time t has risen by pull*(exp(lambda*t) - 1 - lambda*t)/lambda^2. This
 * is the excess of that over the apex, times `left`. */
static sample rise_excess(const void *data, const moment *now) {
    const jump *self = data;
    decay so_far = ball_decay(ball_mul(self->path->lambda, now->time));
    ball pulled = ball_mul(self->pull, now->time);
    ball shape = ball_sub(ball_square(so_far.mean), ball_mul(so_far.tail, so_far.left));
    return (sample){
        ball_sub(ball_mul(ball_mul(pulled, now->time), shape), ball_mul(self->apex, so_far.left)),
        ball_mul(so_far.left, ball_add(pulled, ball_mul(self->path->lambda, self->apex)))};
}

static ball time_to_apex(const jump *self) {
    real lambda = ball_estimate(self->path->lambda);
    real in_vacuum = sqrtl(2 * ball_estimate(self->apex) / ball_estimate(self->pull));
    real tau = lambda * in_vacuum, half_square = tau * tau / 2;
    real guess = tau > 0 ? log1pl(half_square + log1pl(half_square + tau)) / lambda : in_vacuum;
    return root_find(&(equation){nullptr, self, rise_excess, BALL_UNBOUNDED},
                     (root_search){.start = ball_of_long_double(guess), .direction = 1})
        .time;
}

/* The downward speed through the air of a launch that is at the apex's height `now`. */
static ball dive_for(const void *data, const moment *now) {
    const jump *self = data;
    return ball_div(ball_sub(ball_mul(self->updraft, now->time), ball_add(self->apex, now->drop)),
                    now->reach);
}

/* The least upward speed that gives the apex is the least that is that high at any one time. */
static bool arrive_by_apex(const query *asked, const encounter *scene, root *hit) {
    const curve *path = asked->path;
    const frame *axes = &scene->gap.frame;
    jump wanted = {path, asked->input[APEX], frame_up(axes, scene->wind), nullptr};
    wanted.pull = ball_sub(path->fall, ball_mul(path->lambda, wanted.updraft));
    if (ball_sign(wanted.pull) <= 0 || ball_undecided())
        return false;
    moment top = curve_at(path, time_to_apex(&wanted));
    bool on_curve = path->settings.landing == DRAG_LAND_CURVE;
    coordinate above = gap_up(&scene->gap);
    if (on_curve && is_still(asked, scene) &&
        !ball_sign(ball_sub(above.by[GAP_ONE], wanted.apex))) {
        *hit = (root){top, true};
        return true;
    }
    moment highest = on_curve ? top : best_step_near(path, top.time, 1, dive_for, &wanted);
    above.by[GAP_REACH] = dive_for(&wanted, &highest);
    root_list meetings = gap_meetings(&scene->gap, nullptr, above);
    if (meetings.count == 0)
        return false;
    *hit = meetings.at[meetings.count - 1];
    ball lift =
        ball_sub(wanted.updraft, ball_add(ball_mul(path->gamma, above.by[GAP_REACH]), path->delta));
    ball turn = on_curve ? top.time : apex_time_of(path, lift, wanted.pull);
    return ball_sign(ball_sub(hit->at.time, turn)) >= 0;
}

/* The gap lies on a cone. Its equation has the mirror image of that cone for roots too. */
static bool arrive_by_angle(const query *asked, const encounter *scene, root *hit) {
    gap offset = encounter_gap_from_shooter(scene);
    ball sine, cosine;
    ball_sin_cos(asked->input[ANGLE], &sine, &cosine);
    coordinate level[3];
    gap_level(&offset, level);
    for (int axis = 0; axis < 3; axis++)
        level[axis] = coordinate_scale(sine, level[axis]);
    int side = ball_sign(asked->input[ANGLE]);
    root_list meetings =
        gap_meetings(&offset, side ? level : nullptr, coordinate_scale(cosine, gap_up(&offset)));
    for (int i = 0; i < meetings.count; i++) {
        *hit = meetings.at[i];
        vector way = gap_at(&offset, &hit->at);
        if (side ? ball_sign(frame_up(&offset.frame, way)) == side
                 : !vector_is_zero(frame_level(&offset.frame, way)))
            return true;
    }
    return false;
}

static drag_status arrive(const query *asked, const encounter *scene, solution *found) {
    root hit = {};
    if (asked->input[TIME])
        hit.at = curve_at(asked->path, asked->input[TIME]);
    else if (!(asked->input[APEX] ? arrive_by_apex : arrive_by_angle)(asked, scene, &hit))
        return DRAG_UNREACHABLE;
    arc *shot = found->arc;
    found->is_singular = hit.is_multiple;
    found->result[ARRIVAL] = shot->time = hit.at.time;
    shot->velocity =
        vector_add(scene->wind, vector_div(gap_at(&scene->gap, &hit.at), hit.at.reach));
    return encounter_fly(scene, shot);
}

static void solve(const query *asked, solution *found) {
    encounter scene;
    encounter_open(&scene, asked->path, asked->input + ENCOUNTER);
    ball *target = scene.gap.by[GAP_ONE].at;
    target[0] = ball_add(target[0], asked->input[DISTANCE]);
    target[1] = ball_sub(target[1], asked->input[HEIGHT]);
    arc *shot = found->arc;
    found->is_endless = isinf(asked->given[TIME]);
    found->status[0] =
        found->is_endless ? slide_to_rest(asked, &scene, shot) : arrive(asked, &scene, found);
    if (found->status[0] != DRAG_OK || ball_undecided())
        return;
    vector fired = vector_sub(shot->velocity, scene.shooter);
    shot->level_speed = vector_length(frame_level(&scene.gap.frame, fired));
    shot->speed = vector_length(fired);
    found->is_singular |= ball_evident_zero(shot->speed);
    found->result[VX] = shot->velocity.at[0];
    found->result[VY] = shot->velocity.at[1];
    found->result[VZ] = shot->velocity.at[2];
    found->result[SPEED] = shot->speed;
    found->result[ELEVATION] =
        asked->input[ANGLE] ? asked->input[ANGLE]
                            : ball_atan2(frame_up(&scene.gap.frame, fired), shot->level_speed);
    found->result[HEADING] = ball_atan2(fired.at[2], fired.at[0]);
}

const problem_form velocity_form = {
    .input_count = INPUTS,
    .result_count = RESULTS,
    .arc_count = 1,
    .optional = 1U << TIME | 1U << APEX | 1U << ANGLE | 1U << (ENCOUNTER + ENCOUNTER_TARGET_DRAG),
    .endless = 1U << TIME,
    .drags = 1U << (ENCOUNTER + ENCOUNTER_TARGET_DRAG),
    .result = {[VX] = {RESULT_LAUNCH, .vector = 1},
               [VY] = {RESULT_LAUNCH, .vector = 1},
               [VZ] = {RESULT_LAUNCH, .vector = 1},
               [SPEED] = {.kind = RESULT_LAUNCH},
               [ELEVATION] = {.kind = RESULT_ELEVATION},
               [ARRIVAL] = {.kind = RESULT_TIME},
               [HEADING] = {.kind = RESULT_HEADING}},
    .check = check,
    .solve = solve,
};
