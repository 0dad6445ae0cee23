/* The entry points that take one shot by value. */

DRAG_OUT_OF_LINE drag_status TYPED(solve_one)(const drag_world *world, real height, real angle,
                                              real given, real slope, real *value, real *time,
                                              drag_problem problem) {
    uint8_t status;
    TYPED(shot) shot = {height, angle, given, slope};
    TYPED(results) out = {value, time, &status};
    TYPED(leave_to_any)(world, problem, shot, out, 1);
    return (drag_status)status;
}

DRAG_INLINE drag_status TYPED(solve_level)(const drag_world *prepared, drag_problem problem,
                                           real height, real angle, real given, real *value,
                                           real *time) {
    const real *world = TYPED(constants_of)(prepared);
    if (DRAG_RARELY(!TYPED(is_plain)(prepared)))
        return TYPED(solve_one)(prepared, height, angle, given, 0, value, time, problem);
    uint8_t status;
    TYPED(shot) shot = {height, angle, given, 0};
    TYPED(results) out = {value, time, &status};
    TYPED(aimed) in = TYPED(aim)(world, shot, 0);
    TYPED(settle)(prepared, problem, DRAG_LAND_CURVE, &in, out, 1);
    return (drag_status)status;
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_speed)(const drag_world *world, real height, real angle,
                                                real distance, real *speed, real *time) {
    return TYPED(solve_level)(world, DRAG_SPEED, height, angle, distance, speed, time);
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_range)(const drag_world *world, real height, real angle,
                                                real speed, real *distance, real *time) {
    return TYPED(solve_level)(world, DRAG_RANGE, height, angle, speed, distance, time);
}

#if LANE_BITS == 64
DRAG_OUT_OF_LINE drag_status TYPED(solve_bare)(const drag_world *prepared, const plane_shot *asked,
                                               drag_landing landing, real *value, real *time) {
    const real *world = TYPED(constants_of)(prepared);
    TYPED(shot) shot = {asked->height, asked->angle, asked->given, asked->slope};
    if (shot.given > GREATEST_INPUT || magnitude(shot.height) > GREATEST_INPUT)
        return DRAG_OUT_OF_RANGE;
    TYPED(aimed) in = TYPED(aim)(world, shot, shot.slope != 0);
    TYPED(answer) found = TYPED(answer_of)(world, asked->problem, landing, &in);
    if (asked->problem == DRAG_SPEED ? found.clearance <= 0 : found.clearance < 0)
        return DRAG_UNREACHABLE;
    int at_once = asked->problem == DRAG_RANGE && TYPED(lands_at_once)(shot, in.from);
    *value = at_once ? 0 : found.value;
    *time = at_once ? 0 : found.time;
    return at_once || TYPED(between)(LEAST_TIME, found.time, GREATEST_TIME) ? DRAG_OK
                                                                            : DRAG_OUT_OF_RANGE;
}
#endif
