#include "tests/support/testing.h"

static void a_file_of_launches_gives_the_recorded_states(void **state) {
    (void)state;
    const char *recorded = run("cat tests/data/engines/jolt.csv").out;
    outcome got = run("dragbench simulate --model jolt --precision f32 --format csv --input "
                      "tests/data/engines/jolt.csv");
    assert_int_equal(csv_row_count(got.out), csv_row_count(recorded));
    for (size_t row = 0; row < csv_row_count(recorded); row++)
        assert_within((float)csv_number(got.out, row, "y"), (float)csv_number(recorded, row, "y"),
                      0);
}

static void options_fill_in_for_columns(void **state) {
    (void)state;
    outcome got = run("printf 'speed,angle\\n2,0\\n' | dragbench simulate --input - --model physx "
                      "--drag 0 --gravity 1 --dt 1 --height 10 --step 3 --format csv");
    assert_string_equal(got.out, "step,time,x,y,vx,vy\n3,3,6,4,2,-3\n");
}

static void one_shot_is_listed_to_its_landing(void **state) {
    (void)state;
    const char *shot =
        "dragbench simulate --model physx --drag 1 --speed 20 --angle 45 --format csv";
    outcome got = run("%s --exact", shot);
    size_t last = csv_row_count(got.out) - 1;
    assert_true(csv_number(got.out, last - 1, "y") > 0 && csv_number(got.out, last, "y") <= 0);
    assert_string_equal(got.err, "");
    assert_int_equal(csv_row_count(run("%s --step 500", shot).out), 501);
}

static void a_flight_that_cannot_land_says_why(void **state) {
    (void)state;
    const char *shot = "dragbench simulate --model physx --precision f32 --speed 5 --angle 10";
    outcome hanging = run("%s --drag 60 --height 1", shot);
    assert_int_equal(hanging.exit_code, 0);
    assert_contains(hanging.err, "hangs");
    assert_contains(run("%s --drag 5 --height 1e8", shot).err, "stalled");
    assert_contains(run("%s --drag 1 --height -5", shot).err, "no step was above");
    assert_contains(run("%s --drag 1 --max-speed 2", shot).err, "speed cap");
}

static void bad_launches_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"vx0,vy0,step\\n1,1,2.5", "line 2"},      {"vx0,vy0,step\\n1,1,1e9", "limit"},
        {"vx0,vy0,step\\n1,nan,1", "vy0 must be"}, {"vx0,vy0,step\\n1,,1", "vy0 is missing"},
        {"vx0,step\\n1,1", "vy0 is missing"},      {"vx0,vy0\\n1,1", "step is missing"},
        {"yo,vx0,vy0,step\\n1,1,1,1", "'yo'"},     {"vx0,vy0,step\\n1e39,1,1", "range of f32"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        outcome got = run("printf '%s\\n' | dragbench simulate --drag 1 --precision f32 --input -",
                          cases[i][0]);
        assert_int_equal(got.exit_code, 2);
        assert_contains(got.err, cases[i][1]);
    }
}

static void firing_in_another_model_misses(void **state) {
    (void)state;
    const char *sweep = "dragbench sweep --problem range --solver reference --drag 1 --dt 0.02 "
                        "--speed 20 --angle 45 --points 1 --format csv --fire-in physx";
    assert_within(csv_number(run("%s", sweep).out, 0, "max_miss"), 12.511 - 12.270, 2e-3);
    assert_within(csv_number(run("%s --model physx --landing chord", sweep).out, 0, "max_miss"), 0,
                  1e-4);
}

static void a_flight_is_listed_whole_or_refused(void **state G_GNUC_UNUSED) {
    outcome slide = run("dragbench simulate --model box2d3 --precision f32 --gravity 0 --drag 2 "
                        "--speed 10 --angle 0 --format csv");
    assert_contains(slide.err, "come to rest");
    assert_within(csv_number(slide.out, csv_row_count(slide.out) - 1, "x"), 5, 0.05);
    assert_refused(run("dragbench simulate --drag 0 --speed 1000 --angle 80 --dt 1e-4"), "limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_launches_gives_the_recorded_states),
        cmocka_unit_test(options_fill_in_for_columns),
        cmocka_unit_test(one_shot_is_listed_to_its_landing),
        cmocka_unit_test(a_flight_that_cannot_land_says_why),
        cmocka_unit_test(bad_launches_are_refused),
        cmocka_unit_test(firing_in_another_model_misses),
        cmocka_unit_test(a_flight_is_listed_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
