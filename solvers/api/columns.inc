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
        NAMED(drag_encounter) encounter = NAMED(column_encounter)(shots, 5, i);
        encounter.target.y -= NAMED(column_or)(shots, 0, i, 0);
        encounter.target.x += NAMED(column_or)(shots, 1, i, 0);
        REAL time = NAMED(column_or)(shots, 2, i, (double)NAN);
        REAL apex = NAMED(column_or)(shots, 3, i, (double)NAN);
        REAL angle = NAMED(column_or)(shots, 4, i, (double)NAN);
        NAMED(drag_throw) made;
        drag_status status =
            !isnan(time) + !isnan(apex) + !isnan(angle) != 1
                ? NAMED(drag_throw_by_time)(world, &encounter, (REAL)NAN, &made)
            : !isnan(time) ? NAMED(drag_throw_by_time)(world, &encounter, time, &made)
            : !isnan(apex) ? NAMED(drag_throw_by_apex)(world, &encounter, apex, &made)
                           : NAMED(drag_throw_by_angle)(world, &encounter, angle, &made);
        shots->status[0][i] = (uint8_t)status;
        REAL results[] = {made.velocity.x, made.velocity.y, made.speed,  made.angle,
                          made.velocity.z, made.time,       made.heading};
        NAMED(column_store)(shots, 0, i, 7, results);
    }
}

static NAMED(drag_launch) NAMED(column_launch)(const drag_shots *shots, size_t shot) {
    NAMED(drag_launch)
    read = {NAMED(column_vector)(shots, 6, shot),
            NAMED(column_vector)(shots, 9, shot),
            NAMED(column_vector)(shots, 12, shot),
            NAMED(column_vector)(shots, 15, shot),
            {0}};
    double angle = (double)NAMED(column_or)(shots, 1, shot, (double)NAN), sine, cosine;
    double speed = (double)NAMED(column_or)(shots, 2, shot, (double)NAN);
    read.position.y += NAMED(column_or)(shots, 0, shot, 0);
    if (isnan(speed) && isnan(angle))
        return read;
    drag_sincos(angle, &sine, &cosine);
    speed = speed >= 0 && fabs(angle) <= UPRIGHT ? speed : (double)NAN;
    read.velocity.x = (REAL)(speed * cosine);
    read.velocity.y = (REAL)(speed * sine);
    return read;
}

/* At the step, or else the time, or else the distance. DRAG_STATUS_COUNT if none is given. */
static drag_status NAMED(column_body)(const drag_world *world, const NAMED(drag_launch) * from,
                                      const drag_shots *shots, size_t shot,
                                      NAMED(drag_body) * body) {
    REAL time = NAMED(column_or)(shots, 3, shot, (double)NAN);
    double step = (double)NAMED(column_or)(shots, 4, shot, (double)NAN);
    REAL distance = NAMED(column_or)(shots, 5, shot, (double)NAN);
    if (!isnan(step))
        return NAMED(drag_body_at_step)(
            world, from, step >= 0 && step < 0x1p63 && step == floor(step) ? (int64_t)step : -1,
            body);
    if (!isnan(time))
        return NAMED(drag_body_at_time)(world, from, time, body);
    drag_status status = NAMED(drag_body_at_distance)(world, from, distance, body);
    return isnan(distance) ? DRAG_STATUS_COUNT : status;
}

void NAMED(drag_position_columns)(const drag_world *world, double tolerance,
                                  const drag_shots *shots) {
    (void)tolerance;
    REAL terminal;
    NAMED(drag_terminal_speed)(world, &terminal);
    for (size_t i = 0; i < shots->count; i++) {
        NAMED(drag_launch) from = NAMED(column_launch)(shots, i);
        NAMED(drag_body) now, apex, rest;
        drag_status of_apex = NAMED(drag_body_at_apex)(world, &from, &apex);
        drag_status of_rest = NAMED(drag_body_at_rest)(world, &from, &rest);
        drag_status status = NAMED(column_body)(world, &from, shots, i, &now);
        if (status == DRAG_STATUS_COUNT)
            status = world->settings.gravity > 0 ? of_apex : of_rest;
        /* An apex that is left out must be one that does not exist. */
        if (status == DRAG_OK && (of_apex == DRAG_OUT_OF_RANGE || of_rest == DRAG_OUT_OF_RANGE))
            status = DRAG_OUT_OF_RANGE;
        shots->status[0][i] = (uint8_t)status;
        REAL results[] = {now.position.x,  now.position.y,  now.velocity.x, now.velocity.y,
                          apex.position.x, apex.position.y, apex.time,      rest.position.x,
                          rest.position.y, now.position.z,  now.velocity.z, now.time,
                          terminal,        apex.position.z, rest.position.z};
        for (size_t each = 0; status != DRAG_OK && each < sizeof results / sizeof *results; each++)
            results[each] = (REAL)NAN;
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
