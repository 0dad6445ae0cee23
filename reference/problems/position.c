/* `position`: a free body at one moment, at its apex and at rest. */
#include "reference/problems/free_body.h"
#include "reference/problems/problem.h"

enum {
    HEIGHT,
    ANGLE,
    SPEED,
    TIME,
    STEP,
    DISTANCE,
    START,
    V0 = 9,
    WIND = 12,
    DOWN = 15,
    INPUTS = 18
};
enum {
    X,
    Y,
    VX,
    VY,
    APEX_X,
    APEX_Y,
    APEX_TIME,
    REST_X,
    REST_Y,
    Z,
    VZ,
    MOMENT,
    TERMINAL_SPEED,
    APEX_Z,
    REST_Z,
    RESULTS
};
enum { OF_APEX = 1, OF_REST, OF_TERMINAL_SPEED };

static drag_status check(const drag_settings *, const double *given) {
    bool is_aimed = !isnan(given[SPEED]) || !isnan(given[ANGLE]);
    return valid_if((!is_aimed || (given[SPEED] >= 0 && is_elevation(given[ANGLE]))) &&
                    !(given[TIME] < 0 || given[STEP] < 0 || given[DISTANCE] < 0) &&
                    !(floor(given[STEP]) < given[STEP]));
}

static free_body body_of(const query *asked) {
    const ball *input = asked->input;
    free_body body = {.path = asked->path,
                      .frame = frame_of(vector_at(input + DOWN)),
                      .start = vector_at(input + START),
                      .velocity = vector_at(input + V0),
                      .wind = asked->path->has_drag ? vector_at(input + WIND) : vector_zero()};
    body.start.at[1] = ball_add(body.start.at[1], input[HEIGHT]);
    if (input[SPEED]) {
        vector along = vector_zero();
        ball_sin_cos(input[ANGLE], &along.at[1], &along.at[0]);
        body.velocity = vector_scale(input[SPEED], along);
    }
    body.through_air = vector_sub(body.velocity, body.wind);
    body.takeoff = takeoff_in_space(input[SPEED], body.velocity, body.wind, body.frame.down);
    body.sleep_step = sleep_step(body.path, &body.takeoff);
    body.sleep_time = body.sleep_step ? ball_mul(body.sleep_step, body.path->dt) : nullptr;
    return body;
}

static moment after_steps(const curve *path, ball steps) {
    return curve_is_stepped(path) ? curve_at_step(path, steps)
                                  : curve_at(path, ball_mul(steps, path->dt));
}

static void report_place(const free_body *body, const moment *now, ball *x, ball *y, ball *z) {
    vector moved = vector_add_scaled(free_body_drift(body, now), now->drop, body->frame.down);
    *x = ball_add(body->start.at[0], moved.at[0]);
    *y = ball_add(body->start.at[1], moved.at[1]);
    *z = ball_add(body->start.at[2], moved.at[2]);
}

static drag_status find_state(const free_body *body, moment now, ball *result) {
    result[MOMENT] = now.time;
    bool is_asleep = free_body_stops(body, &now);
    if (cap_acts(body->path, &body->takeoff, now.time))
        return DRAG_SPEED_CAPPED;
    report_place(body, &now, &result[X], &result[Y], &result[Z]);
    vector velocity = is_asleep ? vector_zero() : free_body_velocity(body, &now);
    result[VX] = velocity.at[0];
    result[VY] = velocity.at[1];
    result[VZ] = velocity.at[2];
    return DRAG_OK;
}

/* A body that strays along one axis alone is exactly the distance along it. Through the time of
 * its arrival that could not be proven, and its sum with the start is often a rounding tie. */
static void pin_to_distance(const free_body *body, const moment *now, ball distance, ball *result) {
    vector drift = free_body_drift(body, now);
    int strays = 0, along = 0, falls = 0;
    for (int axis = 0; axis < 3; axis++)
        if (ball_evident_sign(body->frame.given.at[axis])) {
            falls++;
        } else if (!ball_evident_zero(drift.at[axis])) {
            strays++;
            along = axis;
        }
    if (strays == 1 && falls == 1)
        result[along == 2 ? Z : X + along] = ball_add(
            body->start.at[along], ball_mul(ball_of(ball_sign(drift.at[along])), distance));
}

static ball rise_at(const void *data, const moment *now) {
    const free_body *body = data;
    return ball_sub(frame_up(&body->frame, free_body_drift(body, now)), now->drop);
}

static drag_status find_apex(const free_body *body, ball *result) {
    const curve *path = body->path;
    ball updraft = frame_up(&body->frame, body->wind), time = ball_of(0);
    ball sinking = path->has_drag ? ball_sub(curve_long_run(path).sinking, updraft) : path->fall;
    int sinks = ball_sign(sinking);
    if (sinks < 0)
        return DRAG_UNREACHABLE;
    if (path->lambda) {
        ball launch = ball_mul(path->gamma, frame_up(&body->frame, body->through_air));
        ball lift = ball_add(ball_sub(launch, path->delta), updraft);
        if (ball_sign(lift) > 0 && !sinks)
            return DRAG_UNREACHABLE;
        if (ball_sign(lift) > 0)
            time = apex_time_of(path, lift,
                                path->has_drag ? ball_mul(path->lambda, sinking) : sinking);
    }
    moment top = path->lambda && path->settings.landing == DRAG_LAND_CURVE
                     ? curve_at(path, time)
                     : best_step_near(path, time, 0, rise_at, body);
    free_body_stops(body, &top);
    if (cap_acts(path, &body->takeoff, top.time))
        return DRAG_SPEED_CAPPED;
    report_place(body, &top, &result[APEX_X], &result[APEX_Y], &result[APEX_Z]);
    result[APEX_TIME] = top.time;
    return DRAG_OK;
}

/* A body that tends to rest only slows, so the cap acts at once or never. */
static drag_status find_rest(const free_body *body, ball *result) {
    const curve *path = body->path;
    moment end = {.time = ball_of(0), .reach = ball_of(0), .drop = ball_of(0)};
    if (body->sleep_step) {
        end = curve_at_step(path, body->sleep_step);
    } else if (path->has_drag) {
        long_run limit = curve_long_run(path);
        if (ball_sign(limit.sinking) || !vector_is_zero(body->wind))
            return DRAG_UNREACHABLE;
        end.reach = limit.reach;
    } else if (ball_sign(path->gravity) || !vector_is_zero(body->velocity)) {
        return DRAG_UNREACHABLE;
    }
    if (cap_acts(path, &body->takeoff, end.time))
        return DRAG_SPEED_CAPPED;
    report_place(body, &end, &result[REST_X], &result[REST_Y], &result[REST_Z]);
    return DRAG_OK;
}

static bool is_above(ball value, double limit) {
    return isfinite(limit) && ball_sign(ball_sub(value, ball_of(limit))) > 0;
}

static ball terminal_speed_of(const curve *path) {
    if (!path->has_drag)
        return nullptr;
    ball speed = curve_long_run(path).speed;
    /* An engine that damps once tests its cap before that, with the step's gravity in the speed. */
    ball tested =
        path->rule.damps_once ? ball_add(speed, ball_mul(path->gravity, path->dt)) : speed;
    bool is_capped =
        is_above(tested, path->rule.max_speed) ||
        is_above(ball_mul(tested, path->dt), path->rule.max_move * path->rule.substeps);
    return is_capped ? nullptr : speed;
}

static void solve(const query *asked, solution *found) {
    const curve *path = asked->path;
    const ball *input = asked->input;
    free_body body = body_of(asked);
    if (ball_undecided())
        return;
    found->arc[0] = (arc){.velocity = body.velocity, .wind = body.wind, .down = body.frame.down};
    found->result[TERMINAL_SPEED] = terminal_speed_of(path);
    drag_status apex = find_apex(&body, found->result), rest = find_rest(&body, found->result);
    root now = {};
    if (input[STEP] || input[TIME]) {
        now.at = input[STEP] ? after_steps(path, input[STEP]) : free_moment_at(path, input[TIME]);
    } else if (!input[DISTANCE]) {
        found->leading_aside = path->settings.gravity > 0 ? OF_APEX : OF_REST;
        found->status[0] = path->settings.gravity > 0 ? apex : rest;
        return;
    } else if (!free_body_covers(&body, input[DISTANCE], &now)) {
        found->status[0] = DRAG_UNREACHABLE;
        return;
    }
    found->is_singular = now.is_multiple;
    found->status[0] = find_state(&body, now.at, found->result);
    if (!input[STEP] && !input[TIME])
        pin_to_distance(&body, &now.at, input[DISTANCE], found->result);
}

const problem_form position_form = {
    .input_count = INPUTS,
    .result_count = RESULTS,
    .arc_count = 1,
    .optional = 1U << ANGLE | 1U << SPEED | 1U << TIME | 1U << STEP | 1U << DISTANCE,
    .whole = 1U << STEP,
    .serves_overdamped = true,
    .result = {[X] = {RESULT_PLACE, .vector = 1},
               [Y] = {RESULT_PLACE, .vector = 1},
               [Z] = {RESULT_PLACE, .vector = 1},
               [VX] = {RESULT_PACE, .vector = 2},
               [VY] = {RESULT_PACE, .vector = 2},
               [VZ] = {RESULT_PACE, .vector = 2},
               [MOMENT] = {.kind = RESULT_TIME},
               [APEX_X] = {RESULT_PLACE, .vector = 3, .aside = OF_APEX},
               [APEX_Y] = {RESULT_PLACE, .vector = 3, .aside = OF_APEX},
               [APEX_Z] = {RESULT_PLACE, .vector = 3, .aside = OF_APEX},
               [APEX_TIME] = {RESULT_TIME, .aside = OF_APEX},
               [REST_X] = {RESULT_PLACE, .vector = 4, .aside = OF_REST},
               [REST_Y] = {RESULT_PLACE, .vector = 4, .aside = OF_REST},
               [REST_Z] = {RESULT_PLACE, .vector = 4, .aside = OF_REST},
               [TERMINAL_SPEED] = {RESULT_PACE, .aside = OF_TERMINAL_SPEED}},
    .check = check,
    .solve = solve,
};
