/* Questions that people have asked in public. The values come from literal step loops and root
 * finders in double precision, to ten digits. */
#include "tests/support/testing.h"

#define ARROW "--model move-damp-gravity --damping keep-per-step --drag 0.99 --dt 1 "
#define PEARL                                                                                      \
    "position " ARROW "--gravity 0.03 --x0 100 --y0 170 --z0 -50 --vx0 -30 --vy0 0.5 --vz0 12 "    \
    "--step 40"
#define ROBOT                                                                                      \
    "velocity --drag 0.47 --angle 60 --target-x 4 --target-y 1.3 --shooter-vx 1 --shooter-vz 2"
#define TOP_SPEED "position --model unreal --gravity 100 --drag 1 --vx0 0 "

static const struct {
    const char *words, *result;
    double right, share; /* a share of 0 is ten digits */
} questions[] = {
    {"range " ARROW "--gravity 0.05 --speed 4 --angle 30", "distance", .right = 178.9396123},
    {"range --model minecraft-arrow --speed 4 --angle 30", "distance", 178.9396123, 1e-6},
    {"angle --model gravity-move-damp --damping keep-per-step --drag 0.98 --dt 1 --gravity 0.04 "
     "--speed 1.5 --distance 20",
     "angle_low", .right = 13.66934269},
    {"range --model gravity-damp-move --move mean --damping keep-per-step --drag 0.99 --dt 1 "
     "--gravity 0.05 --speed 4 --angle 30",
     "distance", .right = 177.2363236},
    {"position --model phaser --drag 0.3 --gravity 0 --vx0 400 --time 2", "x",
     .right = 299.3092216},
    {TOP_SPEED "--dt 1/15", "terminal_speed", .right = 93.33333333},
    {TOP_SPEED "--dt 1/60", "terminal_speed", .right = 98.33333333},
    {PEARL, "x", .right = -893.0847243},
    {PEARL, "y", .right = 165.8598845},
    {PEARL, "z", .right = 347.2338897},
    {"position --model unity --gravity 0 --drag 2 --vx0 100 --distance 30", "vx", .right = 37.5},
    {"velocity --model box2d2 --no-sleep --gravity 0 --drag 2 --distance 5 --time inf", "speed",
     .right = 10},
    {"velocity --model unity --drag 0 --apex 7 --landing step", "vy", .right = 11.81743333},
    {ROBOT, "speed", .right = 8.427276123},
    {ROBOT, "heading", .right = -28.33651294},
    {ROBOT, "time", .right = 1.084232129},
    {"intercept --gravity 0 --drag 0 --speed 400 --target-x 500 --target-vz 20 --target-az 8",
     "time", .right = 1.252450508},
    {"intercept " ARROW "--gravity 0.05 --speed 4 --barrel 8 --target-x 150", "angle",
     .right = 16.83228622},
    {"intercept " ARROW "--gravity 0.05 --speed 4 --target-x 150", "angle", 19.64, 3e-4},
    {"range --model unity --speed 30 --angle 40 --find drag --want distance=50", "drag",
     .right = 0.2806375270},
    {"position --model box2d2 --gravity 0 --drag 0.5 --vx0 10 --find time --want vx=1", "time",
     .right = 4.624331855},
};

static void each_gets_its_value_from_stable_and_the_reference(void **) {
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        const char *out = output_of("dragbench solve %s --solver stable,reference --format csv",
                                    questions[i].words);
        assert_int_equal(csv_row_count(out), 2);
        for (size_t row = 0; row < 2; row++)
            assert_relative(csv_number(out, row, questions[i].result), questions[i].right,
                            MAX(questions[i].share, 5e-10));
    }
}

static void every_command_in_the_table_of_wishes_is_answered(void **) {
    const char *statuses = output_of(
        "sed -n 's/^| [a-z][^|]* | `\\([a-z]* --[^`]*\\)`.*/\\1/p' docs/aiming.md | "
        "while read -r words; do case $words in *'--find drag'*) drag= ;; *) drag='--drag 0.3';; "
        "esac; dragbench solve $words --model unity $drag --format json | "
        "grep -o '\"status\": *\"[a-z-]*\"' | sed -n 1p | grep . || echo refused; done");
    g_auto(GStrv) lines = g_strsplit(statuses, "\n", -1);
    assert_true(g_strv_length(lines) > 20);
    for (char **line = lines; line[1]; line++)
        assert_contains(*line, "\"ok\"");
}

/* `position` flies what `velocity` and `intercept` found, from their CSV alone. */
static void an_answer_in_space_is_flown_to_its_target(void **) {
    const char *const shots[] = {"velocity --apex 9", "velocity --angle 50 --shooter-vz 3",
                                 "intercept --speed 40 --shooter-vx -4 --wind-z 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
        const char *out = output_of(
            "dragbench solve %s --model godot4 --drag 0.2 --target-x -20 --target-y 3 --target-z 7 "
            "--format csv | dragbench solve position --input - --format csv",
            shots[i]);
        assert_within(csv_number(out, 0, "x"), -20, 1e-12);
        assert_within(csv_number(out, 0, "y"), 3, 1e-12);
        assert_within(csv_number(out, 0, "z"), 7, 1e-12);
    }
    assert_refused(run("dragbench solve intercept --drag 0 --speed 40 --target-x 20 --barrel 2 "
                       "--format csv | dragbench solve position --input -"),
                   "barrel");
}

static void a_jump_fed_back_is_the_same_jump(void **) {
    const char *jump = "dragbench solve velocity --model unity --drag 0.1 --apex 7 --format csv";
    assert_within(
        csv_number(output_of("%s | dragbench solve velocity --input - --format csv", jump), 0,
                   "vy"),
        csv_number(output_of("%s", jump), 0, "vy"), 0);
}

static void an_angle_that_leaves_the_shot_open_is_not_unreachable(void **) {
    const char *ask = "dragbench solve velocity --model unity --drag 0.3 --format csv %s";
    const char *const open[] = {"--angle 90 --target-y 5", "--angle 90 --target-y -5",
                                "--angle -90 --distance 0 --height 5",
                                "--gravity 0 --angle 45 --target-z -10 --target-y 10",
                                "--angle 0 --distance 10 --target-gravity 9.81 --target-drag 0.3"};
    for (size_t i = 0; i < G_N_ELEMENTS(open); i++)
        assert_refused(run(ask, open[i]), "leaves the shot open");
    const char *const settled[][2] = {{"--angle -90 --target-y 5", "unreachable"},
                                      {"--gravity 0 --angle 1 --distance 10", "unreachable"},
                                      {"--angle 90 --target-x 5 --target-vx -2", "ok"}};
    for (size_t i = 0; i < G_N_ELEMENTS(settled); i++)
        assert_string_equal(csv_cell(output_of(ask, settled[i][0]), 0, "status"), settled[i][1]);
}

static void an_intercept_s_bearing_is_that_of_the_same_throw(void **) {
    const char *met = "dragbench solve intercept --drag 0.3 --speed 40 --target-x -20 --target-z 7 "
                      "--shooter-vy 2 --down-x 1 --down-z -3 --format csv";
    const char *aimed = output_of("%s", met);
    const char *thrown = output_of("%s | dragbench solve velocity --input - --format csv", met);
    assert_within(csv_number(aimed, 0, "angle"), csv_number(thrown, 0, "angle"), 1e-12);
    assert_within(csv_number(aimed, 0, "heading"), csv_number(thrown, 0, "heading"), 1e-12);
    assert_true(csv_number(aimed, 0, "angle_lob") > csv_number(aimed, 0, "angle"));
}

static void people_see_the_columns_that_say_something(void **) {
    const char *heading = "dragbench solve position --drag 1 --vx0 3 %s | sed -n 1p | "
                          "sed 's/.*status//; s/ *([^)]*)//g' | xargs";
    assert_string_equal(output_of(heading, ""),
                        "apex_time apex_x apex_y rest_x rest_y terminal_speed rounds\n");
    assert_contains(output_of(heading, "--time 1"), "time x y vx vy apex_time");
    assert_contains(output_of(heading, "--step 1 --wind-z 2"), "time x y z vx vy vz apex_time");
}

static void a_wrong_turn_is_shown_the_right_one(void **) {
    const char *const turns[][2] = {
        {"--wind-x 3", "`velocity`, `position`, `intercept`"},
        {"--distance 3", "--want distance=VALUE"},
        {"--damping 0.5", "as --drag"},
        {"--damping quadratic", "only linear drag"},
        {"--model quadratic", "only linear drag"},
        {"--drag 1,2,3", "each axis"},
        {"--linear-damping 1", "is --drag"},
        {"--fps 60", "is --dt"},
        {"--model pymunk", "--model chipmunk"},
        {"--model roblox", "dragbench fit"},
        {"--find height --want time=1 --want distance=2", "given twice"}};
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
        assert_refused(run("dragbench solve range --drag 1 --speed 9 --angle 9 %s", turns[i][0]),
                       turns[i][1]);
}

static void a_status_or_a_doubtful_step_is_explained(void **) {
    const char *const notes[][2] = {{"--model minecraft-arrow --drag 0", "1 is no drag"},
                                    {"--model minecraft-arrow --dt 1/20", "in ticks"},
                                    {"--model unity --drag 0 --max-speed 1", "--max-speed"},
                                    {"--model bullet --gravity 0.3 --drag 0.5", "--no-sleep"}};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
        assert_contains(run("dragbench solve range --speed 3 --angle 60 %s", notes[i][0]).err,
                        notes[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gets_its_value_from_stable_and_the_reference),
        cmocka_unit_test(every_command_in_the_table_of_wishes_is_answered),
        cmocka_unit_test(an_answer_in_space_is_flown_to_its_target),
        cmocka_unit_test(an_intercept_s_bearing_is_that_of_the_same_throw),
        cmocka_unit_test(a_jump_fed_back_is_the_same_jump),
        cmocka_unit_test(an_angle_that_leaves_the_shot_open_is_not_unreachable),
        cmocka_unit_test(people_see_the_columns_that_say_something),
        cmocka_unit_test(a_wrong_turn_is_shown_the_right_one),
        cmocka_unit_test(a_status_or_a_doubtful_step_is_explained)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
