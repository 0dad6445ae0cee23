/* `speed`, for valid inputs. Seen along the line of fire, the shot falls from rest. */

typedef struct TYPED(line_of_fire) {
    lane slant; /* its length, as far as the target */
    lane drop;  /* how far above the target it passes */
    lane_mask steep;
} TYPED(line_of_fire);

/* Near the line of fire the drop is mostly rounding noise. The speed is convex in the drop, so one
 * that is too small costs far more than the condition number allows, and one too large does not.
 * There the noise's bound is added, which fades out as the drop grows. */
DRAG_INLINE TYPED(line_of_fire) TYPED(aim_along)(const real *world, TYPED(shot) shot) {
    const real noise = 5 * ROUNDOFF; /* of the sine, the cosine and the division */
    const real fading = (real)0x1p-8;
    lane size = magnitude(shot.height), dive_drop = splat(world[WORLD_DIVE_DROP]);
    TYPED(line_of_fire) line;
    line.slant = shot.given / TYPED(drag_cos)(shot.angle);
    line.drop = fused(line.slant, TYPED(drag_sin)(shot.angle), shot.height);
    line.steep = at_most(line.drop, fused(size, splat(2 * noise / fading), dive_drop));
    if (DRAG_RARELY(flags(line.steep))) {
        lane raised = greater(fused(line.drop, splat(1 - fading), size * noise), line.drop);
        line.steep = at_most(line.drop, dive_drop);
        line.drop = pick(less(splat(0), line.drop), raised, line.drop);
    }
    return line;
}

DRAG_INLINE TYPED(answer) TYPED(lofted_speed)(const real *world, TYPED(line_of_fire) line,
                                              TYPED(root) root, TYPED(fall) fall) {
    lane unit = splat(world[WORLD_UNIT]), coast = fused(root.high, fall.share, fall.rest);
    TYPED(answer) found = {line.slant / coast,
                           fused(coast, unit, line.drop * world[WORLD_TIME_PER_METRE]), line.drop,
                           fused(coast, unit, splat(-world[WORLD_RISE_AT_REST]))};
    return found;
}

/* From gamma*X(t), rounded once. */
DRAG_INLINE lane TYPED(speed_for)(TYPED(line_of_fire) line, TYPED(dd) reach) {
    lane speed = line.slant / reach.high;
    lane lost = fused(-speed, reach.low, fused(-speed, reach.high, line.slant));
    return fused(lost, TYPED(rough_quotient)(1, reach.high), speed);
}
