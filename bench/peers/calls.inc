/* The shots and the calls in one precision. */

#ifndef EVERY_CALL
#define S TYPED(shots)
#define ONE_SHOT(given) S.height[i], S.angle[i], S.given[i]
#define TWO &S.out[0][i], &S.out[1][i]
#define THREE TWO, &S.out[2][i]
#define COLUMNS(given) CALL_SHOTS, S.height, S.angle, S.given
#define RESULTS S.out[0], S.out[1], S.status[0]

/* The same function of libdrag, as the other compiler built it. */
#define OTHER(function)                                                                            \
    ({                                                                                             \
        static typeof(function) *found;                                                            \
        found = found ?: (typeof(found))look_up("other/libdrag", G_STRINGIFY(function));           \
    })

#define ARCS(which)                                                                                \
    &(TYPED(drag_arc_arrays)){S.status[which], S.out[2 * (size_t)(which)],                         \
                              S.out[2 * (size_t)(which) + 1]}
#define HITS(which)                                                                                \
    &(TYPED(drag_hit_arrays)){.status = S.status[which],                                           \
                              .time = S.out[4 * (size_t)(which)],                                  \
                              .velocity = {S.out[4 * (size_t)(which) + 1],                         \
                                           S.out[4 * (size_t)(which) + 2],                         \
                                           S.out[4 * (size_t)(which) + 3]}}
#define INTERCEPT(encounters) TYPED(drag_intercept)(&curved, &S.encounters[i], S.hits, S.hits + 1)
#define THROW(by, given) TYPED(drag_throw_by_##by)(&curved, &S.thrown_at[i], S.given[i], &S.thrown)
#define BODY(at, given) TYPED(drag_body_at_##at)(&curved, &S.launch[i], S.given[i], &S.body)

#define PEER(name, problem, given)                                                                 \
    ({                                                                                             \
        static const drag_solver *found;                                                           \
        found = found ?: look_up(name, "drag_plugin");                                             \
        found->solve[problem][PRECISION](&curved, 0,                                               \
                                         &(drag_shots){.count = CALL_SHOTS,                        \
                                                       .input = {S.height, S.angle, S.given},      \
                                                       .result = {S.out[0], S.out[1]},             \
                                                       .status = {S.status[0]},                    \
                                                       .rounds = S.rounds});                       \
    })

/* Each row gives a name, how many shots or points a call handles, and the call. */
/* clang-format off */
#define EVERY_CALL(DO)                                                                             \
    DO(boost, CALL_SHOTS, PEER("peers/boost", DRAG_SPEED, distance))                               \
    DO(boost_range, CALL_SHOTS, PEER("peers/boost", DRAG_RANGE, speed))                            \
    DO(plain_boost, CALL_SHOTS, PEER("plain-boost", DRAG_SPEED, distance))                         \
    DO(plain_boost_range, CALL_SHOTS, PEER("plain-boost", DRAG_RANGE, speed))                      \
    DO(sleef, CALL_SHOTS, PEER("peers/sleef", DRAG_SPEED, distance))                               \
    DO(sleef_range, CALL_SHOTS, PEER("peers/sleef", DRAG_RANGE, speed))                            \
    DO(vacuum, 1, TYPED(vacuum_angles)(S.height[i], S.distance[i], S.speed[i], TWO))               \
    DO(speed, 1, TYPED(drag_speed)(&curved, ONE_SHOT(distance), TWO))                              \
    DO(speed_by_chord, 1, TYPED(drag_speed)(&chorded, ONE_SHOT(distance), TWO))                    \
    DO(speed_without_fma, 1, TYPED(drag_speed)(&portable, ONE_SHOT(distance), TWO))                \
    DO(speed_batch, CALL_SHOTS, TYPED(drag_speed_batch)(&curved, COLUMNS(distance), RESULTS))      \
    DO(speed_batch_by_chord, CALL_SHOTS,                                                           \
       TYPED(drag_speed_batch)(&chorded, COLUMNS(distance), RESULTS))                              \
    DO(speed_batch_other_compiler, CALL_SHOTS,                                                     \
       OTHER(TYPED(drag_speed_batch))(&curved, COLUMNS(distance), RESULTS))                        \
    DO(range, 1, TYPED(drag_range)(&curved, ONE_SHOT(speed), TWO))                                 \
    DO(range_by_chord, 1, TYPED(drag_range)(&chorded, ONE_SHOT(speed), TWO))                       \
    DO(range_by_step, 1, TYPED(drag_range)(&stepped, ONE_SHOT(speed), TWO))                        \
    DO(range_on_slope, 1, TYPED(drag_range_on_slope)(&curved, ONE_SHOT(speed), S.slope[i], TWO))   \
    DO(range_in_godot4, 1, TYPED(drag_range)(&godot4, ONE_SHOT(speed), TWO))                       \
    DO(range_in_bullet, 1, TYPED(drag_range)(&bullet, ONE_SHOT(speed), TWO))                       \
    DO(range_without_fma, 1, TYPED(drag_range)(&portable, ONE_SHOT(speed), TWO))                   \
    DO(range_batch, CALL_SHOTS, TYPED(drag_range_batch)(&curved, COLUMNS(speed), RESULTS))         \
    DO(range_batch_by_chord, CALL_SHOTS,                                                           \
       TYPED(drag_range_batch)(&chorded, COLUMNS(speed), RESULTS))                                 \
    DO(range_batch_by_step, CALL_SHOTS,                                                            \
       TYPED(drag_range_batch)(&stepped, COLUMNS(speed), RESULTS))                                 \
    DO(range_batch_on_slope, CALL_SHOTS,                                                           \
       TYPED(drag_range_on_slope_batch)(&curved, COLUMNS(speed), S.slope, RESULTS))                \
    DO(range_batch_other_compiler, CALL_SHOTS,                                                     \
       OTHER(TYPED(drag_range_batch))(&curved, COLUMNS(speed), RESULTS))                           \
    DO(angle, 1,                                                                                   \
       TYPED(drag_angle)(&curved, S.height[i], S.distance[i], S.speed[i], S.arcs, S.arcs + 1))     \
    DO(angle_batch, CALL_SHOTS,                                                                    \
       TYPED(drag_angle_batch)(&curved, CALL_SHOTS, S.height, S.distance, S.speed, ARCS(0),        \
                               ARCS(1)))                                                           \
    DO(intercept, 1, INTERCEPT(encounter))                                                         \
    DO(intercept_from_barrel, 1, INTERCEPT(from_barrel))                                           \
    DO(intercept_accelerating, 1, INTERCEPT(accelerating))                                         \
    DO(intercept_falling, 1, INTERCEPT(falling))                                                   \
    DO(intercept_batch, CALL_SHOTS,                                                                \
       TYPED(drag_intercept_batch)(&curved, CALL_SHOTS, &S.encounters, HITS(0), HITS(1)))          \
    DO(greatest_range, 1, TYPED(drag_greatest_range)(&curved, S.height[i], S.speed[i], THREE))     \
    DO(least_speed, 1, TYPED(drag_least_speed)(&curved, S.height[i], S.distance[i], THREE))        \
    DO(velocity, 1, TYPED(drag_velocity)(&curved, S.height[i], S.distance[i], S.time[i], TWO))     \
    DO(throw_by_time, 1, THROW(time, time))                                                        \
    DO(throw_by_apex, 1, THROW(apex, time))                                                        \
    DO(throw_by_angle, 1, THROW(angle, angle))                                                     \
    DO(throw_at_falling, 1, TYPED(drag_throw_by_time)(&curved, &S.caught[i], S.time[i], &S.thrown)) \
    DO(position, 1, TYPED(drag_position)(&curved, S.start[i], S.time[i], S.path))                  \
    DO(position_at_step, 1, TYPED(drag_position_at_step)(&curved, S.start[i], S.step[i], S.path))  \
    DO(path, PATH_POINTS,                                                                          \
       TYPED(drag_path)(&curved, S.start[i], S.time[i] / PATH_POINTS, PATH_POINTS, S.path))        \
    DO(apex, 1, TYPED(drag_apex)(&curved, S.start[i], S.path, S.out[0]))                           \
    DO(rest, 1, TYPED(drag_rest)(&weightless, S.start[i], S.path))                                 \
    DO(body_at_time, 1, BODY(time, time))                                                          \
    DO(body_at_step, 1, BODY(step, step))                                                          \
    DO(body_at_distance, 1, BODY(distance, distance))                                              \
    DO(body_at_apex, 1, TYPED(drag_body_at_apex)(&curved, &S.launch[i], &S.body))                  \
    DO(body_at_rest, 1, TYPED(drag_body_at_rest)(&weightless, &S.in_still_air[i], &S.body))        \
    DO(terminal_speed, 1, TYPED(drag_terminal_speed)(&curved, &S.out[0][i]))                       \
    DO(radians, 1, S.out[0][i] = TYPED(drag_radians)((double)S.speed[i]))                          \
    DO(prepare, 1, drag_prepare(&prepared, &curved.settings))                                      \
    DO(prepare_box2d3, 1, drag_prepare(&prepared, &box2d3.settings))                               \
    DO(prepare_bullet, 1, drag_prepare(&prepared, &bullet.settings))                               \
    DO(fit, CALL_SHOTS, drag_fit(&logged, nullptr, &fitted))
/* clang-format on */

#define DEFINE_CALL(name, each, call)                                                              \
    static void TYPED(time_##name)(void *) {                                                       \
        for (size_t i = 0; i < CALL_SHOTS; i += (each))                                            \
            (void)(call);                                                                          \
    }
#endif

/* A column is no multiple of a page long, or all would share one set of the cache. */
typedef REAL TYPED(column)[CALL_SHOTS + 80];

static struct {
    alignas(64) TYPED(column) height, angle, speed, distance, time, slope, out[8];
    TYPED(column) depth, sideways, onwards, shooter_vx, shooter_vz, wind;
    uint8_t status[2][CALL_SHOTS];
    int32_t rounds[CALL_SHOTS], step[CALL_SHOTS];
    TYPED(drag_state) start[CALL_SHOTS], path[PATH_POINTS];
    TYPED(drag_launch) launch[CALL_SHOTS], in_still_air[CALL_SHOTS];
    TYPED(drag_encounter) encounter[CALL_SHOTS], thrown_at[CALL_SHOTS], from_barrel[CALL_SHOTS];
    TYPED(drag_encounter) accelerating[CALL_SHOTS], falling[CALL_SHOTS], caught[CALL_SHOTS];
    TYPED(drag_encounter_arrays) encounters;
    TYPED(drag_body) body;
    TYPED(drag_throw) thrown;
    TYPED(drag_arc) arcs[2];
    TYPED(drag_hit) hits[2];
} S;

static void TYPED(set_shot)(size_t i, const double drawn[9]) {
    REAL height = S.height[i] = (REAL)(10 * drawn[0]);
    REAL angle = S.angle[i] = (REAL)drag_radians(5 + 80 * drawn[1]);
    REAL speed = S.speed[i] = (REAL)(5 + 95 * drawn[2]);
    REAL distance = S.distance[i] = (REAL)(2 + 98 * drawn[3]);
    S.time[i] = (REAL)(0.1 + 5 * drawn[4]);
    S.step[i] = (int32_t)(50 * S.time[i]);
    S.slope[i] = (REAL)drag_radians(40 * drawn[8] - 20);
    S.depth[i] = -height;
    REAL sideways = S.sideways[i] = (REAL)(20 * drawn[5] - 10);
    REAL onwards = S.onwards[i] = (REAL)(20 * drawn[6] - 10);
    TYPED(drag_vector) wind = {0, 0, S.wind[i] = (REAL)(6 * drawn[7] - 3)};
    TYPED(drag_vector) shooter = {S.shooter_vx[i] = 2, 0, S.shooter_vz[i] = 1};

    S.start[i] = (TYPED(drag_state)){0, height, speed * cos(angle), speed * sin(angle)};
    S.launch[i] = S.in_still_air[i] = (TYPED(drag_launch)){
        .position = {0, height, 0}, .velocity = {S.start[i].vx, S.start[i].vy, sideways}};
    S.launch[i].wind = wind;

    S.thrown_at[i] = (TYPED(drag_encounter)){.target = {distance, -height, sideways},
                                             .target_velocity = {onwards, 0, sideways},
                                             .shooter_velocity = shooter,
                                             .wind = wind};
    S.encounter[i] = S.thrown_at[i];
    S.encounter[i].speed = speed;
    S.from_barrel[i] = S.accelerating[i] = S.falling[i] = S.encounter[i];
    S.from_barrel[i].barrel = 1;
    S.accelerating[i].target_acceleration = (TYPED(drag_vector)){sideways / 4, 0, onwards / 4};
    S.falling[i].target_gravity = (REAL)curved.settings.gravity;
    S.falling[i].target_drag = (REAL)0.05;
    S.caught[i] = S.falling[i];
    S.caught[i].speed = 0;
    S.encounters =
        (TYPED(drag_encounter_arrays)){.speed = S.speed,
                                       .target = {S.distance, S.depth, S.sideways},
                                       .target_velocity = {S.onwards, nullptr, S.sideways},
                                       .shooter_velocity = {S.shooter_vx, nullptr, S.shooter_vz},
                                       .wind = {nullptr, nullptr, S.wind}};
}

/* Both angles with no drag: the least that any aiming call could cost. */
static inline void TYPED(vacuum_angles)(REAL height, REAL distance, REAL speed, REAL *low,
                                        REAL *high) {
    REAL gravity = (REAL)curved.settings.gravity, square = speed * speed, run = gravity * distance;
    REAL spare = square * (square + 2 * gravity * height) - run * run;
    *low = *high = (REAL)NAN;
    if (spare >= 0) {
        *low = atan2(square - sqrt(spare), run);
        *high = atan2(square + sqrt(spare), run);
    }
}

EVERY_CALL(DEFINE_CALL)

#undef REAL
#undef TYPED
#undef PRECISION
