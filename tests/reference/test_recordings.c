/* The f32 simulator against recordings of the engines themselves, bit for bit. */
#include "tests/support/testing.h"

#include <math.h>

#include "reference/simulator/simulator.h"

enum { LAUNCH, GRAVITY, DRAG, DT, MAX_SPEED, X0, Y0, VX0, VY0, STEP, X, Y, VX, VY, COLUMNS };

static void check_row(drag_model model, const char *line) {
    g_auto(GStrv) cells = g_strsplit(line, ",", 0);
    assert_int_equal(g_strv_length(cells), COLUMNS);
    double row[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        row[i] = (double)strtof(cells[i], nullptr);
    launch shot = {{.model = model,
                    .gravity = row[GRAVITY],
                    .drag = row[DRAG],
                    .dt = row[DT],
                    .max_speed = row[MAX_SPEED]},
                   SIMULATE_F32,
                   {row[X0], row[Y0], row[VX0], row[VY0]}};
    body state = simulator_state(&shot, lround(row[STEP]));
    const double simulated[] = {state.x, state.y, state.vx, state.vy};
    for (int i = 0; i < 4; i++)
        if (simulated[i] != row[X + i] || signbit(simulated[i]) != signbit(row[X + i]))
            fail_msg("%s gave %.9g in place %d of %s", drag_model_name(model), simulated[i], i,
                     line);
}

static void every_recorded_row_is_reproduced(void **state) {
    (void)state;
    for (drag_model model = DRAG_PHYSX; model <= DRAG_BULLET; model++) {
        if (model == DRAG_MOVE_DAMP_GRAVITY || model == DRAG_MOVE_GRAVITY_DAMP)
            continue; /* hand-written loops, with no engine to record */
        g_autofree char *path =
            g_strdup_printf("tests/data/engines/%s.csv", drag_model_name(model));
        g_autofree char *text = nullptr;
        assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
        g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", 0);
        assert_true(g_strv_length(lines) > 160);
        for (char **line = lines + 1; *line; line++)
            check_row(model, *line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recorded_row_is_reproduced)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
