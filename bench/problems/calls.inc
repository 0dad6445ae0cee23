/* libdrag's aiming functions in one precision, with results in the order of their problems. */

static void TYPED(keep)(answer *out, size_t first, size_t count, const REAL *results) {
    for (size_t i = 0; i < count; i++)
        out->result[first + i] = (double)results[i];
}

static void TYPED(call_velocity)(const drag_world *world, const double *in, answer *out) {
    REAL vx, vy;
    out->status[0] = (uint8_t)TYPED(drag_velocity)(
        world, (REAL)in[INPUT_HEIGHT], (REAL)in[INPUT_DISTANCE], (REAL)in[INPUT_TIME], &vx, &vy);
    REAL speed = (REAL)hypot((double)vx, (double)vy), angle = (REAL)atan2((double)vy, (double)vx);
    TYPED(keep)(out, 0, 4, (REAL[]){vx, vy, speed, angle});
}

static void TYPED(call_position)(const drag_world *world, const double *in, answer *out) {
    double speed = in[INPUT_SPEED], angle = in[INPUT_ANGLE_RAD];
    TYPED(drag_state) start = {0, (REAL)in[INPUT_HEIGHT], (REAL)(speed * cos(angle)),
                               (REAL)(speed * sin(angle))};
    TYPED(drag_state) now, apex, rest;
    REAL apex_time;
    drag_status of_apex = TYPED(drag_apex)(world, start, &apex, &apex_time);
    drag_status of_rest = TYPED(drag_rest)(world, start, &rest);
    drag_status status =
        isnan(in[INPUT_STEP])
            ? TYPED(drag_position)(world, start, (REAL)in[INPUT_TIME], &now)
            : TYPED(drag_position_at_step)(world, start, (int64_t)in[INPUT_STEP], &now);
    if (isnan(in[INPUT_STEP]) && isnan(in[INPUT_TIME]))
        status = world->settings.gravity > 0 ? of_apex : of_rest;
    out->status[0] = (uint8_t)status;
    REAL results[] = {now.x, now.y, now.vx, now.vy, apex.x, apex.y, apex_time, rest.x, rest.y};
    TYPED(keep)(out, 0, G_N_ELEMENTS(results), results);
}

static void TYPED(call_reach)(const drag_world *world, const double *in, answer *out) {
    REAL height = (REAL)in[INPUT_HEIGHT], found[6];
    REAL speed = (REAL)in[INPUT_SPEED], distance = (REAL)in[INPUT_DISTANCE];
    drag_status greatest =
        TYPED(drag_greatest_range)(world, height, speed, &found[0], &found[1], &found[2]);
    drag_status least =
        TYPED(drag_least_speed)(world, height, distance, &found[3], &found[4], &found[5]);
    out->status[0] = (uint8_t)(isnan(speed) ? AIMING_NOT_ASKED : greatest);
    out->status[1] = (uint8_t)(isnan(distance) ? AIMING_NOT_ASKED : least);
    TYPED(keep)(out, 0, G_N_ELEMENTS(found), found);
}

static TYPED(drag_vector) TYPED(vector_at)(const double *in, input_id x) {
    return (TYPED(drag_vector)){(REAL)in[x], (REAL)in[x + 1], (REAL)in[x + 2]};
}

static void TYPED(call_intercept)(const drag_world *world, const double *in, answer *out) {
    TYPED(drag_encounter) encounter = {(REAL)in[INPUT_SPEED],
                                       TYPED(vector_at)(in, INPUT_TARGET_X),
                                       TYPED(vector_at)(in, INPUT_TARGET_VX),
                                       TYPED(vector_at)(in, INPUT_SHOOTER_VX),
                                       TYPED(vector_at)(in, INPUT_WIND_X),
                                       TYPED(vector_at)(in, INPUT_DOWN_X)};
    TYPED(drag_hit) hits[DRAG_MAX_ARCS];
    TYPED(drag_intercept)(world, &encounter, &hits[0], &hits[1]);
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++) {
        const TYPED(drag_hit) *hit = &hits[arc];
        REAL results[] = {hit->time,       hit->aim.x,      hit->aim.y,     hit->aim.z,
                          hit->velocity.x, hit->velocity.y, hit->velocity.z};
        out->status[arc] = (uint8_t)hit->status;
        TYPED(keep)(out, arc * G_N_ELEMENTS(results), G_N_ELEMENTS(results), results);
    }
}

#undef REAL
#undef TYPED
