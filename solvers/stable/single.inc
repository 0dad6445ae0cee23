/* The entry points that take one shot by value. */

/* A world that the lanes cannot serve has constants of 0, with which no shot is plain. */
DRAG_INLINE drag_status TYPED(solve_one)(const drag_world *prepared, drag_problem problem,
                                         drag_landing landing, TYPED(shot) shot, real *value,
                                         real *time) {
    const real *world = TYPED(constants_of)(prepared);
    uint8_t status = DRAG_OK;
    TYPED(results) out = {value, time, &status};
    TYPED(work) in;
    TYPED(aim)(world, problem, shot, shot.slope != 0, &in);
    TYPED(answer) found;
    TYPED(answer_of)(world, problem, landing, shot, &in, 0, &found);
    if (DRAG_RARELY(TYPED(settle)(world, problem, shot, &in, &found, out, 1)))
        return SOLVE_WITH_CARE(prepared, problem, shot.height, shot.angle, shot.given, shot.slope,
                               value, time);
    return (drag_status)status;
}

DRAG_OUT_OF_LINE drag_status TYPED(one_speed)(const drag_world *world, real height, real angle,
                                              real distance, real *speed, real *time) {
    TYPED(shot) shot = {height, angle, distance, 0};
    if (world->settings.landing == DRAG_LAND_STEP)
        return SOLVE_WITH_CARE(world, DRAG_SPEED, height, angle, distance, 0, speed, time);
    return TYPED(solve_one)(world, DRAG_SPEED, world->settings.landing, shot, speed, time);
}

DRAG_OUT_OF_LINE drag_status TYPED(one_range)(const drag_world *world, real height, real angle,
                                              real speed, real slope, real *distance, real *time) {
    TYPED(shot) shot = {height, angle, speed, slope};
    return TYPED(solve_one)(world, DRAG_RANGE, world->settings.landing, shot, distance, time);
}

/* A copy for level ground and one landing. With multiply-adds in software it would save nothing,
 * and `speed` is quicker for leaving blunt worlds out of it. */
DRAG_INLINE drag_status TYPED(one_level)(const drag_world *world, drag_problem problem,
                                         drag_landing landing, real height, real angle, real given,
                                         real *value, real *time) {
    TYPED(shot) shot = {height, angle, given, 0};
    int is_blunt = problem == DRAG_SPEED && TYPED(is_blunt)(TYPED(constants_of)(world));
    if ((LANE_KIND != LANE_PORTABLE || DRAG_FMA_IS_GIVEN) && !DRAG_RARELY(is_blunt))
        return TYPED(solve_one)(world, problem, landing, shot, value, time);
    return problem == DRAG_SPEED ? TYPED(one_speed)(world, height, angle, given, value, time)
                                 : TYPED(one_range)(world, height, angle, given, 0, value, time);
}

#define DEFINE_LEVEL(name, problem, landing)                                                       \
    DRAG_OUT_OF_LINE drag_status TYPED(name)(const drag_world *world, real height, real angle,     \
                                             real given, real *value, real *time) {                \
        return TYPED(one_level)(world, problem, landing, height, angle, given, value, time);       \
    }

DEFINE_LEVEL(speed_on_curve, DRAG_SPEED, DRAG_LAND_CURVE)
DEFINE_LEVEL(speed_by_chord, DRAG_SPEED, DRAG_LAND_CHORD)
DEFINE_LEVEL(range_on_curve, DRAG_RANGE, DRAG_LAND_CURVE)
DEFINE_LEVEL(range_by_chord, DRAG_RANGE, DRAG_LAND_CHORD)
DEFINE_LEVEL(range_by_step, DRAG_RANGE, DRAG_LAND_STEP)

#if LANE_BITS == 64
DRAG_OUT_OF_LINE drag_status TYPED(solve_bare)(const drag_world *prepared, const plane_shot *asked,
                                               drag_landing landing, real *value, real *time) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(shot) shot = {asked->height, asked->angle, asked->given, asked->slope};
    if (shot.given > GREATEST_INPUT || magnitude(shot.height) > GREATEST_INPUT)
        return DRAG_OUT_OF_RANGE;
    TYPED(work) in;
    memset(&in, 0, sizeof in);
    TYPED(aim)(world, asked->problem, shot, shot.slope != 0, &in);
    if (isnan(in.from.rise))
        return DRAG_OUT_OF_RANGE;
    TYPED(answer) found;
    TYPED(answer_of)(world, asked->problem, landing, shot, &in, 0, &found);
    if (asked->problem == DRAG_SPEED ? found.clearance <= 0 : found.clearance < 0)
        return DRAG_UNREACHABLE;
    int at_once = asked->problem == DRAG_RANGE && TYPED(lands_at_once)(shot, in.from);
    *value = at_once ? 0 : found.value;
    *time = at_once ? 0 : found.time;
    return at_once || TYPED(between)(LEAST_TIME, found.time, GREATEST_TIME) ? DRAG_OK
                                                                            : DRAG_OUT_OF_RANGE;
}
#endif
