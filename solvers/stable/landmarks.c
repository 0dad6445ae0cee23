/* Where a free body is highest, where it passes a distance, and where it rests.
 *
 * Method:   each time has a closed form, but for a distance in wind, which crossing.h finds.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include <string.h>

#include "crossing.h"
#include "fine_crossing.h"
#include "inputs.h"
#include "launch.h"

/* These calls square their vectors. */
static drag_status start_sizeable_body(const drag_world *world, const drag_launch *launch,
                                       free_body *flier) {
    drag_status status = drag_start_body(world, launch, flier);
    int fits = drag_is_sizeable(drag_extent(launch->velocity)) &&
               drag_is_sizeable(drag_extent(launch->wind));
    return status == DRAG_OK && !fits ? DRAG_OUT_OF_RANGE : status;
}

/* An overdamped body's move in its first step, and in each later one. */
static void overdamped_moves(const free_body *flier, drag_vector down, drag_vector moves[2]) {
    const drag_recurrence *rule = &flier->world->recurrence;
    drag_launch launch = *flier->launch;
    drag_response first = drag_response_at_step(flier->world, 1);
    launch.position = drag_vector_of(0, 0, 0);
    drag_body body = drag_respond(&first, &launch, down);
    moves[0] = body.position;
    moves[1] = drag_add_scaled(drag_scale(rule->step, launch.wind),
                               first.drop + first.coast * first.gain, down);
}

static int first_step_rises(const free_body *flier) {
    drag_response first = drag_response_at_step(flier->world, 1);
    return first.coast * drag_dot(flier->launch->velocity, flier->down) + first.drop +
               first.drift * drag_dot(flier->launch->wind, flier->down) <
           0;
}

/* Step n + 1 is higher than step n while the curve climbs at a moment between them: the one at
 * which `left` equals its mean over the step. */
static double highest_step(const drag_world *world, double apex_time) {
    double lambda = world->curve.lambda, dt = world->settings.dt;
    drag_decay step = drag_decay_at(lambda, dt);
    double lag = -drag_time_to_grow(lambda, -step.sink / dt);
    return greater(ceil((apex_time - lag) / dt), 1);
}

/* Most rules take gravity and the wind into a step in one proportion. Where those two nearly
 * cancel, they do so alike in the lift and in the pull, and that part of the ratio is a constant.
 */
static double lift_per_pull(const drag_world *world, double climb, double downdraught,
                            double pull) {
    const drag_curve *curve = &world->curve;
    double lag = curve->fall > 0 ? curve->delta / curve->fall : 0;
    double apart = world->gamma_excess + lag * curve->lambda;
    if (downdraught != 0 && curve->fall > 0 &&
        fabs(apart) <= 16 * DBL_EPSILON * fabs(world->gamma_excess))
        return curve->gamma * climb / pull - lag;
    return (curve->gamma * climb - curve->delta + world->gamma_excess * downdraught) / pull;
}

static drag_status find_apex(const free_body *flier, drag_response *top) {
    const drag_world *world = flier->world;
    const drag_launch *launch = flier->launch;
    if (world->status == DRAG_OVERDAMPED) {
        drag_vector moves[2];
        overdamped_moves(flier, flier->down, moves);
        *top = drag_response_at_step(world, first_step_rises(flier));
        return drag_dot(moves[1], flier->down) < 0 ? DRAG_UNREACHABLE : DRAG_OK;
    }
    const drag_curve *curve = &world->curve;
    double downdraught = drag_downdraught(launch->wind, flier->down);
    double pull = curve->fall + curve->lambda * downdraught;
    double lift = lift_per_pull(world, -drag_dot(launch->velocity, flier->down), downdraught, pull);
    if (pull < 0 || lift == (double)INFINITY)
        return DRAG_UNREACHABLE;
    double time = lift > 0 ? drag_time_to_grow(curve->lambda, lift) : 0;
    if (time >= flier->sleep_step * world->settings.dt)
        *top = drag_response_at_step(world, flier->sleep_step);
    else if (world->settings.landing != DRAG_LAND_CURVE)
        *top =
            drag_response_at_step(world, first_step_rises(flier) ? highest_step(world, time) : 0);
    else
        *top = drag_response_on_curve(world, time);
    return DRAG_OK;
}

drag_status drag_body_at_apex(const drag_world *world, const drag_launch *launch, drag_body *body) {
    free_body flier;
    drag_response top;
    drag_status status = start_sizeable_body(world, launch, &flier);
    if (status == DRAG_OK)
        status = find_apex(&flier, &top);
    return status == DRAG_OK ? drag_follow_body(&flier, top, body) : drag_no_body(status, body);
}

/* The first time at which a track is `distance` from the vertical through the origin. */
static drag_status time_to_pass(drag_track track, drag_vector down, double distance, double *time) {
    crossing path;
    memset(&path, 0, sizeof path);
    path.offset = distance;
    path.by_distance = 1;
    path.down = down;
    path.is_one_track = 1;
    path.part[0].weightless = track;
    return drag_next_crossing(&path, 0, time);
}

static drag_status overdamped_pass(const free_body *flier, double distance, drag_response *then) {
    drag_vector moves[2], none = {0, 0, 0};
    overdamped_moves(flier, none, moves);
    drag_track later = {0, moves[0], moves[1], none};
    double first = drag_length(drag_cross(moves[0], flier->down)), steps = 0;
    drag_status status =
        distance <= first ? DRAG_OK : time_to_pass(later, flier->down, distance, &steps);
    *then = drag_overdamped_response(flier->world, distance <= first ? distance / first : 1, steps);
    return status;
}

static drag_status time_at_distance(const free_body *flier, double distance, double *time) {
    const drag_world *world = flier->world;
    const drag_vector none = {0, 0, 0};
    drag_track track =
        drag_track_of_body(world, none, flier->launch->velocity, flier->launch->wind, none);
    if (drag_extent(drag_cross(track.pull, flier->down)) > 0)
        return time_to_pass(track, flier->down, distance, time);
    double coast = distance / drag_length(drag_cross(track.rate, flier->down));
    *time = -drag_time_to_grow(track.lambda, -coast);
    return isfinite(coast) && track.lambda * coast < 1 ? DRAG_OK : DRAG_UNREACHABLE;
}

static drag_status find_distance(const free_body *flier, double distance, drag_response *then) {
    if (distance > 0 && flier->world->status == DRAG_OVERDAMPED)
        return overdamped_pass(flier, distance, then);
    double time = 0;
    drag_status status = distance > 0 ? time_at_distance(flier, distance, &time) : DRAG_OK;
    *then = drag_response_at_time(flier->world, status == DRAG_OK ? time : 0);
    return status;
}

/* A wind's drift may all but cancel the launch, or itself just after a first move. */
static drag_vector settle_on_distance(const free_body *flier, double distance, double *time) {
    const drag_world *world = flier->world;
    const drag_launch *launch = flier->launch;
    precise_curve curve = drag_derive_finely(world, world->settings.gravity, world->settings.drag);
    fine_crossing path;
    fine_point there;
    drag_open_fine_crossing(launch->down, &path);
    path.offset = distance;
    path.by_distance = 1;
    path.part[0] = drag_fine_track(&curve, launch->velocity, launch->wind, 0);
    drag_settle_crossing(&path, *time, &there);
    *time = there.time.high;
    return drag_add_scaled(launch->position, 1, drag_round_fine(there.place, there.size));
}

drag_status drag_body_at_distance(const drag_world *world, const drag_launch *launch,
                                  double distance, drag_body *body) {
    free_body flier;
    drag_response then;
    drag_status status = isfinite(distance) && distance >= 0
                             ? start_sizeable_body(world, launch, &flier)
                             : DRAG_INVALID;
    if (status == DRAG_OK)
        status =
            drag_is_sizeable(distance) ? find_distance(&flier, distance, &then) : DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK && then.time > flier.sleep_step * world->settings.dt)
        status = DRAG_UNREACHABLE;
    if (status != DRAG_OK)
        return drag_no_body(status, body);
    double drift_terms =
        fabs(then.drift) + 2 * fabs(world->gamma_excess) * then.coast / world->curve.gamma;
    if (world->status != DRAG_OK || drag_extent(launch->wind) * drift_terms <= distance)
        return drag_follow_body(&flier, then, body);
    drag_vector place = settle_on_distance(&flier, distance, &then.time);
    status = drag_follow_body(&flier, drag_response_at_time(world, then.time), body);
    if (status == DRAG_OK)
        body->position = place;
    return status;
}

static drag_status find_rest(const free_body *flier, drag_response *end) {
    const drag_world *world = flier->world;
    const drag_launch *launch = flier->launch;
    const drag_curve *curve = &world->curve;
    if (isfinite(flier->sleep_step)) {
        *end = drag_response_at_step(world, flier->sleep_step);
        return DRAG_OK;
    }
    if (world->status == DRAG_OVERDAMPED) {
        drag_vector moves[2];
        overdamped_moves(flier, flier->down, moves);
        *end = drag_response_at_step(world, 1);
        return drag_extent(moves[1]) > 0 ? DRAG_UNREACHABLE : DRAG_OK;
    }
    /* Its speed only falls, so the cap can act at the launch alone. */
    memset(end, 0, sizeof *end);
    end->coast = curve->lambda > 0 ? curve->gamma / curve->lambda : 0;
    drag_vector endless = curve->lambda > 0 ? launch->wind : launch->velocity;
    return curve->fall > 0 || drag_extent(endless) > 0 ? DRAG_UNREACHABLE : DRAG_OK;
}

drag_status drag_body_at_rest(const drag_world *world, const drag_launch *launch, drag_body *body) {
    free_body flier;
    drag_response end;
    drag_status status = drag_start_body(world, launch, &flier);
    if (status == DRAG_OK)
        status = find_rest(&flier, &end);
    if (status != DRAG_OK)
        return drag_no_body(status, body);
    status = drag_follow_body(&flier, end, body);
    if (status == DRAG_OK && end.time == 0 && drag_extent(launch->velocity) > 0)
        body->time = (double)INFINITY;
    return status;
}

drag_status drag_terminal_speed(const drag_world *world, double *speed) {
    const drag_recurrence *rule = &world->recurrence;
    drag_status status = world->status == DRAG_OVERDAMPED ? DRAG_OK : world->status;
    *speed = world->settings.gravity * rule->step * rule->beta / rule->loss;
    /* An engine that damps once tests its cap before that, with the step's gravity in the speed. */
    double tested = *speed + (world->rule.damps_once ? world->settings.gravity * rule->step : 0);
    if (status == DRAG_OK && !(rule->loss > 0))
        status = DRAG_UNREACHABLE;
    else if (status == DRAG_OK && !(isfinite(*speed) && rule->loss >= DBL_MIN))
        status = DRAG_OUT_OF_RANGE;
    else if (status == DRAG_OK && tested > world->settings.max_speed * (1 + 2 * DBL_EPSILON))
        status = DRAG_SPEED_CAPPED;
    if (status != DRAG_OK)
        *speed = (double)NAN;
    return status;
}

drag_status drag_apex(const drag_world *world, drag_state start, drag_state *state, double *time) {
    const drag_curve *curve = &world->curve;
    double lift = (curve->gamma * start.vy - curve->delta) / curve->fall;
    if (world->settings.landing == DRAG_LAND_CURVE && lift > 0 &&
        drag_is_sizeable(fabs(start.vx) + fabs(start.vy))) {
        double top_time = drag_time_to_grow(curve->lambda, lift);
        if (drag_fly_in_plane(world, start, top_time, state)) {
            *time = top_time;
            return DRAG_OK;
        }
    }
    drag_launch launch = drag_launch_of_state(start);
    drag_body body;
    drag_status status = drag_body_at_apex(world, &launch, &body);
    *state = drag_state_of_body(&body);
    *time = body.time;
    return status;
}

drag_status drag_rest(const drag_world *world, drag_state start, drag_state *state) {
    drag_launch launch = drag_launch_of_state(start);
    drag_body body;
    drag_status status = drag_body_at_rest(world, &launch, &body);
    *state = drag_state_of_body(&body);
    return status;
}
