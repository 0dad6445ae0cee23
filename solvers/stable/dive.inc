/* The flight of a shot that starts downward, faster than terminal speed too.
 *
 * Method:    with sink = -rise > 0, solve D(t) + sink*X(t) = depth/2, where D = (t - X)/lambda.
 *            A guess (dive_guess.inc) is refined by Householder's fourth-order step, once in
 *            float and twice in double.
 * Hard part: in a short flight t - X cancels, so D comes from its series; in a long one
 *            sink*X and depth/2 cancel, so their limit is subtracted once and for all.
 * Accuracy:  scaled error <= 4. The worst known is 2.73, for `range` in godot4 and f32 at gravity
 *            1.9222357, drag 3.363018, dt 0.0026371267, height 12.331714, speed 342.75717 and
 *            angle -0.19556595.
 * Constants: scripts/coefficients/elementary.sollya. */

typedef struct TYPED(flight) {
    lane time, coast;           /* t and X(t) at the guess */
    lane time_gain, coast_gain; /* and what the corrections have added */
    lane decay;                 /* exp(-lambda*t) */
    lane excess;                /* D(t) + sink*X(t) - depth/2 */
} TYPED(flight);

DRAG_INLINE TYPED(flight)
    TYPED(dive_at)(const real *world, const TYPED(dive) *shot, TYPED(dive_guess) guess) {
    lane coast_time = splat(world[WORLD_COAST_TIME]);
    lane time = guess.time, reduced = guess.reduced;
    lane series = fused(reduced, LATER_TERMS(exp_terms, reduced), splat(FITTED(exp_terms)[0]));
    lane fallen = time * time * series;

    TYPED(flight) at;
    at.time = time;
    at.time_gain = at.coast_gain = splat(0);
    at.decay = fused(reduced * reduced * guess.scale, series, (1 - reduced) * guess.scale);
    at.coast = pick(shot->is_long, fused(-at.decay, coast_time, coast_time),
                    fused(-time, reduced * series, time));
    at.excess =
        pick(shot->is_long, fused(shot->a * coast_time, at.decay, time - shot->late) * coast_time,
             fused(shot->sink, at.coast, -shot->half_depth) + fallen -
                 fused(shot->rise_rest, at.coast, shot->half_depth_rest));
    return at;
}

/* One step of Householder's method, so small that `terms` of a series carry the flight along. */
DRAG_INLINE TYPED(flight)
    TYPED(refine_dive)(const real *world, const TYPED(dive) *shot, TYPED(flight) at, int terms) {
    lane lambda = splat(world[WORLD_LAMBDA]);
    lane slope = fused(shot->sink, at.decay, at.coast + at.coast_gain), bend = shot->a * at.decay;
    lane slope_squared = slope * slope;
    lane third = fused(at.excess, lambda * (real)(-1.0 / 6), -slope);
    lane step = -at.excess * (fused(bend, at.excess * (real)-0.5, slope_squared) /
                              fused(bend, at.excess * third, slope_squared * slope));

    lane tau = step * lambda, share = step * TYPED(polynomial)(FITTED(octave_terms), terms, tau);
    lane coast = fused(-tau, share, step);
    at.time_gain += step;
    at.coast_gain = fused(at.decay, coast, at.coast_gain);
    at.decay *= fused(-lambda, coast, splat(1));
    at.excess = fused(step, fused(bend, share, slope), at.excess);
    return at;
}

/* Far above terminal speed, rounding alone can decide whether drag stops the shot just short of
 * the plane. The time then leaps, by more than the condition number would excuse. */
DRAG_INLINE lane_mask TYPED(is_in_doubt)(const real *world, const TYPED(dive) *shot) {
    return less(magnitude(shot->late) + 4 * world[WORLD_COAST_TIME], shot->sink * (64 * ROUNDOFF));
}

/* Dives on their way through the stages of kernels.c. */
typedef struct TYPED(dive_work) {
    TYPED(dive) shot;
    lane_mask dives; /* the lanes with rise < 0 < drop */
    TYPED(dive_guess) guess;
    TYPED(flight) end;
} TYPED(dive_work);

DRAG_INLINE void TYPED(run_dive_stage)(int stage, const real *world, TYPED(dive_work) *in) {
    if (stage == DIVE_GUESS)
        in->guess = TYPED(guess_dive)(world, &in->shot, in->dives);
    else if (stage == DIVE_FLY)
        in->end = TYPED(dive_at)(world, &in->shot, in->guess);
    else if (stage == DIVE_REFINE && LANE_BITS == 64)
        in->end = TYPED(refine_dive)(world, &in->shot, in->end, 8);
    else if (stage == DIVE_POLISH)
        in->end = TYPED(refine_dive)(world, &in->shot, in->end, BY_PRECISION(3, 1));
}

/* Sets the time, which is NaN but for dives, and the sink. Returns gamma*X(t), with what rounding
 * took from it. */
DRAG_INLINE TYPED(dd) TYPED(land_dives)(const real *world, drag_landing landing,
                                        const TYPED(dive_work) *in, TYPED(answer) *found) {
    TYPED(dive) shot = in->shot;
    TYPED(flight) end = in->end;
    lane sink = fused(shot.sink, end.decay, end.coast + end.coast_gain);
    if (landing == DRAG_LAND_CHORD) {
        lane past = TYPED(since_last_step)(world, end.time + end.time_gain);
        TYPED(chord) chord = {sink, past, TYPED(chord_tail)(world, past)};
        TYPED(chord_gain) gain = TYPED(gain_by_chord)(world, chord);
        end.time_gain = fused(gain.a, gain.coast, end.time_gain);
        end.coast_gain = fused(end.decay, gain.coast, end.coast_gain);
    }
    found->sink = sink;
    found->time = pick(in->dives & ~TYPED(is_in_doubt)(world, &shot), end.time + end.time_gain,
                       splat((real)NAN));

    lane gamma = splat(world[WORLD_GAMMA]);
    lane rest = fused(end.coast_gain, gamma, end.coast * world[WORLD_GAMMA_REST]);
    lane high = fused(end.coast, gamma, rest);
    TYPED(dd) reach = {high, fused(end.coast, gamma, -high) + rest};
    return reach;
}
