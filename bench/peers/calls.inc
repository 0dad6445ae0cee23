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

#define PEER(name, problem, given)                                                                 \
    ({                                                                                             \
        static const drag_solver *found;                                                           \
        found = found ?: look_up("peers/" name, "drag_plugin");                                    \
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
    DO(boost, CALL_SHOTS, PEER("boost", DRAG_SPEED, distance))                                     \
    DO(boost_range, CALL_SHOTS, PEER("boost", DRAG_RANGE, speed))                                  \
    DO(sleef, CALL_SHOTS, PEER("sleef", DRAG_SPEED, distance))                                     \
    DO(sleef_range, CALL_SHOTS, PEER("sleef", DRAG_RANGE, speed))                                  \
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
    DO(intercept, 1, TYPED(drag_intercept)(&curved, &S.encounter[i], S.hits, S.hits + 1))          \
    DO(greatest_range, 1, TYPED(drag_greatest_range)(&curved, S.height[i], S.speed[i], THREE))     \
    DO(least_speed, 1, TYPED(drag_least_speed)(&curved, S.height[i], S.distance[i], THREE))        \
    DO(velocity, 1, TYPED(drag_velocity)(&curved, S.height[i], S.distance[i], S.time[i], TWO))     \
    DO(position, 1, TYPED(drag_position)(&curved, S.start[i], S.time[i], S.path))                  \
    DO(position_at_step, 1, TYPED(drag_position_at_step)(&curved, S.start[i], S.step[i], S.path))  \
    DO(path, PATH_POINTS,                                                                          \
       TYPED(drag_path)(&curved, S.start[i], S.time[i] / PATH_POINTS, PATH_POINTS, S.path))        \
    DO(apex, 1, TYPED(drag_apex)(&curved, S.start[i], S.path, S.out[0]))                           \
    DO(rest, 1, TYPED(drag_rest)(&weightless, S.start[i], S.path))                                 \
    DO(prepare, 1, drag_prepare(&prepared, &curved.settings))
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
    alignas(64) TYPED(column) height, angle, speed, distance, time, slope, out[4];
    uint8_t status[2][CALL_SHOTS];
    int32_t rounds[CALL_SHOTS], step[CALL_SHOTS];
    TYPED(drag_state) start[CALL_SHOTS], path[PATH_POINTS];
    TYPED(drag_encounter) encounter[CALL_SHOTS];
    TYPED(drag_arc) arcs[2];
    TYPED(drag_hit) hits[2];
} S;

static void TYPED(set_shot)(size_t i, const double drawn[9]) {
    REAL height = S.height[i] = (REAL)(10 * drawn[0]);
    REAL angle = S.angle[i] = (REAL)drag_radians(5 + 80 * drawn[1]);
    REAL speed = S.speed[i] = (REAL)(5 + 95 * drawn[2]);
    REAL distance = S.distance[i] = (REAL)(2 + 98 * drawn[3]);
    REAL sideways = (REAL)(20 * drawn[5] - 10), onwards = (REAL)(20 * drawn[6] - 10);
    S.time[i] = (REAL)(0.1 + 5 * drawn[4]);
    S.step[i] = (int32_t)(50 * S.time[i]);
    S.slope[i] = (REAL)drag_radians(40 * drawn[8] - 20);
    S.start[i] = (TYPED(drag_state)){0, height, speed * cos(angle), speed * sin(angle)};
    S.encounter[i] = (TYPED(drag_encounter)){.speed = speed,
                                             .target = {distance, -height, sideways},
                                             .target_velocity = {onwards, 0, sideways},
                                             .shooter_velocity = {2, 0, 1},
                                             .wind = {0, 0, (REAL)(6 * drawn[7] - 3)}};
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
