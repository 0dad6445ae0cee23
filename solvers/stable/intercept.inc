/* `intercept` in lanes. In the frame of the air the shot follows the usual curve, and
 * t = X + lambda*E. */

typedef struct TYPED(lane_encounter) {
    lane speed, barrel;
    TYPED(lane_vector) target, target_velocity, shooter_velocity, wind, down, acceleration;
    lane gravity, drag; /* the target's */
    lane_mask has_drag;
} TYPED(lane_encounter);

/* What is needed again for the answers. */
typedef struct TYPED(lane_shooter) {
    lane speed, airspeed, wind;
    TYPED(lane_vector) velocity;
} TYPED(lane_shooter);

/* Returns the lanes in which `down` has a usual size, or none. */
DRAG_INLINE lane_mask TYPED(find_down)(const TYPED(lane_vector) *given, TYPED(lane_vector) *down) {
    lane_mask is_default = at_most(TYPED(extent)(given), splat(0));
    EACH_AXIS(IN_SPACE) down->at[i] = splat(i == 1 ? -1 : 0);
    if (flags(is_default) == all_lanes)
        return is_default;
    lane square = TYPED(dot)(given, given, IN_SPACE), length = square_root(square);
    EACH_AXIS(IN_SPACE) down->at[i] = pick(is_default, down->at[i], given->at[i] / length);
    return is_default | TYPED(is_usual_square)(square);
}

/* How the target moves: at velocity*X + lambda*flight*E + acceleration*E for its own lambda, less
 * `share` of the shot's drop and its drift on `wind`. */
typedef struct TYPED(lane_target) {
    TYPED(lane_vector) velocity, flight, wind, acceleration;
    lane share, swing, lambda;
} TYPED(lane_target);

/* A body with the shot's drag shares its drift, and as much of its drop as it has of its gravity.
 */
DRAG_INLINE void TYPED(follow_alike)(const TYPED(lane_world) *lanes, lane_mask is_alike,
                                     lane gravity, TYPED(lane_target) *target) {
    lane spare = lanes->gravity - gravity;
    lane share = pick(TYPED(no_larger)(spare, 0), spare, spare / lanes->gravity);
    target->share = pick(is_alike, share, target->share);
    EACH_AXIS(IN_SPACE) {
        target->velocity.at[i] *= pick(is_alike, lanes->gamma, splat(1));
        target->flight.at[i] = pick(is_alike, splat(0), target->flight.at[i]);
        target->wind.at[i] = pick(is_alike, splat(0), target->wind.at[i]);
    }
}

/* The curves of bodies under a gravity of 1, in the lanes of `wanted`. A drag of NaN is none. */
typedef struct TYPED(lane_curve) {
    real lambda[lane_count], fall[lane_count], excess[lane_count], delta[lane_count];
} TYPED(lane_curve);

DRAG_OUT_OF_LINE void TYPED(derive_curves)(const drag_world *world, unsigned wanted,
                                           const real *drags, TYPED(lane_curve) *curves) {
    drag_body_model unit;
    drag_status status = DRAG_FAILED;
    memset(curves, 0, sizeof *curves);
    for (int i = 0, last = -1; i < lane_count; i++) {
        if (!(wanted >> i & 1))
            continue;
        if (last < 0 || !(drags[i] == drags[last] || (isnan(drags[i]) && isnan(drags[last]))))
            status = drag_derive_body(world, 1, (double)drags[i], &unit);
        last = i;
        int is_usual = status == DRAG_OK && unit.curve.lambda <= (double)ARC_GREATEST &&
                       (unit.curve.lambda >= (double)ARC_LEAST || unit.curve.lambda == 0) &&
                       fabs(unit.gamma_excess) <= 0.25;
        curves->lambda[i] = is_usual ? (real)unit.curve.lambda : (real)NAN;
        curves->fall[i] = (real)unit.curve.fall;
        curves->excess[i] = (real)unit.gamma_excess;
        curves->delta[i] = (real)unit.curve.delta;
    }
}

/* Any other body keeps the velocity with which its curve starts, and has a thrust for the rest. */
DRAG_INLINE void TYPED(follow_unlike)(const drag_world *world, lane_mask is_unlike,
                                      const TYPED(lane_encounter) *in,
                                      const TYPED(lane_vector) *down, TYPED(lane_target) *target) {
    real drags[lane_count];
    TYPED(lane_curve) unit;
    TYPED(store)(drags, pick(in->has_drag, in->drag, splat((real)NAN)), lane_count);
    TYPED(derive_curves)(world, flags(is_unlike), drags, &unit);
    lane fall = in->gravity * TYPED(load)(unit.fall, lane_count);
    lane delta = in->gravity * TYPED(load)(unit.delta, lane_count);
    lane excess = TYPED(load)(unit.excess, lane_count);
    target->lambda = TYPED(load)(unit.lambda, lane_count);
    target->swing = pick(is_unlike, greater(-delta, splat(0)), splat(0));
    EACH_AXIS(IN_SPACE) {
        lane *velocity = &target->velocity.at[i], *flight = &target->flight.at[i];
        lane shift = fused(excess, *flight, delta * down->at[i]);
        *velocity = pick(is_unlike, *velocity + shift, *velocity);
        *flight = pick(is_unlike, *flight + shift, *flight);
        target->acceleration.at[i] =
            pick(is_unlike, fused(-target->lambda, *flight, fall * down->at[i]),
                 target->acceleration.at[i]);
    }
}

/* Returns the lanes whose target is no body, or one that they can follow. Two drops that cancel
 * would leave an error to one side unless they are along an axis, and so would two drifts on a
 * strong wind. */
DRAG_INLINE lane_mask TYPED(follow_body)(const drag_world *world, const TYPED(lane_world) *lanes,
                                         const TYPED(lane_encounter) *in, lane_mask is_body,
                                         const TYPED(lane_vector) *down,
                                         TYPED(lane_target) *target) {
    lane drag = splat((real)world->settings.drag);
    lane_mask is_alike = (in->has_drag & TYPED(no_larger)(in->drag - drag, 0)) |
                         (is_body & ~in->has_drag & TYPED(all_if)(world->curve.lambda == 0));
    lane_mask is_unlike = is_body & ~is_alike & TYPED(all_if)(lanes->is_usual) &
                          at_most(TYPED(extent)(down), splat(1)) &
                          (~in->has_drag | (TYPED(no_larger)(in->drag, ARC_GREATEST) &
                                            less(3 * TYPED(extent)(&in->wind), in->speed)));
    TYPED(follow_alike)(lanes, is_alike, in->gravity, target);
    if (flags(is_unlike))
        TYPED(follow_unlike)(world, is_unlike, in, down, target);
    return (TYPED(all_if)(1) & ~is_body) |
           ((is_alike | is_unlike) & at_most(splat(0), in->gravity) &
            at_most(TYPED(extent)(&in->acceleration), splat(0)));
}

/* With `is_steady`, no target is a body or accelerates. */
DRAG_INLINE void TYPED(chase_in_space)(const drag_world *world, const TYPED(lane_world) *lanes,
                                       const TYPED(lane_encounter) *in, int is_steady,
                                       TYPED(lane_chase) *chase, TYPED(lane_shooter) *shooter) {
    TYPED(begin_chase)(lanes, in->speed, chase);
    const drag_curve *curve = &world->curve;
    TYPED(lane_target) target = {in->target_velocity,
                                 in->target_velocity,
                                 in->wind,
                                 in->acceleration,
                                 splat(1),
                                 splat(0),
                                 splat(0)};
    EACH_AXIS(IN_SPACE) target.flight.at[i] -= in->wind.at[i];
    TYPED(lane_vector) down;
    lane_mask is_usual = TYPED(find_down)(&in->down, &down);
    if (!is_steady) {
        lane_mask is_body = in->has_drag | (TYPED(all_if)(1) & ~TYPED(no_larger)(in->gravity, 0));
        if (flags(is_body))
            is_usual &= TYPED(follow_body)(world, lanes, in, is_body, &down, &target);
    }
    lane fall = target.share * lanes->fall, delta = target.share * lanes->delta;
    EACH_AXIS(IN_SPACE) {
        lane closing = fused(-lanes->gamma, in->shooter_velocity.at[i], target.velocity.at[i]);
        chase->rate.at[i] =
            closing + fused(lanes->gamma_excess, target.wind.at[i], -delta * down.at[i]);
        chase->pull.at[i] = fused(lanes->lambda, target.flight.at[i], -fall * down.at[i]);
    }
    lane accelerates = is_steady ? splat(0) : TYPED(extent)(&target.acceleration);
    if (!is_steady) {
        chase->has_thrust = less(splat(0), accelerates);
        chase->thrust = target.acceleration;
        chase->own_lambda = target.lambda;
        chase->sway = TYPED(extent)(&target.flight);
        if (curve->lambda == 0) { /* a thrust that lasts is then a pull */
            lane_mask fades = chase->has_thrust & less(splat(0), target.lambda);
            chase->has_thrust &= ~fades;
            TYPED(add_thrust)(chase, splat(1), &chase->pull);
            chase->has_thrust = fades;
        }
        chase->any_thrust = flags(chase->has_thrust) != 0;
        is_usual &= at_most(accelerates, splat(ARC_GREATEST));
    }
    chase->start = in->target;
    chase->barrel = in->barrel;
    chase->aside_squared = splat(0);
    shooter->speed = in->speed;
    shooter->velocity = in->shooter_velocity;
    shooter->wind = TYPED(extent)(&in->wind);
    shooter->airspeed = in->speed + TYPED(extent)(&in->shooter_velocity) + shooter->wind;

    lane far = TYPED(dot)(&chase->start, &chase->start, IN_SPACE);
    lane fast = TYPED(dot)(&chase->rate, &chase->rate, IN_SPACE);
    lane pull = TYPED(dot)(&chase->pull, &chase->pull, IN_SPACE);
    lane drifts = curve->lambda > 0 ? TYPED(extent)(&target.flight) : splat(0);
    if (world->settings.gravity == 0 || !is_steady)
        chase->is_straight = at_most(magnitude(fall) + drifts + accelerates, splat(0)) &
                             less(fast, chase->speed * chase->speed * (1 - ARC_GRAZE));
    lane swing = target.swing; /* see merge_tracks */
    if (curve->delta < 0)
        swing += magnitude(delta);
    if (world->gamma_excess > 0)
        swing = fused(lanes->gamma_excess, shooter->wind, swing);
    is_usual &= less(swing, chase->speed);
    /* A pull that has all but cancelled, as at terminal speed, decides whether there is a lob. */
    lane_mask is_pulled = TYPED(is_usual_square)(pull) & less(fall * fall * ARC_GRAZE, pull);
    chase->is_usual &=
        is_usual & (is_pulled | chase->is_straight) & TYPED(is_usual_square)(far) &
        at_most(splat(0), in->barrel) & less(in->barrel * in->barrel, far) &
        less(fast + shooter->airspeed * shooter->airspeed, splat(ARC_GREATEST * ARC_GREATEST));
}

/* Returns the lanes that fly freely. */
DRAG_INLINE lane_mask TYPED(answer_intercept)(const drag_world *world,
                                              const TYPED(lane_world) *lanes,
                                              const TYPED(lane_arc) *arc,
                                              const TYPED(lane_shooter) *shooter, lane *results) {
    lane per_length = 1 / square_root(TYPED(dot)(&arc->offset, &arc->offset, IN_SPACE));
    results[0] = arc->hit_time;
    EACH_AXIS(IN_SPACE) {
        results[1 + i] = arc->offset.at[i] * per_length;
        results[4 + i] = fused(shooter->speed, results[1 + i], shooter->velocity.at[i]);
    }
    lane_mask is_awake = TYPED(is_wakeful)(lanes, shooter->wind, arc->hit_time);
    if (world->settings.gravity == 0) { /* it keeps `left` of its velocity, and gains the wind's */
        lane kept =
            (magnitude(results[4]) + magnitude(results[5]) + magnitude(results[6])) * arc->now.left;
        lane gained = lanes->lambda * arc->now.coast * shooter->wind;
        is_awake |= less(gained + (real)world->rule.sleep_speed, kept * (real)0.5);
    }
    return is_awake & TYPED(is_uncapped)(lanes, shooter->airspeed, shooter->wind, arc->hit_time);
}

DRAG_INLINE TYPED(lane_vector) TYPED(splat_vector)(BY_PRECISION(drag_vectorf, drag_vector) a) {
    TYPED(lane_vector) lanes = {{splat(a.x), splat(a.y), splat(a.z)}};
    return lanes;
}

DRAG_INLINE
drag_status TYPED(lead_target)(const drag_world *world,
                               const BY_PRECISION(drag_encounterf, drag_encounter) * given,
                               int is_steady, BY_PRECISION(drag_hitf, drag_hit) * direct,
                               BY_PRECISION(drag_hitf, drag_hit) * lob) {
    TYPED(lane_encounter) in = {splat(given->speed),
                                splat(given->barrel),
                                TYPED(splat_vector)(given->target),
                                TYPED(splat_vector)(given->target_velocity),
                                TYPED(splat_vector)(given->shooter_velocity),
                                TYPED(splat_vector)(given->wind),
                                TYPED(splat_vector)(given->down),
                                TYPED(splat_vector)(given->target_acceleration),
                                splat(given->target_gravity),
                                splat(given->target_drag),
                                TYPED(all_if)(given->target_drag != 0 || given->target_has_drag)};
    const TYPED(lane_world) lanes = TYPED(world_in_lanes)(world);
    TYPED(lane_chase) chase;
    TYPED(lane_shooter) shooter;
    TYPED(lane_arc) pair[2];
    TYPED(chase_in_space)(world, &lanes, &in, is_steady, &chase, &shooter);
    drag_status status = TYPED(find_pair)(&lanes, &chase, IN_SPACE, pair);
    if (DRAG_RARELY(status == DRAG_FAILED))
        return BY_PRECISION(intercept_in_double, intercept_with_care)(world, given, direct, lob);
    if (status != DRAG_OK) {
        *direct = *lob = BY_PRECISION(no_hitf, no_hit)(status);
        return status;
    }
    lane results[2][HIT_RESULTS];
    unsigned free_lanes = all_lanes;
    for (int each = 0; each < TYPED(pair_size); each++)
        free_lanes &=
            flags(TYPED(answer_intercept)(world, &lanes, &pair[each], &shooter, results[each]));
    DRAG_UNROLL
    for (int which = 0; which < 2; which++) {
        real of[HIT_RESULTS];
        DRAG_UNROLL
        for (int each = 0; each < HIT_RESULTS; each++)
            of[each] = TYPED(of_arc)(&results[0][each], HIT_RESULTS, which);
        BY_PRECISION(drag_hitf, drag_hit)
        hit = {DRAG_OK, of[0], {of[1], of[2], of[3]}, {of[4], of[5], of[6]}};
        *(which ? lob : direct) = hit;
    }
    if (DRAG_RARELY(free_lanes != all_lanes))
        return BY_PRECISION(check_flightsf, check_flights)(world, given, direct, lob);
    return DRAG_OK;
}

DRAG_OUT_OF_LINE drag_status TYPED(lead_any_target)(
    const drag_world *world, const BY_PRECISION(drag_encounterf, drag_encounter) * given,
    BY_PRECISION(drag_hitf, drag_hit) * direct, BY_PRECISION(drag_hitf, drag_hit) * lob) {
    return TYPED(lead_target)(world, given, 0, direct, lob);
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_intercept)(
    const drag_world *world, const BY_PRECISION(drag_encounterf, drag_encounter) * given,
    BY_PRECISION(drag_hitf, drag_hit) * direct, BY_PRECISION(drag_hitf, drag_hit) * lob) {
    int is_steady = given->target_acceleration.x == 0 && given->target_acceleration.y == 0 &&
                    given->target_acceleration.z == 0 && given->target_gravity == 0 &&
                    given->target_drag == 0 && !given->target_has_drag;
    return is_steady && !(LANE_IS_SCALAR) ? TYPED(lead_target)(world, given, 1, direct, lob)
                                          : TYPED(lead_any_target)(world, given, direct, lob);
}

DRAG_INLINE TYPED(lane_vector)
    TYPED(load_vector)(const drag_shots *shots, int column, size_t first, int count) {
    TYPED(lane_vector) lanes;
    EACH_AXIS(IN_SPACE) lanes.at[i] = TYPED(load_column)(shots, column + i, first, count);
    return lanes;
}

DRAG_INLINE void TYPED(load_chase)(const drag_world *world, const TYPED(lane_world) *lanes,
                                   const drag_shots *shots, size_t at, int count, int is_steady,
                                   TYPED(lane_chase) *chase, TYPED(lane_shooter) *shooter) {
    TYPED(lane_encounter) in = {TYPED(load_column)(shots, ENCOUNTER_SPEED, at, count),
                                TYPED(load_column)(shots, ENCOUNTER_BARREL, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_TARGET, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_TARGET_VELOCITY, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_SHOOTER_VELOCITY, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_WIND, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_DOWN, at, count),
                                TYPED(load_vector)(shots, ENCOUNTER_ACCELERATION, at, count),
                                TYPED(load_column)(shots, ENCOUNTER_TARGET_GRAVITY, at, count),
                                TYPED(load_column)(shots, ENCOUNTER_TARGET_DRAG, at, count),
                                TYPED(all_if)(0)};
    if (shots->input[ENCOUNTER_TARGET_DRAG])
        in.has_drag = TYPED(no_larger)(in.drag, (real)INFINITY);
    TYPED(chase_in_space)(world, lanes, &in, is_steady, chase, shooter);
}

DRAG_OUT_OF_LINE void TYPED(solve_intercept_batch)(const drag_world *world, const drag_shots *shots,
                                                   drag_solve *singly) {
    const TYPED(lane_world) lanes = TYPED(world_in_lanes)(world);
    int is_steady = 1;
    for (int column = ENCOUNTER_ACCELERATION; column <= ENCOUNTER_TARGET_DRAG; column++)
        is_steady &= !shots->input[column];
    for (size_t first = 0; first < shots->count; first += (size_t)ARC_GROUPS * lane_count) {
        TYPED(lane_chase) chases[ARC_GROUPS];
        TYPED(lane_shooter) shooters[ARC_GROUPS];
        TYPED(lane_arc) arcs[2 * ARC_GROUPS];
        int groups = TYPED(groups_from)(shots, first);
        for (int group = 0; group < groups; group++) {
            size_t at = first + (size_t)group * lane_count;
            if (!(LANE_IS_SCALAR) && is_steady &&
                shots->count - at >= lane_count) /* which is worth a copy of its own */
                TYPED(load_chase)(world, &lanes, shots, at, lane_count, 1, &chases[group],
                                  &shooters[group]);
            else
                TYPED(load_chase)(world, &lanes, shots, at, TYPED(lanes_from)(shots, at), 0,
                                  &chases[group], &shooters[group]);
        }
        TYPED(find_arcs)(&lanes, chases, groups, IN_SPACE, arcs);
        for (int group = 0; group < groups; group++) {
            TYPED(lane_answers) answers;
            const TYPED(lane_arc) *pair = arcs + 2 * group;
            lane_mask is_free = TYPED(answer_intercept)(world, &lanes, &pair[0], &shooters[group],
                                                        answers.result[0]) &
                                TYPED(answer_intercept)(world, &lanes, &pair[1], &shooters[group],
                                                        answers.result[1]);
            TYPED(store_answers)(world, shots, first + (size_t)group * lane_count, pair, is_free,
                                 HIT_RESULTS, singly, &answers);
        }
    }
}
