/* `speed`, for valid inputs. Seen along the line of fire, the shot falls from rest. */

typedef struct TYPED(line_of_fire) {
    lane slant; /* its length, as far as the target */
    lane drop;  /* how far above the target it passes */
} TYPED(line_of_fire);

/* Rounded once, for a positive divisor. */
DRAG_INLINE lane TYPED(rounded_quotient)(lane dividend, TYPED(dd) divisor) {
    lane quotient = dividend / divisor.high;
    lane lost = fused(-quotient, divisor.low, fused(-quotient, divisor.high, dividend));
    return fused(lost, TYPED(rough_quotient)(1, divisor.high), quotient);
}

/* Dives, and targets at or above the line. */
DRAG_INLINE lane_mask TYPED(line_is_steep)(const real *world, lane drop) {
    return at_most(drop, splat(world[WORLD_DIVE_DROP]));
}

/* Near the line of fire the drop is mostly rounding noise. The speed is convex in the drop, so one
 * that is too small costs far more than the condition number allows, and one too large does not.
 * There the noise's bound is added, which fades out as the drop grows. Returns the flags of the
 * steep shots. */
DRAG_INLINE unsigned TYPED(aim_along)(const real *world, TYPED(shot) shot,
                                      TYPED(line_of_fire) *line) {
    const real noise = 5 * ROUNDOFF; /* of the sine, the cosine and the division */
    const real fading = (real)0x1p-8;
    lane sine, cosine;
    TYPED(drag_acute_sincos)(shot.angle, &sine, &cosine);
    line->slant = shot.given / cosine;
    if (DRAG_RARELY(TYPED(is_blunt)(world))) {
        TYPED(dd) level;
        level.high = TYPED(drag_cos_and_rest)(shot.angle, &level.low);
        line->slant = TYPED(rounded_quotient)(shot.given, level);
    }
    lane drop = line->drop = fused(line->slant, sine, shot.height);
    lane size = magnitude(shot.height);
    lane clear = fused(size, splat(2 * noise / fading), splat(world[WORLD_DIVE_DROP]));
    if (!DRAG_RARELY(flags(at_most(drop, clear))))
        return 0;
    lane raised = greater(fused(drop, splat(1 - fading), size * noise), drop);
    line->drop = pick(less(splat(0), drop), raised, drop);
    return flags(TYPED(line_is_steep)(world, line->drop));
}

DRAG_INLINE void TYPED(lofted_speed)(const real *world, const TYPED(line_of_fire) *line, lane root,
                                     const TYPED(fall) *fall, TYPED(answer) *found) {
    lane unit = splat(world[WORLD_UNIT]), coast = fused(root, fall->share, fall->rest);
    found->value = line->slant / coast;
    found->time = fused(coast, unit, line->drop * world[WORLD_TIME_PER_METRE]);
    found->clearance = line->drop;
    found->sink = fused(coast, unit, splat(-world[WORLD_RISE_AT_REST]));
}
