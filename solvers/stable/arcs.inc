/* The usual case of `angle`, with the low arc in even lanes and the high arc in odd ones.
 *
 * Method:  the second-order steps of chase.c in a plane, from the arcs in vacuum bent for
 *          drag. A shot that it cannot settle, or prove out of reach, is left to that search.
 * Special: a shot slower than |delta| can hit four times, and is left to it too. */
#if LANE_BITS == 64

typedef struct TYPED(arc_shot) {
    real lambda, per_lambda, fall, delta;
    real height, distance, speed; /* `speed` is times gamma */
    real line, line_squared;      /* to the target */
} TYPED(arc_shot);

typedef struct TYPED(arc_pair) {
    lane time, aim;         /* `aim` is how far above the muzzle the barrel points, at the target */
    lane rough_aim, radius; /* from before the last step */
    lane_mask settled;
} TYPED(arc_pair);

/* Whether no shot gets as far as the target along a guess at the best direction, (distance, up).
 * Along it a flight is a vertical one, whose apex is bounded by ln(1 + b) >= 3b(2 + b)/(6 + 6b +
 * b^2). */
DRAG_INLINE int TYPED(is_out_of_reach)(const TYPED(arc_shot) *shot) {
    real unspent = 1 - shot->lambda * shot->distance / shot->speed;
    if (unspent <= 0)
        return 1;
    real lean = shot->line - shot->height, level = shot->distance * shot->distance;
    real up = lean * sqrt(unspent), pull = up * shot->fall;
    real lift = shot->speed * sqrt(level + lean * lean * unspent) - up * shot->delta;
    real slowing = shot->lambda * lift;
    return lift * lift * (3 * pull + slowing) <
           (level - up * shot->height) * (6 * pull * (pull + slowing) + slowing * slowing);
}

/* Within 4%, for value >= 0: halving the bits halves the exponent. */
DRAG_INLINE lane TYPED(rough_root)(lane value) {
    return from_bits((to_bits(value) + to_bits(splat(0.9635))) >> 1);
}

DRAG_INLINE lane TYPED(guess_arcs)(const TYPED(arc_shot) *shot, lane heading) {
    real stopping = shot->lambda * shot->distance, per_fall = 1 / shot->fall;
    lane energy =
        splat(shot->speed * shot->speed + (shot->fall * shot->height - stopping * stopping));
    lane spare = fused(energy, energy, splat(-shot->fall * shot->fall * shot->line_squared));
    lane lift =
        square_root(fused(TYPED(rough_root)(greater(spare, splat(0))), splat(0.5), energy / 2));
    lane b = lift * (shot->lambda * per_fall);
    lane sinking = b * (shot->lambda * shot->height * per_fall) * (2 + b);
    lane late = fused(lift * per_fall, fused(b, 4 + b, splat(6)), sinking);
    real early = shot->line * (1 + stopping / shot->speed / 2);
    lane_mask is_low = less(splat(0), heading);
    return pick(is_low, splat(early), late) / pick(is_low, lift, fused(b, 3 + b, splat(3)));
}

DRAG_INLINE TYPED(arc_pair)
    TYPED(step_arcs)(const TYPED(arc_shot) *shot, lane time, lane heading, real trust, int terms) {
    lane tau = time * shot->lambda, clipped = lesser(splat(330), tau);
    lane shifted = fused(clipped - 0.312, splat(1 / FITTED(log_two)), splat(INTEGER_SHIFT));
    lane halvings = shifted - INTEGER_SHIFT, scale = TYPED(halved)(shifted);
    lane rest = fused(halvings, splat(-FITTED(log_two)), clipped);
    lane since = pick(less(splat(0), halvings), rest * shot->per_lambda, time);
    lane tail = TYPED(polynomial)(FITTED(octave_terms), terms, rest),
         mean = fused(-rest, tail, splat(1));
    lane left = fused(-scale * rest, mean, scale);
    lane coast = fused(scale * since, mean, (1 - scale) * shot->per_lambda);
    lane late_sink = fused(-scale, rest, tau - (1 - scale)) * shot->per_lambda * shot->per_lambda;
    lane sink = fused(scale * since * since, tail, late_sink);

    lane radius = coast * shot->speed, growth = left * shot->speed;
    lane aim =
        fused(sink, splat(shot->fall), fused(coast, splat(shot->delta), splat(-shot->height)));
    lane climb = fused(coast, splat(shot->fall), left * shot->delta);
    lane turn = left * (shot->fall - shot->lambda * shot->delta), spread = radius * growth;
    lane room = (radius - shot->distance) * (radius + shot->distance);
    lane value = fused(-aim, aim, room), half_slope = fused(-aim, climb, spread);
    lane bend = fused(-aim, turn, fused(spread, splat(-shot->lambda), growth * growth));
    lane square =
        fused(-bend, value, fused(spread, fused(-2 * climb, aim, spread), climb * climb * room));
    lane root = heading * square_root(square);
    lane_mask towards = less(splat(0), heading * half_slope);
    lane change = pick(towards, -value, root - half_slope) /
                  pick(towards, half_slope + root, fused(-climb, climb, bend));

    lane_mask is_small = at_most(magnitude(change), time * trust) &
                         at_most(magnitude(change * climb), radius * trust);
    TYPED(arc_pair) next = {time + change, fused(change, fused(change, turn * 0.5, climb), aim),
                            aim, radius, is_small};
    return next;
}

/* atan(aim/distance): a guess within 0.012, and the series for the angle that is left. */
DRAG_INLINE lane TYPED(angle_of_arcs)(const TYPED(arc_shot) *shot, const TYPED(arc_pair) *arcs) {
    static const real series[] = {-1.0 / 3, 1.0 / 5, -1.0 / 7};
    lane level = splat(shot->distance);
    lane guess = arcs->rough_aim / fused(arcs->radius, splat(0.6367), level * 0.3633);
    lane up = TYPED(drag_sin)(guess), along = TYPED(drag_cos)(guess);
    lane rest = fused(arcs->aim, along, -level * up) / fused(arcs->aim, up, level * along);
    lane angle = guess + fused(rest * rest * rest, TYPED(polynomial)(series, 3, rest * rest), rest);
    return greater(splat(-UPRIGHT), lesser(splat(UPRIGHT), angle));
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_arcs)(const drag_curve *curve, real height, real distance,
                                               real speed, real trust, real angles[2],
                                               real times[2]) {
    static const real headings[8] = {1, -1, 1, -1, 1, -1, 1, -1};
    real line_squared = distance * distance + height * height;
    TYPED(arc_shot) shot = {curve->lambda,
                            curve->lambda > 1e-150 ? 1 / curve->lambda : 0,
                            curve->fall,
                            curve->delta,
                            height,
                            distance,
                            curve->gamma * speed,
                            sqrt(line_squared),
                            line_squared};
    if (shot.speed <= fabs(shot.delta))
        return DRAG_FAILED;
    if (TYPED(is_out_of_reach)(&shot))
        return DRAG_UNREACHABLE;
    for (int first = 0; first < 2; first += lane_count) {
        lane heading = TYPED(load)(headings + first, lane_count);
        TYPED(arc_pair) arcs =
            TYPED(step_arcs)(&shot, TYPED(guess_arcs)(&shot, heading), heading, trust, 8);
        for (int round = 0; round == 0 || flags(arcs.settled) != all_lanes; round++) {
            if (round == 5 || flags(less(splat(0), arcs.time)) != all_lanes)
                return DRAG_FAILED;
            arcs = TYPED(step_arcs)(&shot, arcs.time, heading, trust, TERM_COUNT(octave_terms));
        }
        lane angle = TYPED(angle_of_arcs)(&shot, &arcs);
        size_t size = sizeof(real) * (lane_count > 1 ? 2 : 1);
        memcpy(angles + first, &angle, size);
        memcpy(times + first, &arcs.time, size);
    }
    return DRAG_OK;
}

#endif
