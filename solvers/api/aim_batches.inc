/* One precision of aim_batches.c. */

void NAMED(drag_angle_columns)(const drag_world *world, double tolerance, const drag_shots *shots) {
    (void)tolerance;
    const REAL *height = (const REAL *)shots->input[0], *distance = (const REAL *)shots->input[1];
    const REAL *speed = (const REAL *)shots->input[2];
    for (size_t i = 0; i < shots->count; i++) {
        NAMED(drag_arc) arcs[2];
        NAMED(drag_angle)(world, height[i], distance[i], speed[i], &arcs[0], &arcs[1]);
        for (size_t arc = 0; arc < 2; arc++) {
            ((REAL *)shots->result[ANGLE_RESULTS * arc])[i] = arcs[arc].angle;
            ((REAL *)shots->result[ANGLE_RESULTS * arc + 1])[i] = arcs[arc].time;
            shots->status[arc][i] = (uint8_t)arcs[arc].status;
        }
    }
}

void NAMED(drag_angle_batch_columns)(const drag_world *world, double tolerance,
                                     const drag_shots *shots) {
    (void)tolerance;
    drag_angles_in_lanes(world, PRECISION, shots, NAMED(drag_angle_columns));
}

void NAMED(drag_intercept_batch_columns)(const drag_world *world, double tolerance,
                                         const drag_shots *shots) {
    (void)tolerance;
    drag_intercepts_in_lanes(world, PRECISION, shots, NAMED(drag_intercept_columns));
}

void NAMED(drag_angle_batch)(const drag_world *world, size_t count, const REAL *height,
                             const REAL *distance, const REAL *speed,
                             const NAMED(drag_arc_arrays) * low,
                             const NAMED(drag_arc_arrays) * high) {
    drag_shots shots = {count,
                        {height, distance, speed},
                        {low->angle, low->time, high->angle, high->time},
                        {low->status, high->status},
                        NULL};
    NAMED(drag_angle_batch_columns)(world, 0, &shots);
}

void NAMED(drag_intercept_batch)(const drag_world *world, size_t count,
                                 const NAMED(drag_encounter_arrays) * encounters,
                                 const NAMED(drag_hit_arrays) * direct,
                                 const NAMED(drag_hit_arrays) * lob) {
    drag_shots shots = {count, {NULL}, {NULL}, {direct->status, lob->status}, NULL};
    /* Their members are in the order of the columns. */
    memcpy(shots.input, encounters, ENCOUNTER_COLUMNS * sizeof *shots.input);
    const size_t first = offsetof(NAMED(drag_hit_arrays), time), size = sizeof *lob - first;
    memcpy(shots.result, (const char *)direct + first, size);
    memcpy(shots.result + HIT_RESULTS, (const char *)lob + first, size);
    NAMED(drag_intercept_batch_columns)(world, 0, &shots);
}

#undef PRECISION
#undef REAL
#undef NAMED
