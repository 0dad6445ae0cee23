/* The throw that rises to a given height, and then meets its target.
 *
 * Method:   the apex fixes the upward speed. From the top the shot falls as from rest, and
 *           crossing.h finds when it is last level with the target.
 * Accuracy: scaled error <= 8, counting a vector's error against its length. */
#include "../math/log_tail.h"
#include "fine_throw.h"

/* The upward rate at launch of a curve that rises by `apex` against `pull`. With b =
 * lambda*lift/pull the rise is pull*(b - ln(1 + b))/lambda^2, whose series is easy to invert. The
 * start is a Pade form within 0.6%, from which a second round is always enough. Under weak drag
 * the condition number is 1, so the residual is taken in double-double. */
static double lift_for_apex(double lambda, double pull, double apex) {
    double rate = lambda / pull, in_vacuum = sqrt(2 * pull * apex), p = rate * in_vacuum;
    double lift = in_vacuum * (1 + p * ((4 + p) / (12 + 2 * p)));
    dd wanted = dd_product(pull, apex);
    for (int round = 0; round < 2; round++) {
        double b = rate * lift;
        dd rise = dd_loose_multiply(dd_product(lift, lift), dd_log_tail(dd_of(-b)));
        double step = ((wanted.high - rise.high) + (wanted.low - rise.low)) * ((1 + b) / lift);
        double bent = step / (2 * lift * (1 + b));
        lift += step * (1 - bent * (1 - 2 * bent * (1 + b * (2.0 / 3))));
        if (fabs(step) < 5e-5 * lift)
            break;
    }
    return lift;
}

/* The least upward speed with which some step reaches `apex`. That `step` is next to the apex of
 * the curve that just does so. */
static double climb_to_step(const drag_world *world, double downdraught, double apex, double time,
                            double *step) {
    double before = greater(floor(time / world->settings.dt), 1), climb[2];
    for (int later = 0; later < 2; later++) {
        drag_response after = drag_response_at_step(world, before + later);
        climb[later] = (apex + (after.drop + after.drift * downdraught)) / after.coast;
    }
    *step = before + (climb[1] < climb[0]);
    return lesser(climb[0], climb[1]);
}

/* The target's height over the shot's, with the clock started at the top. The shot is then at
 * `peak` and at rest, which keeps a target at just that height exact. */
static crossing target_from_top(const throw_question *asked, double top_time, double peak,
                                int by_air) {
    const drag_vector none = {0, 0, 0};
    crossing path = drag_target_from_body(asked, none, 0);
    falling_track *target = &path.part[0];
    drag_decay then = drag_decay_at(target->weightless.lambda, top_time);
    drag_vector place = drag_track_place(&target->weightless, then);
    double offset = -(peak + (target->sag * then.coast + target->fall * then.sink));
    if (by_air)
        path = drag_target_from_body(asked, none, 1);
    path.offset = offset;
    path.by_height = 1;
    target->weightless.rate = drag_track_motion(&target->weightless, then);
    target->weightless.start = place;
    target->sag = target->sag * then.left + target->fall * then.coast;
    path.part[1].weightless.rate = by_air ? asked->encounter->wind : none;
    path.part[1].sag = 0;
    drag_merge_like_tracks(&path);
    return path;
}

/* Moves `*last` on to each crossing between two times, and returns the status that goes with it. */
static drag_status last_crossing(const crossing *path, double from, double until, int most,
                                 drag_status status, double *last) {
    for (int meeting = 0; meeting < most; meeting++) {
        drag_status found = drag_next_crossing(path, from, &from);
        if (found == DRAG_UNREACHABLE || from > until)
            break;
        status = found;
        *last = from;
    }
    return status;
}

static drag_status last_meeting(const throw_question *asked, double top_time, double peak,
                                double *time) {
    const drag_encounter *met = asked->encounter;
    int is_even = drag_extent(met->target_acceleration) + asked->target.curve.fall +
                      asked->target.curve.lambda ==
                  0;
    double last = 0, late = drag_time_in_common_wind(asked);
    crossing path = target_from_top(asked, top_time, peak, 0);
    double above = path.offset - drag_dot(path.part[0].weightless.start, path.down);
    /* A shot that is falling faster and faster does not return to a target in even motion. */
    int most = !is_even ? MOST_MEETINGS : above > 0 ? 2 : 1;
    drag_status status =
        last_crossing(&path, 0, late, most, above == 0 ? DRAG_OK : DRAG_UNREACHABLE, &last);
    if (isfinite(late)) {
        /* The two searches overlap, so that rounding cannot lose a crossing between them. */
        path = target_from_top(asked, top_time, peak, 1);
        status = last_crossing(&path, 0.9 * late, (double)INFINITY, MOST_MEETINGS, status, &last);
    }
    *time = top_time + last;
    return status;
}

/* The upward speed is least at `highest`, so the rounding of that time does not show in it. */
static drag_status finish_finely(const throw_question *asked, double apex, dd highest, double time,
                                 drag_throw *thrown) {
    fine_throw fine;
    fine_point hit;
    drag_open_fine_throw(asked, drag_vector_of(0, 0, 0), time, &fine);
    drag_raise_fine_throw(&fine, apex, highest);
    fine.path.by_height = 1;
    drag_settle_crossing(&fine.path, time, &hit);
    return drag_finish_fine_throw(&fine, &hit, thrown);
}

drag_status drag_throw_by_apex(const drag_world *world, const drag_encounter *encounter,
                               double apex, drag_throw *thrown) {
    throw_question asked;
    drag_status status = drag_ask_throw(world, encounter, apex > 0 && isfinite(apex), apex, &asked);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    const drag_curve *curve = &world->curve;
    double downdraught = drag_downdraught(encounter->wind, asked.down), time;
    double pull = curve->fall + curve->lambda * downdraught;
    double sag = curve->delta - world->gamma_excess * downdraught;
    if (!(pull > 0))
        return drag_no_throw(DRAG_UNREACHABLE, thrown);

    double lift = lift_for_apex(curve->lambda, pull, apex), peak = apex;
    double climb = (lift + sag) / curve->gamma;
    double top_time = drag_time_to_grow(curve->lambda, lift / pull);
    dd highest = dd_of(top_time);
    if (world->settings.landing != DRAG_LAND_CURVE) {
        double step;
        climb = climb_to_step(world, downdraught, apex, top_time, &step);
        highest = dd_product(step, world->settings.dt);
        lift = curve->gamma * climb - sag;
        top_time = drag_time_to_grow(curve->lambda, lift / pull);
        drag_decay top = drag_decay_at(curve->lambda, top_time);
        peak = greater(lift * top.coast - pull * top.sink, apex);
    }
    status = last_meeting(&asked, top_time, peak, &time);
    if (status != DRAG_OK)
        return drag_no_throw(status, thrown);
    crossing_point hit = drag_target_at(&asked, time);
    double coast = drag_response_on_curve(world, time).coast;
    drag_vector level = drag_divided(drag_level_part(&hit, asked.down), coast);
    drag_vector velocity = drag_join_parts(level, climb, asked.down),
                relative = drag_less_shooter(&asked, velocity);
    return drag_is_plain_throw(&asked, &hit, time, coast, relative)
               ? drag_finish_throw(&asked, time, velocity, relative, thrown)
               : finish_finely(&asked, apex, highest, time, thrown);
}
