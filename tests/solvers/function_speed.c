/* make function-speed: every public function beside drag_speed, on ordinary shots in `physx`. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "bench/scoring/timing/stopwatch.h"
#include "solvers/drag_aim.h"

constexpr int SHOTS = 4096;
constexpr int PATH_POINTS = 64;
constexpr int REPETITIONS = 11;

static drag_world curved, chorded, stepped, weightless, prepared;

#define DECLARE_SHOTS(real, f)                                                                     \
    static struct {                                                                                \
        real height[SHOTS], angle[SHOTS], speed[SHOTS], distance[SHOTS], time[SHOTS];              \
        real out[3][SHOTS];                                                                        \
        uint8_t status[SHOTS];                                                                     \
        drag_state##f start[SHOTS], path[PATH_POINTS];                                             \
        drag_encounter##f encounter[SHOTS];                                                        \
        drag_arc##f arcs[2];                                                                       \
        drag_hit##f hits[2];                                                                       \
    } shots##f;                                                                                    \
    static void set_shot##f(size_t i, const double drawn[8]) {                                     \
        real height = (real)(10 * drawn[0]), angle = (real)drag_radians(5 + 80 * drawn[1]);        \
        real speed = (real)(5 + 95 * drawn[2]), distance = (real)(2 + 98 * drawn[3]);              \
        real sideways = (real)(20 * drawn[5] - 10), onwards = (real)(20 * drawn[6] - 10);          \
        shots##f.height[i] = height;                                                               \
        shots##f.angle[i] = angle;                                                                 \
        shots##f.speed[i] = speed;                                                                 \
        shots##f.distance[i] = distance;                                                           \
        shots##f.time[i] = (real)(0.1 + 5 * drawn[4]);                                             \
        shots##f.start[i] =                                                                        \
            (drag_state##f){0, height, speed * cos##f(angle), speed * sin##f(angle)};              \
        shots##f.encounter[i] = (drag_encounter##f){.speed = speed,                                \
                                                    .target = {distance, -height, sideways},       \
                                                    .target_velocity = {onwards, 0, sideways},     \
                                                    .shooter_velocity = {2, 0, 1},                 \
                                                    .wind = {0, 0, (real)(6 * drawn[7] - 3)}};     \
    }

DECLARE_SHOTS(double, )
DECLARE_SHOTS(float, f)

/* clang-format off */
#define ONE_SHOT(s, given) (s).height[i], (s).angle[i], (s).given[i], &(s).out[0][i], &(s).out[1][i]
#define COLUMNS(s, given) SHOTS, (s).height, (s).angle, (s).given, (s).out[0], (s).out[1], (s).status
#define THREE(s) &(s).out[0][i], &(s).out[1][i], &(s).out[2][i]

/* Each row gives a name, how many shots or points a call handles, and the call. */
#define EACH_CALL(DO, f, s)                                                                        \
    DO(drag_speed##f, 1, drag_speed##f(&curved, ONE_SHOT(s, distance)))                            \
    DO(drag_range##f, 1, drag_range##f(&curved, ONE_SHOT(s, speed)))                               \
    DO(drag_speed##f##_by_chord, 1, drag_speed##f(&chorded, ONE_SHOT(s, distance)))                \
    DO(drag_range##f##_by_step, 1, drag_range##f(&stepped, ONE_SHOT(s, speed)))                    \
    DO(drag_speed_batch##f, SHOTS, drag_speed_batch##f(&curved, COLUMNS(s, distance)))             \
    DO(drag_range_batch##f, SHOTS, drag_range_batch##f(&curved, COLUMNS(s, speed)))                \
    DO(drag_angle##f, 1,                                                                           \
       drag_angle##f(&curved, (s).height[i], (s).distance[i], (s).speed[i], (s).arcs, (s).arcs + 1)) \
    DO(drag_intercept##f, 1, drag_intercept##f(&curved, &(s).encounter[i], (s).hits, (s).hits + 1)) \
    DO(drag_greatest_range##f, 1,                                                                  \
       drag_greatest_range##f(&curved, (s).height[i], (s).speed[i], THREE(s)))                     \
    DO(drag_least_speed##f, 1,                                                                     \
       drag_least_speed##f(&curved, (s).height[i], (s).distance[i], THREE(s)))                     \
    DO(drag_velocity##f, 1,                                                                        \
       drag_velocity##f(&curved, (s).height[i], (s).distance[i], (s).time[i], (s).out[0], (s).out[1])) \
    DO(drag_position##f, 1, drag_position##f(&curved, (s).start[i], (s).time[i], (s).path))        \
    DO(drag_position_at_step##f, 1,                                                                \
       drag_position_at_step##f(&curved, (s).start[i], (int64_t)(50 * (s).time[i]), (s).path))     \
    DO(drag_path##f, PATH_POINTS,                                                                  \
       drag_path##f(&curved, (s).start[i], (s).time[i] / PATH_POINTS, PATH_POINTS, (s).path))      \
    DO(drag_apex##f, 1, drag_apex##f(&curved, (s).start[i], (s).path, (s).out[0]))                 \
    DO(drag_rest##f, 1, drag_rest##f(&weightless, (s).start[i], (s).path))                         \
    DO(drag_radians##f, 1, drag_radians##f(shots.speed[i]))

#define EVERY_CALL(DO)                                                                             \
    EACH_CALL(DO, , shots)                                                                         \
    EACH_CALL(DO, f, shotsf)                                                                       \
    DO(drag_prepare, 1, drag_prepare(&prepared, &curved.settings))
/* clang-format on */

#define DEFINE_JOB(label, each, call)                                                              \
    static void time_##label(void *context) {                                                      \
        (void)context;                                                                             \
        for (size_t i = 0; i < SHOTS; i += (each))                                                 \
            (void)(call);                                                                          \
    }
#define LIST_JOB(label, each, call) {.name = #label, .run = time_##label, .items = SHOTS},

EVERY_CALL(DEFINE_JOB)

static void prepare_world(drag_world *world, double gravity, drag_landing landing) {
    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.drag = 0.2;
    settings.gravity = gravity;
    settings.landing = landing;
    drag_prepare(world, &settings);
}

int main(void) {
    prepare_world(&curved, 9.81, DRAG_LAND_CURVE);
    prepare_world(&chorded, 9.81, DRAG_LAND_CHORD);
    prepare_world(&stepped, 9.81, DRAG_LAND_STEP);
    prepare_world(&weightless, 0, DRAG_LAND_CURVE);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < SHOTS; i++) {
        double drawn[8];
        for (size_t each = 0; each < G_N_ELEMENTS(drawn); each++)
            drawn[each] = g_rand_double(random);
        set_shot(i, drawn);
        set_shotf(i, drawn);
    }

    timed_job jobs[] = {EVERY_CALL(LIST_JOB)};
    stopwatch_run(jobs, G_N_ELEMENTS(jobs), REPETITIONS, 0.004);
    printf("%-26s %10s %14s\n", "function", "ns a shot", "to drag_speed");
    for (const timed_job *job = jobs; job < jobs + G_N_ELEMENTS(jobs); job++)
        printf("%-26s %10.1f %14.1f\n", job->name, job->result.median_ns,
               job->result.median_ns / jobs[0].result.median_ns);
    return 0;
}
