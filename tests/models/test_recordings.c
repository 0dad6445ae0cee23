/* The presets against recordings of the engines themselves. */
#include "tests/support/testing.h"

#include <float.h>
#include <math.h>

#include "reference/simulator/simulator.h"
#include "solvers/model/flight.h"
#include "solvers/model/steps.h"

constexpr long RECORDED_STEPS = 5000; /* of a body in sleep.csv that never lay still */

typedef struct recording {
    launch shot;
    long step;
    body seen;
} recording;

typedef void judge(const recording *row);

/* A missing or empty cell is 0. */
static double cell(GHashTable *row, const char *name, bool is_float) {
    const char *text = g_hash_table_lookup(row, name);
    return !text ? 0 : is_float ? (double)strtof(text, nullptr) : strtod(text, nullptr);
}

static recording read_row(GHashTable *row, const char *file) {
    const char *name = g_hash_table_lookup(row, "model");
    drag_model model = 0;
    while (!g_str_equal(drag_model_name(model), name ? name : file))
        model++;
    bool f32 = g_strcmp0(g_hash_table_lookup(row, "precision"), "f64") != 0;
    return (recording){
        {{.model = model,
          .gravity = cell(row, "gravity", f32),
          .drag = cell(row, "drag", f32),
          .dt = cell(row, "dt", f32),
          .max_speed = cell(row, "max_speed", f32),
          .substeps = (int)cell(row, "substeps", false),
          .no_sleep = !g_str_equal(file, "sleep")},
         f32 ? SIMULATE_F32 : SIMULATE_F64,
         .start = {cell(row, "x0", f32), cell(row, "y0", f32), cell(row, "vx0", f32),
                   cell(row, "vy0", f32)}},
        lround(cell(row, "step", false)),
        {cell(row, "x", f32), cell(row, "y", f32), cell(row, "vx", f32), cell(row, "vy", f32)}};
}

static void judge_file(const char *file, judge *check) {
    g_autofree char *path = g_strdup_printf("tests/data/engines/%s.csv", file), *text = nullptr;
    assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", 0);
    g_auto(GStrv) names = g_strsplit(lines[0], ",", 0);
    assert_true(g_strv_length(lines) > 70);
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, ",", 0);
        g_autoptr(GHashTable) row = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t i = 0; names[i]; i++)
            g_hash_table_insert(row, names[i], cells[i]);
        recording read = read_row(row, file);
        check(&read);
    }
}

static bool is_same(double a, double b) {
    return a == b && signbit(a) == signbit(b);
}

/* Havok's source is closed. It rounds in some other way, which a float's drift covers. */
static void is_reproduced(const recording *row) {
    body got = simulator_state(&row->shot, row->step), seen = row->seen;
    drag_model model = row->shot.settings.model;
    double drift = 4 * (double)FLT_EPSILON * (double)row->step;
    bool is_near = hypot(got.x - seen.x, got.y - seen.y) <= drift * hypot(seen.x, seen.y) &&
                   hypot(got.vx - seen.vx, got.vy - seen.vy) <= drift * hypot(seen.vx, seen.vy);
    bool is_exact = is_same(got.x, seen.x) && is_same(got.y, seen.y) && is_same(got.vx, seen.vx) &&
                    is_same(got.vy, seen.vy);
    if (model == DRAG_HAVOK ? !is_near : !is_exact)
        fail_msg("%s, drag %g, step %ld: %.17g %.17g %.17g %.17g for %.17g %.17g %.17g %.17g",
                 drag_model_name(model), row->shot.settings.drag, row->step, got.x, got.y, got.vx,
                 got.vy, seen.x, seen.y, seen.vx, seen.vy);
}

static void every_flight_is_reproduced(void **) {
    for (drag_model model = DRAG_PHYSX; model <= DRAG_BULLET; model++)
        judge_file(drag_model_name(model), is_reproduced);
    judge_file("flights", is_reproduced);
}

/* Both by libdrag's closed form and by the simulator. */
static void sleeps_alike(const recording *row) {
    const body *start = &row->shot.start, *seen = &row->seen;
    drag_world world;
    assert_int_equal(drag_prepare(&world, &row->shot.settings), DRAG_OK);
    drag_model model = world.settings.model;
    if (model == DRAG_ODE) /* it stops damping at 1 cm/s, as docs/engines.md says */
        return;
    double last = drag_sleep_step(&world, (drag_vector){start->vx, start->vy, 0},
                                  (drag_vector){0, -world.settings.gravity, 0}, (drag_vector){});
    long steps = isfinite(last) ? RECORDED_STEPS : row->step;
    step_sums sums = drag_sum_steps(&world, fmin(last, (double)steps));
    double coast = drag_steps_coast(&world, sums).high, drop = drag_steps_drop(&world, sums).high;
    body state = simulator_state(&row->shot, steps);
    /* Havok lets a falling body stay awake for longer. */
    double share = model == DRAG_HAVOK && world.settings.gravity > 0 ? 0.015 : 0.003;
    double allowed = share * hypot(seen->x, seen->y);
    assert_within(hypot(start->vx * coast - seen->x, start->vy * coast - drop - seen->y), 0,
                  allowed);
    assert_within(hypot(state.x - seen->x, state.y - seen->y), 0, allowed);
    assert_int_equal(isfinite(last), row->step < RECORDED_STEPS && world.rule.sleep_speed > 0);
    assert_int_equal(isfinite(last), state.vx == 0 && state.vy == 0);
}

static void bodies_sleep_where_the_engines_leave_them(void **) {
    judge_file("sleep", sleeps_alike);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_flight_is_reproduced),
                                       cmocka_unit_test(bodies_sleep_where_the_engines_leave_them)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
