/* From the curve's landing to that of a chord or a step. What these decline goes to stepped.c.
 *
 * Method:   if the curve lands at t, sinking at G*W, its height at t + s is -G*(W*X(s) + E(s)).
 *           Both ends of the chord are then small numbers that do not cancel. With
 *           X = s - lambda*E and a = 1 - lambda*W, the chord meets the plane where
 *           W*s + a*(the chord of E) = 0.
 * Accuracy: the chord moves the time by at most dt/16, and its own roundings are lost in that.
 *           The worst known scaled error is 3.28, by step in phaser and f32 at gravity 8883.832,
 *           drag 1.0935559e-8, dt 0.03975959, height 2.115143, speed 13125.924, angle -0.07971481.
 */

/* The number of the first step after `time`, or of its neighbour at a tie; never 0. It comes with
 * INTEGER_SHIFT added. */
DRAG_INLINE lane TYPED(next_step)(const real *world, lane time) {
    lane steps = fused(time, splat(world[WORLD_STEPS_A_SECOND]), splat((real)0.5 + ROUNDOFF));
    return steps + INTEGER_SHIFT;
}

/* The limits act where a step is below the time's rounding. */
DRAG_INLINE lane TYPED(since_last_step)(const real *world, lane time) {
    lane dt = splat(world[WORLD_DT]);
    lane past = fused((INTEGER_SHIFT + 1) - TYPED(next_step)(world, time), dt, time);
    return lesser(dt, greater(splat(0), past));
}

typedef struct TYPED(chord) {
    lane sink; /* W */
    lane past; /* the time since the chord began */
    lane tail; /* E(-past)/past^2 */
} TYPED(chord);

DRAG_INLINE lane TYPED(chord_tail)(const real *world, lane past) {
    return POLYNOMIAL(chord_terms, past * world[WORLD_LAMBDA]);
}

/* The chord adds coast*exp(-lambda*t) to X, and a*coast to the time. NaN if declined. */
typedef struct TYPED(chord_gain) {
    lane a, coast;
} TYPED(chord_gain);

/* The chord of E has the gradient flat + bent*tail. The tail is the last to be ready. */
DRAG_INLINE TYPED(chord_gain) TYPED(gain_by_chord)(const real *world, TYPED(chord) chord) {
    lane past = chord.past, square = past * past;
    lane a = fused(chord.sink, splat(-world[WORLD_LAMBDA]), splat(1));
    lane sink =
        pick(less(splat(world[WORLD_CHORD_SINK]), chord.sink), chord.sink, splat((real)NAN));
    lane flat = fused(past, splat(-world[WORLD_MEAN_DECAY]), splat(world[WORLD_MEAN_COAST]));
    lane bent = square * (-world[WORLD_LAMBDA] * world[WORLD_MEAN_DECAY]);
    lane height = fused(fused(past, bent, square), chord.tail, past * flat);
    TYPED(chord_gain) gain = {a, -height / fused(a * bent, chord.tail, fused(a, flat, sink))};
    return gain;
}

/* For `range`, with `forward` the horizontal speed. It declines where the time's error could pick
 * the wrong step, and where no step need lie above the plane. */
DRAG_INLINE void TYPED(land_by_step)(const real *world, lane height, TYPED(dd) forward,
                                     TYPED(answer) *found) {
    const real doubt = 16 * ROUNDOFF; /* of the time, and of what the height does to it */
    lane dt = splat(world[WORLD_DT]), steps = TYPED(next_step)(world, found->time) - INTEGER_SHIFT;
    lane leeway = dt * (real)0.5 - magnitude(fused((real)0.5 - steps, dt, found->time));
    lane_mask is_sure = less(magnitude(height) * (doubt * world[WORLD_DEPTH_PER_METRE]),
                             fused(found->time, splat(-doubt), leeway) * found->sink) &
                        less(pick(less(splat(0), height), splat(0), dt), found->sink);
    lane time = steps * dt;
    lane coast = TYPED(drag_decay_with)(splat(world[WORLD_LAMBDA]), splat(world[WORLD_COAST_TIME]),
                                        time, TERM_COUNT(octave_terms))
                     .coast;
    TYPED(dd) gamma = {splat(world[WORLD_GAMMA]), splat(world[WORLD_GAMMA_REST])};
    TYPED(dd) pace = TYPED(dd_loose_multiply)(forward, gamma);
    found->value = fused(pace.high, coast, pace.low * coast);
    found->time = pick(is_sure, time, splat((real)NAN));
}

/* For a blunt world: gamma*X at a late landing, as the full reach less what is left of it. */
DRAG_INLINE TYPED(dd) TYPED(spent_reach)(const real *world, drag_landing landing, lane time) {
    lane lambda = splat(world[WORLD_LAMBDA]), full = splat(world[WORLD_FULL_REACH]);
    lane past = landing == DRAG_LAND_CHORD ? TYPED(since_last_step)(world, time) : splat(0);
    lane left =
        TYPED(drag_decay_with)(lambda, splat(0), time - past, TERM_COUNT(octave_terms)).left;
    if (landing == DRAG_LAND_CHORD)
        left = fused(-left, past * lambda * world[WORLD_MEAN_DECAY], left);
    return TYPED(dd_ordered_sum)(full, fused(-full, left, splat(world[WORLD_FULL_REACH_REST])));
}
