/* `speed`, for valid inputs. Seen along the line of fire, the shot falls from rest. */

typedef struct TYPED(line_of_fire) {
    lane slant;     /* its length, as far as the target */
    lane clearance; /* how far above the target it passes */
    lane drop;      /* the same, kept clear of rounding noise */
} TYPED(line_of_fire);

/* Near the line of fire the drop is mostly rounding noise. The speed is convex in the drop, so one
 * that is too small costs far more than the condition number allows, and one too large does not.
 * There the noise's bound is added, which fades out as the drop grows. */
DRAG_INLINE TYPED(line_of_fire) TYPED(aim_along)(TYPED(shot) shot) {
    const real noise = 5 * ROUNDOFF; /* of the sine, the cosine and the division */
    const real fading = (real)0x1p-8;
    TYPED(line_of_fire) line;
    line.slant = shot.given / TYPED(drag_cos)(shot.angle);
    line.clearance = fused(line.slant, TYPED(drag_sin)(shot.angle), shot.height);
    line.drop = greater(fused(line.clearance, splat(1 - fading), magnitude(shot.height) * noise),
                        line.clearance);
    return line;
}

DRAG_INLINE TYPED(answer)
    TYPED(answer_speed)(const real *world, drag_landing landing, TYPED(line_of_fire) line) {
    lane_mask steep = at_most(line.clearance, splat(world[WORLD_DIVE_DROP]));
    lane rise = splat(world[WORLD_RISE_AT_REST]), unit = splat(world[WORLD_UNIT]);
    TYPED(answer) found = {splat(0), splat(0), line.clearance, splat(0)};
    if (flags(steep) != all_lanes) {
        TYPED(fall) fall = TYPED(fall_from_rest)(world, line.drop);
        lane coast = fused(fall.time, fall.share, fall.rest);
        lane drift = line.drop * world[WORLD_TIME_PER_METRE];
        if (landing == DRAG_LAND_CHORD) {
            lane gain =
                TYPED(gain_by_chord)(world, fused(coast, unit, drift), fused(coast, unit, -rise))
                    .time;
            coast =
                fused(fall.time, fall.share, fused(gain, splat(world[WORLD_PER_UNIT]), fall.rest));
        }
        found.value = line.slant / coast;
        found.time = fused(coast, unit, drift);
    }
    if (DRAG_RARELY(flags(steep))) {
        lane drop = pick(less(splat(0), line.clearance), line.drop, line.clearance);
        TYPED(dd) reach =
            TYPED(answer_dives)(world, landing, TYPED(dd_of)(rise), drop, steep, &found);
        lane speed = line.slant / reach.high;
        lane lost = fused(-speed, reach.low, fused(-speed, reach.high, line.slant));
        found.value =
            pick(steep, fused(lost, TYPED(rough_quotient)(1, reach.high), speed), found.value);
    }
    return found;
}
