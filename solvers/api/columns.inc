/* One precision of columns.c. The includer defines REAL, and NAMED(name), which adds any `f`. */

static REAL NAMED(column_or)(const drag_shots *shots, int column, size_t shot, double absent) {
    const REAL *numbers = (const REAL *)shots->input[column];
    return numbers ? numbers[shot] : (REAL)absent;
}

static NAMED(drag_vector) NAMED(column_vector)(const drag_shots *shots, int x, size_t shot) {
    NAMED(drag_vector)
    read = {NAMED(column_or)(shots, x, shot, 0), NAMED(column_or)(shots, x + 1, shot, 0),
            NAMED(column_or)(shots, x + 2, shot, 0)};
    return read;
}

/* The columns from the target's place to its drag, which start at `first`. */
static NAMED(drag_encounter)
    NAMED(column_encounter)(const drag_shots *shots, int first, size_t shot) {
    NAMED(drag_encounter) read;
    memset(&read, 0, sizeof read);
    read.target = NAMED(column_vector)(shots, first, shot);
    read.target_velocity = NAMED(column_vector)(shots, first + 3, shot);
    read.shooter_velocity = NAMED(column_vector)(shots, first + 6, shot);
    read.wind = NAMED(column_vector)(shots, first + 9, shot);
    read.down = NAMED(column_vector)(shots, first + 12, shot);
    read.target_acceleration = NAMED(column_vector)(shots, first + 15, shot);
    read.target_gravity = NAMED(column_or)(shots, first + 18, shot, 0);
    REAL drag = NAMED(column_or)(shots, first + 19, shot, (double)NAN);
    read.target_has_drag = !isnan(drag);
    read.target_drag = read.target_has_drag ? drag : 0;
    return read;
}

static void NAMED(column_store)(const drag_shots *shots, int first, size_t shot, int count,
                                const REAL *results) {
    for (int i = 0; i < count; i++)
        ((REAL *)shots->result[first + i])[shot] = results[i];
}

void NAMED(drag_velocity_columns)(const drag_world *world, double tolerance,
                                  const drag_shots *shots) {
    (void)tolerance;
    for (size_t i = 0; i < shots->count; i++) {
        REAL time = NAMED(column_or)(shots, 2, i, (double)NAN), vx, vy;
        shots->status[0][i] =
            (uint8_t)NAMED(drag_velocity)(world, NAMED(column_or)(shots, 0, i, 0),
                                          NAMED(column_or)(shots, 1, i, 0), time, &vx, &vy);
        REAL results[] = {
            vx,   vy, (REAL)hypot((double)vx, (double)vy), (REAL)atan2((double)vy, (double)vx), 0,
            time, 0};
        NAMED(column_store)(shots, 0, i, 7, results);
    }
}

void NAMED(drag_position_columns)(const drag_world *world, double tolerance,
                                  const drag_shots *shots) {
    (void)tolerance;
    for (size_t i = 0; i < shots->count; i++) {
        double angle = (double)NAMED(column_or)(shots, 1, i, (double)NAN);
        double speed = (double)NAMED(column_or)(shots, 2, i, (double)NAN);
        double step = (double)NAMED(column_or)(shots, 4, i, (double)NAN);
        REAL time = NAMED(column_or)(shots, 3, i, (double)NAN), apex_time;
        NAMED(drag_state)
        start = {0, NAMED(column_or)(shots, 0, i, 0), (REAL)(speed * cos(angle)),
                 (REAL)(speed * sin(angle))};
        NAMED(drag_state) now, apex, rest;
        drag_status of_apex = NAMED(drag_apex)(world, start, &apex, &apex_time);
        drag_status of_rest = NAMED(drag_rest)(world, start, &rest);
        drag_status status = isnan(step)
                                 ? NAMED(drag_position)(world, start, time, &now)
                                 : NAMED(drag_position_at_step)(world, start, (int64_t)step, &now);
        if (isnan(step) && isnan(time))
            status = world->settings.gravity > 0 ? of_apex : of_rest;
        shots->status[0][i] = (uint8_t)status;
        REAL results[] = {
            now.x,     now.y,      now.vx,
            now.vy,    apex.x,     apex.y,
            apex_time, rest.x,     rest.y,
            0 * now.x, 0 * now.x,  isnan(step) ? time : (REAL)(step * world->settings.dt),
            (REAL)NAN, 0 * apex.x, 0 * rest.x};
        NAMED(column_store)(shots, 0, i, 15, results);
    }
}

void NAMED(drag_reach_columns)(const drag_world *world, double tolerance, const drag_shots *shots) {
    (void)tolerance;
    for (size_t i = 0; i < shots->count; i++)
        for (int arc = 0; arc < 2; arc++) {
            REAL found[3];
            shots->status[arc][i] =
                (uint8_t)(arc ? NAMED(drag_least_speed) : NAMED(drag_greatest_range))(
                    world, NAMED(column_or)(shots, 0, i, 0),
                    NAMED(column_or)(shots, 1 + arc, i, (double)NAN), found, found + 1, found + 2);
            NAMED(column_store)(shots, 3 * arc, i, 3, found);
        }
}

void NAMED(drag_intercept_columns)(const drag_world *world, double tolerance,
                                   const drag_shots *shots) {
    (void)tolerance;
    for (size_t i = 0; i < shots->count; i++) {
        NAMED(drag_encounter) encounter = NAMED(column_encounter)(shots, 1, i);
        encounter.speed = NAMED(column_or)(shots, 0, i, 0);
        encounter.barrel = NAMED(column_or)(shots, 21, i, 0);
        NAMED(drag_hit) hits[2];
        NAMED(drag_intercept)(world, &encounter, &hits[0], &hits[1]);
        for (int arc = 0; arc < 2; arc++) {
            const NAMED(drag_hit) *hit = &hits[arc];
            REAL results[] = {hit->time,       hit->aim.x,      hit->aim.y,     hit->aim.z,
                              hit->velocity.x, hit->velocity.y, hit->velocity.z};
            shots->status[arc][i] = (uint8_t)hit->status;
            NAMED(column_store)(shots, 7 * arc, i, 7, results);
        }
    }
}

#undef REAL
#undef NAMED
