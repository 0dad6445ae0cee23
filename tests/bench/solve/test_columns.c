#include "tests/support/testing.h"

#include <string.h>

#include "bench/requests/vocabulary.h"

#define RANGE "dragbench solve range --format csv "
#define SHOT "--drag 0.4 --speed 24 --angle 38 "

static outcome with_column(const char *heading, const char *cell, const char *options) {
    return run("printf '%%s\\n' 'drag,speed,angle,%s' '0.4,24,38,%s' | " RANGE "--input - %s",
               heading, cell, options);
}

static const char *distance_in(outcome ended) {
    return csv_cell(check_succeeded(ended, __FILE__, __LINE__), 0, "distance");
}

static void other_names_and_our_own_units_are_read(void **) {
    const char *const cases[][3] = {
        {"y0,g,time_step", "7,1.62,0.05", "--height 7 --gravity 1.62 --dt 0.05"},
        {"Muzzle Height,fixedDeltaTime", "7,1/30", "--height 7 --dt 1/30"},
        {"initial_height,Gravity (m/s²)", "7,3", "--height 7 --gravity 3"},
        {"Height [m],dt in seconds,slope (°)", "7,0.1,5", "--height 7 --dt 0.1 --slope 5"},
        {"height_m,Slope (radians)", "7,0.1", "--height 7 --slope-rad 0.1"},
        {"landing,precision", "step,f32", "--landing step --precision f32"},
        {"damping,substeps", "divide,3", "--damping divide --substeps 3"},
    };
    const char *plain = distance_in(run(RANGE SHOT "--model physx"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *read = distance_in(with_column(cases[i][0], cases[i][1], "--model physx"));
        assert_string_equal(read, distance_in(run(RANGE SHOT "--model physx %s", cases[i][2])));
        assert_string_not_equal(read, plain);
    }
    assert_string_equal(distance_in(with_column("Engine", "unity", "")), plain);
    assert_within(
        csv_number(with_column(cases[0][0], cases[0][1], "--model physx").out, 0, "distance"),
        46.12, 0.005);
}

static void what_may_be_an_input_is_refused_by_name(void **) {
    const char *const headings[] = {
        "h",         "Height (ft)",   "height_cm",   "altitude",     "spawnY",
        "elevation", "dt (ms)",       "fps",         "Tick Rate",    "stepsPerSecond",
        "AGL",       "physics_step",  "Gravity (g)", "accel",        "weight",
        "Mass (g)",  "top speed",     "integrator",  "landing_mode", "gravityScale",
        "wind_x",    "Wind Speed",    "shooter_vx",  "target_y",     "target_height",
        "incline",   "restitution",   "drag_y",      "gravty",       "spawnheight",
        "step",      "quadratic drag"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        g_autofree char *quoted = g_strdup_printf("'%s'", headings[i]);
        assert_refused(with_column(headings[i], "0.3", ""), quoted);
    }
    assert_refused(with_column("damping", "0.3", "--model physx"), "to 'drag'");
    assert_refused(with_column("landing", "soft", ""), "line 2: unknown landing 'soft'");
    assert_refused(with_column("height,h0", "1,2", ""), "both give height");
    assert_refused(with_column("model", "\"jolt,godot\"", ""), "one model");
}

static void a_unit_must_be_that_of_the_model(void **) {
    assert_refused(with_column("height (m)", "3", "--model minecraft-arrow"), "give it in block");
    assert_refused(with_column("height (m),model", "3,minecraft-arrow", ""), "'height (m)'");
    assert_int_equal(with_column("height (blocks)", "3", "--model minecraft-arrow").exit_code, 0);
}

static void harmless_columns_pass(void **) {
    const char *plain = distance_in(run(RANGE SHOT));
    const char *const cases[][3] = {
        {"id,weapon,damage,ammo,fire_rate,reload_time,scope,cost,target_id,Notes",
         "1,bow,3,4,5,6,7,8,9,x", ""},
        {"distance,time,miss,expected range,hp,step,mask,spread,icon_height", "1,2,3,4,5,6,7,8,9",
         ""},
        {"wind_x,bounces,gravity_scale,down_y,target_y", "0,no,1,-1,", ""},
        {"speed (km/h),Height (ft)", "86.4,0", "--height 0"},
        {"g,precision,Wind Speed", "255,0.95,3", "--ignore g,precision,wind_speed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(distance_in(with_column(cases[i][0], cases[i][1], cases[i][2])), plain);
}

/* Each result of the second run, to within what a time given in place of an angle rounds away. */
static void assert_fed_back(const char *name, const char *options) {
    const char *first =
        output_of("dragbench solve %s %s --format csv | tee $TMP/fed.csv", name, options);
    const char *second = output_of("dragbench solve %s --input $TMP/fed.csv --format csv", name);
    assert_string_equal(csv_cell(first, 0, "status"), "ok");
    const problem *posed = problem_read_name(name, COMMAND_LINE);
    for (size_t i = 0; i < posed->result_count; i++) {
        const char *cell = csv_cell(first, 0, posed->result[i].name);
        if (strcmp(cell, csv_cell(second, 0, posed->result[i].name)) != 0)
            assert_relative(csv_number(second, 0, posed->result[i].name), strtod(cell, nullptr),
                            1e-13);
    }
    for (int column = COLUMN_MODEL; column < COLUMN_COUNT; column++)
        assert_string_equal(csv_cell(second, 0, column_name(column)),
                            csv_cell(first, 0, column_name(column)));
}

static void output_fed_back_gives_the_same_answer(void **) {
    assert_fed_back("range", SHOT "--model unity --landing step --precision f32");
    assert_fed_back("range", SHOT "--mass 2 --slope 5");
    assert_fed_back("speed", "--model box2d3 --substeps 7 --no-sleep --landing chord --drag 0.3 "
                             "--distance 50 --angle 40");
    assert_fed_back("angle", "--model gravity-damp-move --move mean --damping keep-per-second "
                             "--drag 0.7 --speed 40 --distance 50");
    assert_fed_back("range", SHOT "--model custom --damping-share 0.3 --gravity-share 0.6");
    assert_fed_back("reach", "--model bullet --drag 0.1 --speed 30");
    assert_fed_back("velocity", "--model jolt --drag 0.3 --distance 50 --time 2");
    assert_fed_back("position", SHOT "--model godot --step 30");
    assert_fed_back("intercept",
                    "--model rapier --drag 0.3 --speed 40 --target-x 30 --target-vz 5 --wind-x 2");
}

static void every_model_takes_back_its_own_defaults(void **) {
    g_autoptr(GString) rows = g_string_new("model,gravity");
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++)
        g_string_append_printf(rows, " %s,%s", drag_model_name(model),
                               drag_model_preset(model)->gravity > 0 ? "" : "900");
    const char *first = output_of("printf '%%s\\n' %s | " RANGE
                                  "--drag 0.5 --speed 3 --angle 40 --input - | tee $TMP/all.csv",
                                  rows->str);
    const char *second = output_of(RANGE "--input $TMP/all.csv");
    for (size_t row = 0; row < DRAG_MODEL_COUNT; row++) {
        assert_string_equal(csv_cell(second, row, "status"), csv_cell(first, row, "status"));
        assert_string_equal(csv_cell(second, row, "distance"), csv_cell(first, row, "distance"));
    }
}

static void an_earlier_runs_defaults_yield_to_options(void **) {
    const char *const changes[] = {"--model box2d2 --gravity 1.62", "--model jolt",
                                   "--model box2d2 --height 3 --dt 0.01"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        assert_string_equal(
            distance_in(run(RANGE SHOT "--model box2d2 | " RANGE "--input - %s", changes[i])),
            distance_in(run(RANGE SHOT "%s", changes[i])));
    assert_string_equal(
        distance_in(run(RANGE SHOT "--model physx --dt 0.02 | " RANGE "--input - --model jolt")),
        distance_in(run(RANGE SHOT "--model jolt --dt 0.02")));
}

static void people_are_told_the_defaults(void **) {
    const char *out = output_of("dragbench solve range --model unity --height 2 " SHOT);
    assert_contains(out, "Assumed for physx: gravity 9.81 m/s^2, dt 0.02 s");
    assert_contains(out, "landing curve");
}

static void a_sweep_honours_the_settings_of_each_row(void **) {
    const char *out = output_of("printf 'landing,precision\\nstep,f32\\nchord,f64\\nstep,f32\\n' | "
                                "dragbench sweep --problem range "
                                "--solver stable --model jolt --input - --format csv " SHOT);
    assert_string_equal(csv_cell(out, 0, "landing"), "step");
    assert_string_equal(csv_cell(out, 0, "precision"), "f32");
    assert_string_equal(csv_cell(out, 0, "points"), "2");
    assert_string_equal(csv_cell(out, 1, "landing"), "chord");
}

static void a_sweep_takes_the_gravity_that_a_model_lacks_from_its_rows(void **) {
    const char *rows =
        "printf 'gravity,speed,angle\\n%s,300,40\\n' | dragbench sweep --model phaser "
        "--drag 0.5 --solver stable --input - --format csv";
    assert_within(csv_number(output_of(rows, "900"), 0, "answered"), 1, 0);
    assert_refused(run(rows, ""), "no gravity of its own");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_names_and_our_own_units_are_read),
        cmocka_unit_test(what_may_be_an_input_is_refused_by_name),
        cmocka_unit_test(a_unit_must_be_that_of_the_model),
        cmocka_unit_test(harmless_columns_pass),
        cmocka_unit_test(output_fed_back_gives_the_same_answer),
        cmocka_unit_test(every_model_takes_back_its_own_defaults),
        cmocka_unit_test(an_earlier_runs_defaults_yield_to_options),
        cmocka_unit_test(people_are_told_the_defaults),
        cmocka_unit_test(a_sweep_takes_the_gravity_that_a_model_lacks_from_its_rows),
        cmocka_unit_test(a_sweep_honours_the_settings_of_each_row),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
