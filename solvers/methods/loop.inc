/* One precision of a method, inlined in the loop that all methods share. */
#include "equation.inc"

#include METHOD_FILE /* NOLINT(bugprone-suspicious-include) */

DRAG_INLINE int TYPED(is_answer)(TYPED(arc) *arc) {
    if (arc->status == DRAG_OK && !(isfinite(arc->value) && isfinite(arc->time)))
        arc->status = DRAG_FAILED;
    return arc->status == DRAG_OK;
}

DRAG_INLINE void TYPED(store)(const drag_shots *shots, size_t shot, size_t which, TYPED(arc) arc) {
    if (DRAG_RARELY(arc.status != DRAG_OK))
        arc.value = arc.time = (REAL)NAN;
    ((REAL *)shots->result[2 * which])[shot] = arc.value;
    ((REAL *)shots->result[2 * which + 1])[shot] = arc.time;
    shots->rounds[shot] = arc.rounds;
    shots->status[which][shot] = (uint8_t)arc.status;
}

#ifdef METHOD_FIRES_SHOTS

/* These methods land in their own way, so only the cap and sleep are left to test. */
DRAG_INLINE void TYPED(test_flight)(const drag_world *exact, REAL angle, REAL speed,
                                    TYPED(arc) *arc) {
    if (TYPED(is_answer)(arc))
        arc->status = drag_shot_status(exact, (double)angle, (double)speed, (double)arc->time);
}

/* A slope becomes level ground when every height is measured from it. */
DRAG_INLINE TYPED(arc)
    TYPED(answer)(const drag_world *exact, const TYPED(world) *world, drag_problem problem,
                  REAL height, REAL angle, REAL given, REAL slope) {
    REAL from_ground = angle, launch = given;
    if (DRAG_RARELY(slope != 0)) {
        REAL level = cos(angle), climb = sin(angle) - level * tan(slope);
        from_ground = atan2(climb, level);
        launch *= hypot(climb, level);
    }
    TYPED(arc) arc =
        TYPED(solve_shot)(&exact->settings, world, problem, height, from_ground, launch);
    TYPED(test_flight)(exact, angle, problem == DRAG_SPEED ? arc.value : given, &arc);
    return arc;
}

static void TYPED(angle)(const drag_world *exact, double tolerance, const drag_shots *shots) {
    TYPED(world) world = TYPED(round_world)(exact, tolerance);
    drag_status status = drag_problem_status(exact, DRAG_ANGLE);
    for (size_t i = 0; i < shots->count; i++) {
        REAL height = ((const REAL *)shots->input[0])[i];
        REAL distance = ((const REAL *)shots->input[1])[i];
        REAL speed = ((const REAL *)shots->input[2])[i];
        int valid = isfinite(height + distance + speed) && distance > 0 && speed >= 0;
        TYPED(arc) refused = {valid ? status : DRAG_INVALID, 0, 0, 0};
        TYPED(arc) arcs[DRAG_MAX_ARCS] = {refused, refused};
        if (status == DRAG_OK && valid)
            TYPED(solve_angle)(&exact->settings, &world, height, distance, speed, arcs);
        for (size_t which = 0; which < DRAG_MAX_ARCS; which++) {
            TYPED(test_flight)(exact, arcs[which].value, speed, &arcs[which]);
            TYPED(store)(shots, i, which, arcs[which]);
        }
    }
}

#else

DRAG_INLINE TYPED(arc)
    TYPED(answer)(const drag_world *exact, const TYPED(world) *world, drag_problem problem,
                  REAL height, REAL angle, REAL given, REAL slope) {
    TYPED(arc) arc =
        TYPED(solve_on_curve)(world, problem, height, angle, given, slope, TYPED(find_root));
    REAL speed = problem == DRAG_SPEED ? arc.value : given;
    if (DRAG_RARELY(!(fabs(speed) + fabs(arc.time) * world->gravity < world->clear &&
                      isfinite(arc.value))) &&
        TYPED(is_answer)(&arc)) {
        plane_shot shot = {problem, (double)height, (double)angle, (double)given, (double)slope};
        double value = (double)arc.value, time = (double)arc.time;
        arc.status = drag_finish_method(exact, &shot, &value, &time);
        arc.value = (REAL)value;
        arc.time = (REAL)time;
        TYPED(is_answer)(&arc);
    }
    return arc;
}

#endif

DRAG_INLINE void TYPED(solve_all)(const drag_world *exact, double tolerance,
                                  const drag_shots *shots, drag_problem problem) {
    TYPED(world) world = TYPED(round_world)(exact, tolerance);
    drag_status status = drag_problem_status(exact, problem);
    const REAL *slopes = problem == DRAG_RANGE ? (const REAL *)shots->input[3] : NULL;
    const uint8_t *first_status = NULL;
#ifdef METHOD_HAS_FIRST_PASS
    if (status == DRAG_OK && world.lambda > 0 && world.clear > 0 && !slopes) {
        TYPED(first_pass)(&world, problem, shots);
        if (!memchr(shots->status[0], DRAG_FAILED, shots->count))
            return;
        first_status = shots->status[0];
    }
#endif
    for (size_t i = 0; i < shots->count; i++) {
        if (first_status && first_status[i] == DRAG_OK)
            continue;
        REAL height = ((const REAL *)shots->input[0])[i];
        REAL angle = ((const REAL *)shots->input[1])[i];
        REAL given = ((const REAL *)shots->input[2])[i];
        REAL slope = slopes ? slopes[i] : 0;
        int valid = isfinite(height) && fabs(angle) <= RIGHT_ANGLE && fabs(slope) <= RIGHT_ANGLE &&
                    isfinite(given) && (problem == DRAG_SPEED ? given > 0 : given >= 0);
        TYPED(arc) arc = {valid ? status : DRAG_INVALID, 0, 0, 0};
        if (!DRAG_RARELY(status != DRAG_OK || !valid))
            arc = TYPED(answer)(exact, &world, problem, height, angle, given, slope);
        TYPED(store)(shots, i, 0, arc);
    }
}

DRAG_FLATTEN void TYPED(speed)(const drag_world *world, double tolerance, const drag_shots *shots) {
    TYPED(solve_all)(world, tolerance, shots, DRAG_SPEED);
}

DRAG_FLATTEN void TYPED(range)(const drag_world *world, double tolerance, const drag_shots *shots) {
    TYPED(solve_all)(world, tolerance, shots, DRAG_RANGE);
}

#undef REAL
#undef TYPED
#undef RIGHT_ANGLE
