/* The lofted flight of either problem, cut into the stages of kernels.c. */

/* Shots on their way through them. Its small parts are passed by address, since clang packs a pair
 * of floats that is passed by value into one register, even when it inlines the call. */
typedef struct TYPED(work) {
    TYPED(line_of_fire) line; /* these three for `speed` */
    lane_bits piece;
    TYPED(fall) fall;
    TYPED(launch) from; /* these two for `range` */
    lane bend;
    TYPED(root) root;
    TYPED(chord) chord;
    TYPED(answer) dived; /* set if a lane dives */
    unsigned steep;      /* the flags of the shots that are not lofted */
} TYPED(work);

DRAG_INLINE lane_mask TYPED(is_steep)(const real *world, drag_problem problem, lane height,
                                      const TYPED(work) *in) {
    return problem == DRAG_SPEED ? TYPED(line_is_steep)(world, in->line.drop)
                                 : TYPED(launch_is_steep)(world, height, in->from.rise, in->from.c);
}

DRAG_INLINE void TYPED(aim)(const real *world, drag_problem problem, TYPED(shot) shot, int on_slope,
                            TYPED(work) *in) {
    if (problem == DRAG_SPEED) {
        in->steep = TYPED(aim_along)(world, shot, &in->line);
    } else {
        in->from = TYPED(launch_of)(world, shot, on_slope);
        in->steep = flags(TYPED(is_steep)(world, problem, shot.height, in));
    }
}

/* On the curve, or on the chord once that has had its stages. */
DRAG_INLINE void TYPED(lofted_answer)(const real *world, drag_problem problem, TYPED(shot) shot,
                                      const TYPED(work) *in, TYPED(answer) *found) {
    if (problem == DRAG_SPEED)
        TYPED(lofted_speed)(world, &in->line, in->root.high, &in->fall, found);
    else
        TYPED(lofted_range)(world, shot, in->from, in->root, in->bend, found);
}

DRAG_INLINE void TYPED(run_stage)(int stage, const real *world, drag_problem problem,
                                  TYPED(shot) shot, TYPED(work) *in) {
    int aims = problem == DRAG_SPEED;
    if (stage == STAGE_ROOT && aims) {
        in->root = TYPED(root_at_rest)(world, in->line.drop);
        in->piece = TYPED(piece_of)(world, in->root.depth);
    } else if (stage == STAGE_ROOT) {
        in->root.depth = TYPED(depth_of_launch)(world, shot.height, in->from.rise, in->from.c);
        in->root.high = square_root(in->root.depth);
    } else if (stage == STAGE_BRANCH && aims) {
        TYPED(fall_from_rest)(world, in->root, in->piece, &in->fall);
    } else if (stage == STAGE_BRANCH) {
        in->bend = TYPED(bend_of)(world, in->root.depth, in->root.high);
    } else if (stage == STAGE_LAST_STEP) {
        TYPED(answer) on_curve;
        TYPED(lofted_answer)(world, problem, shot, in, &on_curve);
        in->chord.sink = on_curve.sink;
        in->chord.past = TYPED(since_last_step)(world, on_curve.time);
    } else if (stage == STAGE_CHORD_TAIL) {
        in->chord.tail = TYPED(chord_tail)(world, in->chord.past);
    } else {
        TYPED(chord_gain) gain = TYPED(gain_by_chord)(world, in->chord);
        if (aims)
            in->fall.rest = fused(gain.a * world[WORLD_PER_UNIT], gain.coast, in->fall.rest);
        else
            in->bend = fused(gain.a, gain.coast, in->bend);
    }
}

/* Every stage in turn, for shots that were aimed. */
DRAG_INLINE void TYPED(loft)(const real *world, drag_problem problem, drag_landing landing,
                             TYPED(shot) shot, TYPED(work) *in) {
    DRAG_UNROLL
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (has_stage(landing, stage))
            TYPED(run_stage)(stage, world, problem, shot, in);
}
