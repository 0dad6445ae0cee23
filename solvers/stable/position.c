/* The curve read forwards (`position`) and backwards (`velocity`). Neither needs a root. */
#include "../math/decay.h"
#include "../model/cap.h"
#include "../model/steps.h"
#include "inputs.h"

static drag_status check_start(const drag_world *world, drag_state start, double time) {
    int finite = isfinite(start.x) && isfinite(start.y) && isfinite(start.vx) && isfinite(start.vy);
    return finite && isfinite(time) && time >= 0 ? world->status : DRAG_INVALID;
}

static drag_status no_state(drag_status status, drag_state *state) {
    state->x = state->y = state->vx = state->vy = (double)NAN;
    return status;
}

/* Passes on the state that a flight of `time` reached, unless it overflowed or the cap acted. */
static drag_status vouch_for(const drag_world *world, drag_state start, double time,
                             drag_state reached, drag_state *state) {
    if (!isfinite(reached.x + reached.y + reached.vx + reached.vy))
        return no_state(DRAG_OUT_OF_RANGE, state);
    if (drag_cap_acts(world, start.vx, start.vy, time))
        return no_state(DRAG_SPEED_CAPPED, state);
    *state = reached;
    return DRAG_OK;
}

drag_status drag_position(const drag_world *world, drag_state start, double time,
                          drag_state *state) {
    drag_status status = check_start(world, start, time);
    if (status != DRAG_OK)
        return no_state(status, state);
    const drag_curve *curve = &world->curve;
    const drag_recurrence *rule = &world->recurrence;
    drag_decay now = drag_decay_at(curve->lambda, time);
    double rise = (curve->gamma * start.vy - curve->delta) * now.coast - curve->fall * now.sink;
    double gain = world->settings.gravity * (rule->beta / rule->c * curve->gamma) * now.coast;
    drag_state reached = {start.x + curve->gamma * start.vx * now.coast, start.y + rise,
                          start.vx * now.left, start.vy * now.left - gain};
    return vouch_for(world, start, time, reached, state);
}

static dd advanced(double from, double speed, dd factor) {
    return dd_add(dd_of(from), dd_multiply(dd_of(speed), factor));
}

drag_status drag_position_at_step(const drag_world *world, drag_state start, int64_t step,
                                  drag_state *state) {
    double steps = (double)step, time = steps * world->settings.dt;
    if (world->settings.model == DRAG_CONTINUOUS || steps > DRAG_MAX_STEPS ||
        check_start(world, start, time) != DRAG_OK)
        return drag_position(world, start, time, state);
    const drag_recurrence *rule = &world->recurrence;
    step_sums sums = drag_sum_steps(world, steps);
    dd coast = drag_steps_coast(world, sums), drop = drag_steps_drop(world, sums);
    double gain = world->settings.gravity * rule->beta * rule->step * sums.sum.high;
    drag_state reached = {advanced(start.x, start.vx, coast).high,
                          dd_subtract(advanced(start.y, start.vy, coast), drop).high,
                          start.vx * sums.power.high, advanced(-gain, start.vy, sums.power).high};
    return vouch_for(world, start, time, reached, state);
}

drag_status drag_path(const drag_world *world, drag_state start, double interval, size_t count,
                      drag_state *points) {
    drag_status status = check_start(world, start, interval);
    for (size_t i = 0; i < count; i++)
        status = status == DRAG_OK ? drag_position(world, start, (double)i * interval, &points[i])
                                   : no_state(status, &points[i]);
    return status;
}

/* Step n + 1 is higher than step n while the curve climbs at a decay between them. That decay
 * is where `left` equals its mean over the step. */
static double highest_step(const drag_world *world, double apex_time) {
    double lambda = world->curve.lambda, dt = world->settings.dt;
    drag_decay step = drag_decay_at(lambda, dt);
    double lag = -drag_time_to_grow(lambda, -step.sink / dt);
    return fmax(ceil((apex_time - lag) / dt), 0);
}

drag_status drag_apex(const drag_world *world, drag_state start, drag_state *state, double *time) {
    const drag_curve *curve = &world->curve;
    double lift = curve->gamma * start.vy - curve->delta;
    drag_status status = check_start(world, start, 0);
    if (status == DRAG_OK && lift > 0 && curve->fall == 0)
        status = DRAG_UNREACHABLE;
    *time =
        status == DRAG_OK && lift > 0 ? drag_time_to_grow(curve->lambda, lift / curve->fall) : 0;
    if (status != DRAG_OK || !isfinite(*time)) {
        status = no_state(status == DRAG_OK ? DRAG_OUT_OF_RANGE : status, state);
    } else if (world->settings.landing == DRAG_LAND_CURVE ||
               *time > DRAG_MAX_STEPS * world->settings.dt) {
        status = drag_position(world, start, *time, state);
    } else {
        double step = highest_step(world, *time);
        *time = step * world->settings.dt;
        status = drag_position_at_step(world, start, (int64_t)step, state);
    }
    if (status != DRAG_OK)
        *time = (double)NAN;
    return status;
}

drag_status drag_rest(const drag_world *world, drag_state start, drag_state *state) {
    const drag_curve *curve = &world->curve;
    int moving = start.vx != 0 || start.vy != 0;
    drag_status status = check_start(world, start, 0);
    if (status == DRAG_OK && (curve->fall > 0 || (moving && curve->lambda == 0)))
        status = DRAG_UNREACHABLE;
    if (status != DRAG_OK)
        return no_state(status, state);
    double coast = moving ? curve->gamma / curve->lambda : 0;
    drag_state reached = {start.x + start.vx * coast, start.y + start.vy * coast, 0, 0};
    return vouch_for(world, start, 0, reached, state);
}

drag_status drag_velocity(const drag_world *world, double height, double distance, double time,
                          double *vx, double *vy) {
    const drag_curve *curve = &world->curve;
    drag_state shot = {distance, height, 0, 0};
    drag_status status = time > 0 ? check_start(world, shot, time) : DRAG_INVALID;
    if (status == DRAG_OK && !drag_is_sizeable(time))
        status = DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK) {
        drag_decay now = drag_decay_at(curve->lambda, time);
        double reach = curve->gamma * now.coast;
        shot.vx = distance / reach;
        shot.vy = (curve->delta * now.coast + curve->fall * now.sink - height) / reach;
        status = vouch_for(world, shot, time, shot, &shot);
    }
    *vx = status == DRAG_OK ? shot.vx : (double)NAN;
    *vy = status == DRAG_OK ? shot.vy : (double)NAN;
    return status;
}
