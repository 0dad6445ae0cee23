/* The entry points that take one shot by value. */

DRAG_INLINE drag_status TYPED(solve_one)(const drag_world *world, drag_problem problem, real height,
                                         real angle, real given, real *value, real *time) {
    uint8_t status;
    TYPED(columns) shot = {&height, &angle, &given, value, time, &status};
    TYPED(solve_columns)(world, problem, shot, 1);
    return (drag_status)status;
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_speed)(const drag_world *world, real height, real angle,
                                                real distance, real *speed, real *time) {
    return TYPED(solve_one)(world, DRAG_SPEED, height, angle, distance, speed, time);
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_range)(const drag_world *world, real height, real angle,
                                                real speed, real *distance, real *time) {
    return TYPED(solve_one)(world, DRAG_RANGE, height, angle, speed, distance, time);
}

#if LANE_BITS == 64
DRAG_OUT_OF_LINE drag_status TYPED(solve_curve)(const drag_world *world, drag_problem problem,
                                                real height, real angle, real given, real *value,
                                                real *time) {
    if (given > GREATEST_INPUT || magnitude(height) > GREATEST_INPUT)
        return DRAG_OUT_OF_RANGE;
    TYPED(answer) found =
        TYPED(answer_problem)(TYPED(constants_of)(world), problem, height, angle, given);
    if (problem == DRAG_SPEED ? found.clearance <= 0 : found.clearance < 0)
        return DRAG_UNREACHABLE;
    int at_once = problem == DRAG_RANGE &&
                  TYPED(lands_at_once)(TYPED(constants_of)(world), height, angle, given);
    *value = at_once ? 0 : found.value;
    *time = at_once ? 0 : found.time;
    return at_once || TYPED(between)(LEAST_TIME, found.time, GREATEST_TIME) ? DRAG_OK
                                                                            : DRAG_OUT_OF_RANGE;
}
#endif
