#include "tests/support/testing.h"

#include <math.h>

#include "bench/commands/solve/crossings.h"
#include "bench/problems/task.h"

#define SOLVE "dragbench solve --format csv "
#define VACUUM SOLVE "range --drag 0 --gravity 10 --speed 30 "

static void both_arcs_are_found(void **) {
    const char *shot = "--model unity --drag 0.2 --speed 30";
    const char *found = output_of(SOLVE "range %s --find angle --want distance=50", shot);
    const char *direct = output_of(SOLVE "angle %s --distance 50", shot);
    assert_int_equal(csv_row_count(found), 2);
    assert_relative(csv_number(found, 0, "angle"), csv_number(direct, 0, "angle_low"), 1e-14);
    assert_relative(csv_number(found, 1, "angle"), csv_number(direct, 0, "angle_high"), 1e-14);
    found = output_of(SOLVE "range %s --find angle=40:90 --want distance=50 --precision f32", shot);
    assert_int_equal(csv_row_count(found), 1);
    assert_relative(csv_number(found, 0, "angle"), csv_number(direct, 0, "angle_high"), 1e-6);
}

/* In a vacuum a shot at 15 or 75 degrees flies half of speed^2/gravity. */
static void the_bearing_of_an_intercept_can_be_wanted(void **) {
    const char *const cases[][3] = {
        {"--target-x 45 --find speed --want angle=15", "speed", "30"},
        {"--target-x 45 --find speed --want angle_lob=75", "speed", "30"},
        {"--target-x 20 --speed 30 --find target-z --want heading=-45", "target_z", "-20"},
        {"--target-x -20 --speed 30 --find target-z --want heading_lob=135", "target_z", "20"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *out = output_of(SOLVE "intercept --drag 0 --gravity 10 %s", cases[i][0]);
        assert_int_equal(csv_row_count(out), 1);
        assert_relative(csv_number(out, 0, cases[i][1]), g_strtod(cases[i][2], nullptr), 1e-14);
    }
}

static void a_close_pair_is_two_and_a_touch_is_one(void **) {
    const char *pair = output_of(VACUUM "--find angle --want distance=89.999999999");
    double apart = acos(89.999999999 / 90) / 2 * 180 / M_PI;
    assert_int_equal(csv_row_count(pair), 2);
    assert_within(csv_number(pair, 0, "angle"), 45 - apart, 1e-8);
    assert_within(csv_number(pair, 1, "angle"), 45 + apart, 1e-8);

    const char *touch = output_of(VACUUM "--find angle --want distance=90");
    assert_int_equal(csv_row_count(touch), 1);
    assert_string_equal(csv_cell(touch, 0, "angle"), "45");
    touch = output_of(SOLVE "position --drag 0 --gravity 10 --speed 14 --angle 30 --height -2.45 "
                            "--find time --want y=0");
    assert_int_equal(csv_row_count(touch), 1);
    assert_within(csv_number(touch, 0, "time"), 0.7, 1e-7);
}

static void solutions_at_an_edge_are_found(void **) {
    const char *out =
        output_of(SOLVE "range --gravity 10 --speed 30 --angle 45 --find drag --want distance=90");
    assert_int_equal(csv_row_count(out), 1);
    assert_string_equal(csv_cell(out, 0, "drag"), "0");
    /* Below a speed of 10 the shot never rises to the plane. */
    out = output_of(
        SOLVE
        "range --drag 0 --gravity 10 --angle 30 --height -1.25 --find speed --want time=0.50001");
    assert_int_equal(csv_row_count(out), 1);
    assert_relative(csv_number(out, 0, "speed"), 10 * 0.50001 + 2.5 / 0.50001, 1e-14);
}

static void none_is_said_and_a_jump_is_no_solution(void **) {
    const char *const cases[][2] = {
        {VACUUM "--find angle --want distance=90.000001", "the nearest is 90, at angle 45"},
        {SOLVE
         "range --model unity --landing step --drag 0.2 --angle 30 --find speed --want time=2.01",
         "jumps from 2 to 2.02"},
        {SOLVE "position --model unity --drag 1 --speed 9 --angle 0 --find step --want vx=1",
         "at step 109"},
        {VACUUM "--height -100 --find angle --want time=1", "no shot there has a value"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        outcome ended = run("%s", cases[i][0]);
        assert_int_equal(ended.exit_code, 0);
        assert_string_equal(csv_cell(ended.out, 0, "status"), "unreachable");
        assert_contains(ended.err, cases[i][1]);
    }
}

static void a_level_stretch_gives_its_ends(void **) {
    outcome ended = run(SOLVE "range --model unity --landing step --drag 0 --gravity 10 --angle 90 "
                              "--find speed --want time=2");
    assert_int_equal(csv_row_count(ended.out), 2);
    assert_relative(csv_number(ended.out, 0, "speed"), 10, 1e-12);
    assert_relative(csv_number(ended.out, 1, "speed"), 10.1, 1e-12);
    assert_contains(ended.err, "every speed from 10 to 10.1");
}

static void land_by_step(void *world, reading *readings, size_t count) {
    for (reading *at = readings; at < readings + count; at++)
        at->state = (int)drag_range(world, 1, drag_radians(at->x), 40, &at->value, &(double){0});
}

/* Landing by step makes a saw of the distance. A fine grid sees the solution on each tooth. */
static void every_tooth_of_a_saw_is_searched(void **) {
    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.drag = 0.2;
    settings.landing = DRAG_LAND_STEP;
    drag_world world;
    drag_prepare(&world, &settings);
    constexpr size_t SCANNED = 90001;
    static reading fine[SCANNED];
    double furthest = 0;
    for (size_t i = 0; i < SCANNED; i++) {
        fine[i].x = (double)i / 1000;
        land_by_step(&world, fine + i, 1);
        furthest = fmax(furthest, fine[i].value);
    }
    size_t most = 0;
    for (int i = 0; i < 60; i++) {
        double wanted = furthest - 1e-3 * pow(1.2, i);
        scan of = {land_by_step, &world, {0, 90, false}, ALL_DOUBLES, DBL_EPSILON, wanted, wanted};
        g_autoptr(GArray) readings = scan_run(&of);
        g_autoptr(GArray) found = crossings_in(&of, readings);
        size_t points = 0;
        for (const reading *at = fine; at + 1 < fine + SCANNED; at++) {
            if ((at->value < wanted) == (at[1].value < wanted) ||
                fabs(at[1].value - at->value) > 0.01)
                continue;
            size_t inside = 0;
            for (guint j = 0; j < found->len; j++) {
                const crossing *each = &g_array_index(found, crossing, j);
                inside += each->kind == CROSSING_POINT && each->first.x >= at->x &&
                          each->first.x <= at[1].x;
            }
            assert_int_equal(inside, 1);
            points++;
        }
        for (guint j = 0; j < found->len; j++)
            if (g_array_index(found, crossing, j).kind != CROSSING_JUMP)
                assert_relative(g_array_index(found, crossing, j).first.value, wanted, 1e-13);
        most = MAX(most, points);
    }
    assert_true(most > 4);
}

static void a_series_has_exact_steps(void **) {
    const char *out = output_of(VACUUM "--angle 0.1:0.7:0.1 --height -0.3:0.3:1/10");
    assert_int_equal(csv_row_count(out), 49);
    assert_string_equal(csv_cell(out, 3, "height"), "0");
    assert_string_equal(csv_cell(out, 6, "height"), "0.3");
    assert_string_equal(csv_cell(out, 14, "angle"), "0.3");
    assert_string_equal(csv_cell(out, 48, "angle"), "0.7");
    assert_string_equal(csv_cell(output_of(VACUUM "--angle 45:0:-20"), 2, "angle"), "5");
    assert_contains(
        output_of(
            "dragbench solve angle --drag 0 --speed 50 --distance 10:200:10 --format markdown"),
        " 190 |");
}

static void a_series_repeats_each_row_and_each_search(void **) {
    const char *out = output_of("printf 'speed,distance\\n30,1\\n40,1\\n' | " SOLVE
                                "angle --drag 0 --input - --distance 10:30:10");
    assert_int_equal(csv_row_count(out), 6);
    assert_string_equal(csv_cell(out, 4, "speed"), "40");
    assert_string_equal(csv_cell(out, 4, "distance"), "20");
    out = output_of(SOLVE
                    "range --drag 0 --gravity 10 --angle 45 --find speed --want distance=10:90:80");
    assert_string_equal(csv_cell(out, 0, "speed"), "10");
    assert_string_equal(csv_cell(out, 1, "speed"), "30");
}

static void bad_requests_get_their_remedy(void **) {
    const char *const cases[][2] = {
        {"--find angle", "go together"},
        {"--find speed --want time=1", "both given and to be found"},
        {"--find time --want distance=1", "not an input of `range`"},
        {"--find angle --want distanse=1", "did you mean 'distance'?"},
        {"--find angle --want distance", "RESULT=VALUE"},
        {"--find angle=50:10 --want time=1", "the lower first"},
        {"--angle 10:80", "FIRST:LAST:STEP"},
        {"--angle 10:80:0", "never leads"},
        {"--angle 80:10:5", "never leads"},
        {"--angle 10:100:10", "from -90 to 90"},
        {"--angle 0:90:1e-9", "limit of 1000000"},
        {"--angle 0:90:0.01 --height 0:1:0.001", "limit of 1000000"},
        {"--angle 5 --quadratic-drag 1", "not quadratic drag"},
        {"--angle 5 --bounces 2", "bounces are not modelled"},
        {"--angle 5 --drag-y 1", "drag on each axis"},
        {"--angle 5 --drag 0.1,0.3", "drag on each axis"},
        {"--angle 5 --drag -0.1", "negative drag"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run(VACUUM "%s", cases[i][0]), cases[i][1]);
}

static void rounding_does_not_make_one_solution_two(void **) {
    const char *const searches[][2] = {
        {"range --speed 60 --find angle --want distance=40", "400\n"},
        {"range --speed 60 --find angle --want distance=40 --precision f32", "400\n"},
        {"position --speed 60 --angle 70 --find time --want y=5", "400\n"},
        {"position --speed 60 --angle 70 --find time=0.5:99 --want y=0", "200\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++)
        assert_string_equal(output_of(SOLVE
                                      "%s --model unity --drag 0.004:0.8:0.004 | grep -c ,ok,",
                                      searches[i][0]),
                            searches[i][1]);
}

static void an_input_that_is_not_found_has_no_value(void **) {
    const char *out =
        output_of(SOLVE "range --speed 30 --angle 40 --find drag --want distance=500");
    assert_string_equal(csv_cell(out, 0, "drag"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_arcs_are_found),
        cmocka_unit_test(the_bearing_of_an_intercept_can_be_wanted),
        cmocka_unit_test(a_close_pair_is_two_and_a_touch_is_one),
        cmocka_unit_test(solutions_at_an_edge_are_found),
        cmocka_unit_test(none_is_said_and_a_jump_is_no_solution),
        cmocka_unit_test(a_level_stretch_gives_its_ends),
        cmocka_unit_test(every_tooth_of_a_saw_is_searched),
        cmocka_unit_test(a_series_has_exact_steps),
        cmocka_unit_test(a_series_repeats_each_row_and_each_search),
        cmocka_unit_test(rounding_does_not_make_one_solution_two),
        cmocka_unit_test(an_input_that_is_not_found_has_no_value),
        cmocka_unit_test(bad_requests_get_their_remedy),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
